import pytest

from arknova.engine.editions import FULL
from arknova.web.cards import face
from arknova.wording import LANGUAGES, Words
from tests.browser.kit import assert_accessible

CARDS = FULL.cards

LAY_OUT = """async ([faces, width]) => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    const main = document.querySelector("main");
    main.innerHTML = faces;
    main.style.display = "grid";
    main.style.gridTemplateColumns = `repeat(auto-fill, ${width}px)`;
    // Without this last resort, a name that is too long shows as an overflow.
    for (const name of main.querySelectorAll(".face-title > b")) name.style.overflowWrap = "normal";
}"""

MISFITS = """() => [...document.querySelectorAll(".face")].filter((face) => {
    const boxes = [...face.querySelectorAll(".face-sheet, .face-title, .face-text, .face-part")];
    const corners = [...face.querySelectorAll(".face-scene > span, .face-shape > path")]
        .map((each) => each.getBoundingClientRect());
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes.some((box) => box.scrollWidth > box.clientWidth + 1)
        || boxes[0].scrollHeight > boxes[0].clientHeight + 1
        || corners.some((a, index) => corners.slice(index + 1).some((b) => overlap(a, b)));
}).map((face) => face.ariaLabel.split(",")[0])"""

SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll(
    ".face-title > b, .face-chip > b, .face-special > b, .face-counted, .face-rungs b, "
    + ".face:not(.face-dense-1, .face-dense-2) .face-text"
)].map((label) => parseFloat(getComputedStyle(label).fontSize)))"""


def lay_out(page, numbers, language, size, width):
    page.evaluate(LAY_OUT, ["".join(face(n, Words(language, FULL), size) for n in numbers), width])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "widths",
    [
        pytest.param({"compact": 84, "full": 134}, id="narrowest"),
        pytest.param({"compact": 112, "full": 270}, id="widest", marks=pytest.mark.slow),
    ],
)
def test_nothing_overflows_any_face(visit, language, widths):
    page = visit("/rules", language=language)
    misfits = {}
    for size, width in widths.items():
        lay_out(page, CARDS, language, size, width)
        assert page.locator(".face").count() == len(CARDS)
        misfits[size, width] = page.evaluate(MISFITS)
        assert page.evaluate(SMALLEST_LABEL) >= 11
    assert {layout: names for layout, names in misfits.items() if names} == {}

    page.locator(".face-title > b").first.evaluate("(name) => name.append('m'.repeat(20))")
    assert len(page.evaluate(MISFITS)) == 1


@pytest.mark.parametrize("dark", [False, True])
def test_faces_are_readable_in_both_themes(visit, dark):
    page = visit("/rules", dark=dark)
    lay_out(page, (4, 113, 201, 253, 411, 470, None), "en", "full", 220)
    assert_accessible(page)
