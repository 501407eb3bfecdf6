"""A table drawn as SVG."""

from collections.abc import Sequence

from scorpion.engine.cards import UNSEEN, Card

WIDTH, HEIGHT, GAP, STRIP, BACK_STRIP = 56, 76, 10, 22, 9
TABLEAU_TOP = HEIGHT + 2 * GAP
FELT, PAPER, BACK, RED, BLACK = "#143c3a", "#fbf6ea", "#8a3324", "#b3202c", "#1c1c24"


def table_svg(
    columns: Sequence[Sequence[Card]], face_down: Sequence[int], reserve: Sequence[Card], runs: int
) -> str:
    """Cards of the reserve that are `??` make one pile, and the others lie side by side."""
    shapes = [_slot(0, GAP)]
    shapes += [
        _card(0, GAP + 3 * index, None) if card == UNSEEN else _card(index, GAP, card)
        for index, card in enumerate(reserve)
    ]
    shapes.append(
        f'<text x="{_left(len(columns)) - GAP}" y="{GAP + 18}" text-anchor="end" '
        f'fill="{PAPER}">runs {runs}/4</text>'
    )
    bottom = TABLEAU_TOP
    for index, column in enumerate(columns):
        top = TABLEAU_TOP
        shapes.append(_slot(index, top))
        for depth, card in enumerate(column):
            hidden = depth < face_down[index]
            shapes.append(_card(index, top, None if hidden else card))
            bottom = max(bottom, top)
            top += BACK_STRIP if hidden else STRIP
    width, height = _left(len(columns)), bottom + HEIGHT + GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="A Scorpion position" '
        'font-family="sans-serif" font-size="16" font-weight="600">'
        f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>{"".join(shapes)}</svg>'
    )


def _left(column: int) -> int:
    return GAP + column * (WIDTH + GAP)


def _outline(column: int, top: int, paint: str) -> str:
    return f'<rect x="{_left(column)}" y="{top}" width="{WIDTH}" height="{HEIGHT}" rx="6" {paint}/>'


def _slot(column: int, top: int) -> str:
    return _outline(column, top, f'fill="none" stroke="{PAPER}" stroke-opacity="0.3"')


def _card(column: int, top: int, card: Card | None) -> str:
    if card is None:
        return _outline(column, top, f'fill="{BACK}" stroke="{PAPER}"')
    ink = RED if card.suit in "DH" else BLACK
    return _outline(column, top, f'fill="{PAPER}" stroke="#8c8676"') + (
        f'<text x="{_left(column) + 6}" y="{top + 17}" fill="{ink}">{card.symbol}</text>'
    )
