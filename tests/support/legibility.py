"""Finds text that a person could not read."""

_ILLEGIBLE = """(whole) => {
    const problems = [];
    const drawn = (part) => part.checkVisibility({visibilityProperty: true}) && !part.closest(".visually-hidden, svg")
        && getComputedStyle(part).clipPath !== "inset(50%)";
    for (const part of [...document.body.querySelectorAll("*")].filter(drawn)) {
        const own = [...part.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data).join("");
        const text = own.trim() || part.dataset.start;
        const size = parseFloat(getComputedStyle(part).fontSize);
        if (text && size < 10.95) problems.push(`"${text}" in ${part.className || part.tagName} is ${size}px`);
    }
    for (const part of [...document.querySelectorAll(whole)].filter(drawn)) {
        const box = part.getBoundingClientRect();
        const start = part.querySelector("[data-start]");
        const needed = Object.assign(document.createElement("span"), {textContent: part.title || part.textContent});
        needed.style = "position: fixed; white-space: pre";
        (start ?? part).append(needed);
        const shortened = start && needed.getBoundingClientRect().width > box.width + 1;
        needed.remove();
        let clipped = part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0;
        for (let around = part.parentElement; around; around = around.parentElement) {
            const {right, bottom} = around.getBoundingClientRect();
            if (getComputedStyle(around).overflow === "hidden")
                clipped ||= box.right > right + 1 || box.bottom > bottom + 2;
        }
        if (shortened || clipped) problems.push(`"${part.textContent}" is cut`);
    }
    for (const card of document.querySelectorAll(".poker-seat .hole .card:not(.down)")) {
        const {left, right} = card.getBoundingClientRect();
        const beside = card.closest(".poker-seat").querySelectorAll(".seat-status > *");
        for (const part of [...beside].filter(drawn)) {
            const box = part.getBoundingClientRect();
            if (Math.min(right, box.right) - Math.max(left, box.left) > 2)
                problems.push(`"${part.textContent}" covers the ${card.ariaLabel}`);
        }
    }
    return [...new Set(problems)];
}"""


def illegible(page, whole):
    """Text under 11 px, covered hole cards, and any part that `whole` selects and that is shortened or cut off."""
    return page.evaluate(_ILLEGIBLE, whole)
