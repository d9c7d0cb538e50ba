"""Finds what is wrong with the layout of the poker table that tournaments and hold'em share."""

_PROBLEMS = """([others, smallestName]) => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .filter((at) => at.checkVisibility({visibilityProperty: true}) && !at.matches(".visually-hidden"))
        .map((at) => [at, at.getBoundingClientRect()]);
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const named = (part) => `${part.className} "${part.textContent.trim()}"`;
    const parts = boxes(`.poker-seat, .empty-seat, .oval-bet, .oval-board, .oval-pot p, .side-pots ul li, ${others}`);
    const problems = [];
    parts.forEach(([part, a], index) => {
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1) problems.push(`${named(part)} is off screen`);
        if (a.bottom > innerHeight + 1) problems.push(`${named(part)} is below the screen`);
        if (part.matches("button") && (part.scrollWidth > a.width + 1 || part.scrollHeight > a.height + 1))
            problems.push(`${named(part)} is too small for its text`);
        for (const [other, b] of parts.slice(index + 1))
            if (shared(a, b) > 1) problems.push(`${named(part)} overlaps ${named(other)}`);
    });
    for (const [part, inner] of boxes(".poker-seat :is(bdi, .plate-chips, .seat-tag, .seat-chance, .countdown)")) {
        const seat = part.closest(".poker-seat").getBoundingClientRect();
        if (inner.left < seat.left - 1 || inner.right > seat.right + 1)
            problems.push(`${named(part)} spills from its seat`);
        const size = parseFloat(getComputedStyle(part).fontSize);
        if (part.tagName === "BDI" && size < smallestName) problems.push(`a name is only ${size}px`);
    }
    for (const [card, box] of boxes(".poker-seat:not(.not-playing) .card-compact .card-rank"))
        if (box.height < 10.4) problems.push(`the rank of a card is only ${box.height}px high`);
    const [[, button]] = boxes(".dealer-button");
    for (const [part, box] of boxes(".poker-seat bdi, .seat-tag, .seat-chance, .oval-bet, .oval .card, .oval-pot p"))
        if (shared(button, box) > 1) problems.push(`the button covers ${named(part)}`);
    const gap = ([, seat]) => -shared(button, seat);
    const [[nearest]] = boxes(".poker-seat").sort((a, b) => gap(a) - gap(b));
    if (!nearest.textContent.includes("Has the button")) problems.push("the button is nearer to another seat");
    return [...new Set(problems)];
}"""


def layout_problems(page, others, smallest_name):
    """`others` selects the parts of the page around the table. `smallest_name` is a font size, in pixels."""
    return page.evaluate(_PROBLEMS, [others, smallest_name])


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    frames = "requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
    page.evaluate(f"new Promise((drawn) => {frames})")
