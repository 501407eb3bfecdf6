"""Makes page/board/ranks.woff, the font of the cards' ranks and suits.

Run: python -m tools.ranks_font FILE, where FILE is Roboto Slab ExtraBold, as in the npm package
@fontsource/roboto-slab. Its letters are narrowed, so that a rank and a large suit share a strip.
"""

import re
import sys

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

from scorpion.engine.cards import SUIT_SYMBOLS
from scorpion.web.site import PAGE

EM, ASCENT, MIDDLE, MARGIN = 1000, 856, 356, 15
# Widths, which board/elements.js relies on. Only a 10 has a 1 or a 0.
WIDTHS = {**dict.fromkeys("23456789J", 530), **dict.fromkeys("AKQ", 660), "0": 410}
DRAWN = {"1": ("M20 520V690L220 716V0H85V535z", 260), "\N{EN DASH}": ("M25 290v130h220V290z", 270)}
SUIT_WIDTH, SUIT_SCALE = 800, 39
NOTICE = "Derived from Roboto Slab, by the Roboto Slab Project Authors. Apache License 2.0."


def glyph(outline: RecordingPen, transform: tuple[float, ...]) -> object:
    pen = TTGlyphPen(None)
    outline.replay(TransformPen(Cu2QuPen(pen, 1), transform))
    return pen.glyph()


def drawn(path: str) -> RecordingPen:
    outline = RecordingPen()
    parse_path(path, outline)
    return outline


def main(source: str) -> None:
    font = TTFont(source)
    shapes, scale = font.getGlyphSet(), EM / font["head"].unitsPerEm
    made = {
        sign: (glyph(drawn(path), (1, 0, 0, 1, 0, 0)), width)
        for sign, (path, width) in DRAWN.items()
    }
    for sign, width in WIDTHS.items():
        outline, bounds = DecomposingRecordingPen(shapes), BoundsPen(None)
        shapes[font.getBestCmap()[ord(sign)]].draw(outline)
        outline.replay(bounds)
        left, _, right, _ = bounds.bounds
        across = (width - 2 * MARGIN) / (right - left)
        made[sign] = glyph(outline, (across, 0, 0, scale, MARGIN - left * across, 0)), width
    faces = (PAGE / "board/faces.js").read_text(encoding="utf-8")
    for suit, path in re.findall(r'([CDHS]): "(m.*?)"', faces):
        centred = (SUIT_SCALE, 0, 0, -SUIT_SCALE, SUIT_WIDTH / 2, MIDDLE)
        made[SUIT_SYMBOLS[suit]] = glyph(drawn(path), centred), SUIT_WIDTH

    names = {sign: f"uni{ord(sign):04X}" for sign in made}
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {names[sign]: made[sign][0] for sign in made}
    widths = {".notdef": 500} | {names[sign]: made[sign][1] for sign in made}
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=ASCENT - EM)
    builder.setupNameTable({"familyName": "Ranks", "styleName": "Regular", "copyright": NOTICE})
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=ASCENT - EM,
        usWinAscent=ASCENT,
        usWinDescent=EM - ASCENT,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font.flavor = "woff"
    builder.save(PAGE / "board/ranks.woff")


if __name__ == "__main__":
    main(sys.argv[1])
