"""`scorpion review`."""

import json
from itertools import groupby

from scorpion.cli.arguments import GameArgument, JsonOption, RulesOption, load_game
from scorpion.cli.solve import MaxNodesOption, exit_at_once_on_ctrl_c, wrapped
from scorpion.coach import review as coach
from scorpion.coach.budget import Budget
from scorpion.limits import whole_number
from scorpion.solver import DEFAULT_MAX_NODES


def review(
    game: GameArgument,
    rules: RulesOption = None,
    max_nodes: MaxNodesOption = DEFAULT_MAX_NODES,
    as_json: JsonOption = False,
) -> None:
    """Find the move that lost the win, why, and the moves that would have kept it."""
    exit_at_once_on_ctrl_c()
    whole_number("the node budget", max_nodes)
    result = coach.review(load_game(game, rules), Budget(max_nodes))
    if as_json:
        print(json.dumps(result.as_json()))
        return
    print(result.text)
    if result.cause:
        print(*result.cause.why)
    if result.would_keep:
        print(wrapped("These would have kept it: ", list(map(str, result.would_keep))))
    print(f"\n{'start':<9}{result.verdicts[0]}")
    steps = enumerate(zip(result.moves, result.verdicts[1:], strict=True), start=1)
    for verdict, group in groupby(
        steps, lambda s: "lost here" if s[0] == result.lost_at else s[1][1]
    ):
        moves = {number: str(move) for number, (move, _) in group}
        span = "-".join(map(str, sorted({min(moves), max(moves)})))
        print(wrapped(f"{span:<9}{verdict:<12}", list(moves.values())))
