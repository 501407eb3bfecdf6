"""The browser has the tests' fonts and none of the machine's."""

import sys
import unicodedata
from html import escape
from pathlib import Path

import pytest

import scorpion
from harness.browser.fonts import FAMILIES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has Fontconfig")
SOURCE = Path(scorpion.__file__).parent
# Whatever else a Linux machine has, it has one of these.
COMMON = {"DejaVu Sans", "Noto Sans", "Liberation Sans", "FreeSans", "Ubuntu", "Cantarell"}
# Each sign that is drawn just as one which no font has.
WITHOUT_GLYPH = """(signs) => {
    const pen = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
    pen.font = "20px system-ui";
    const draw = (sign) => {
        pen.clearRect(0, 0, 40, 40);
        pen.fillText(sign, 10, 28);
        return pen.getImageData(0, 0, 40, 40).data.join();
    };
    const box = draw("\\u{10fffd}");
    return signs.filter((sign) => draw(sign) === box);
}"""


def drawn_in(page, font, text):
    page.set_content(f"<p style='font-family: {font}'>{escape(text)}</p>")
    page.locator("p").bounding_box()
    send = page.context.new_cdp_session(page).send
    send("DOM.enable")
    send("CSS.enable")
    root = send("DOM.getDocument")["root"]["nodeId"]
    node = send("DOM.querySelector", {"nodeId": root, "selector": "p"})
    return {font["familyName"] for font in send("CSS.getPlatformFontsForNode", node)["fonts"]}


def test_each_family_is_used_and_no_font_of_the_machine_is(new_table):
    for family, (sans, serif, *others) in FAMILIES.items():
        page = new_table(fonts=family).page
        assert drawn_in(page, "system-ui", "Undo Отменить") == {sans}
        assert drawn_in(page, "serif", "Undo Отменить") == {serif}
        assert drawn_in(page, "monospace", "Undo") == {"DejaVu Sans Mono"}
        arabic = "Noto Sans Arabic" if family == "tall" else sans
        assert drawn_in(page, "system-ui", "تراجع戻す撤销") == {arabic, "Noto Sans CJK JP"}
        for name in COMMON:
            assert drawn_in(page, f'"{name}"', "Undo") <= {sans, serif, *others}


def test_each_family_has_every_sign_of_every_language(new_table):
    sources = [*SOURCE.glob("locales/*.ftl"), *SOURCE.glob("page/**/*.js")]
    sources += SOURCE.glob("page/**/*.css")
    signs = {sign for source in sources for sign in source.read_text(encoding="utf-8")}
    assert signs >= set("łяع戻♠★")
    inked = sorted(sign for sign in signs if unicodedata.category(sign)[0] in "LNPS")
    thai = "\N{THAI CHARACTER KO KAI}"
    for family in FAMILIES:
        assert new_table(fonts=family).page.evaluate(WITHOUT_GLYPH, [*inked, thai]) == [thai]
