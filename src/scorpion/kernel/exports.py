"""What Python and the page can ask. `kernel.protocol` has the form of requests and replies.

Each takes an array of one `WORKSPACE`, since Numba is slow to pass a large record, and the room for
a search's table. tools/build_wasm.py builds them into the module.
"""

from scorpion.kernel.board.names import card_name
from scorpion.kernel.board.state import is_face_up
from scorpion.kernel.coach import candidates, hints, judging, review, vetting
from scorpion.kernel.coach.workspace import Workspace, read_request, write, write_win
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair import judge
from scorpion.kernel.protocol import BODY, LOST, NODES, PAUSED
from scorpion.kernel.solver import driver


@compiled
def solve(works: Array, table: Array) -> None:
    """Replies with the search's state, and then its line or its knot.

    The first argument turns pruning off. The second goes on with the last search, if that paused.
    """
    work = works[0]
    solver, layout = work.solver, work.layout[: read_request(work)]
    if not work.arguments[1]:
        driver.start(solver, table, layout, work.budget, not work.arguments[0])
    state = driver.search(solver, table)
    work.mail[NODES] = solver.nodes
    write(work, state)
    if state == LOST:
        _write_knot(work)
    elif state != PAUSED:
        write_win(work, solver.win)


@compiled
def _write_knot(work: Workspace) -> None:
    """Whether it names an unseen card. Then each link: its kind, and the list of its cards."""
    board, knot, at = work.solver.board, work.solver.knot, 0
    driver.explain(work.solver)
    write(work, 0)
    while at < knot.length:
        write(work, knot.links[at])
        write(work, knot.links[at + 1])
        for card in knot.links[at + 2 : at + 2 + knot.links[at + 1]]:
            write(work, card_name(board, int(card)))
            if not is_face_up(board, int(card)):
                work.mail[BODY + 1] = 1
        at += 2 + knot.links[at + 1]


@compiled
def choose(works: Array, table: Array) -> None:
    """The argument is the seed. Replies with the fair player's move."""
    work = works[0]
    seen = work.layout[: read_request(work)]
    write(work, judge.choose(work.fair, seen, work.arguments[0]))


EXPORTS = (
    *(solve, choose, judging.rank, hints.hint, review.weigh_last),
    *(review.review, review.verdicts, review.explain, vetting.grade, vetting.vet),
    *(candidates.candidates, candidates.contrast),
)
