"""Checks that nothing on a Blackjack table overlaps or is cut off."""

from support.browser import DESKTOP, LANDSCAPE, PHONE, TABLET, assert_fits

# The parts of one seat may touch; no two seats, hands or buttons may, and all must be in view.
CLASHES = """() => {
    const parts = ".dealt, .total, .result, .stake, .plate, .spot, .shoe, .fairness-badge, .headline, .detail, "
        + ".controls button";
    const boxes = [...document.querySelectorAll(parts)]
        .filter((part) => part.checkVisibility({visibilityProperty: true}) && part.offsetWidth > 1)
        .map((part) => [part, part.getBoundingClientRect(), `${part.className} "${part.textContent}"`]);
    const group = (part) => part.closest(".hand") ?? part;
    const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return boxes.flatMap(([part, a, name], index) => [
        ...(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight ? [`${name} is cut off`] : []),
        ...boxes.slice(0, index)
            .filter(([other, b]) => group(other) !== group(part) && across(a, b) > 1 && down(a, b) > 1)
            .map(([, , other]) => `${name} overlaps ${other}`),
    ]);
}"""

LONG_NAMES = ["Bartholomew Featherstonehaugh", "W" * 32, "محمد عبد الرحمن بن خالد", "<b>🎴 Yamada</b>", "W" * 32]


def assert_tidy(page, sizes=(PHONE[::-1], LANDSCAPE, TABLET, DESKTOP, PHONE)):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) }")
        assert not (clashes := page.evaluate(CLASHES)), (width, height, clashes)
        assert_fits(page)
