"""The players' names, each with one line on how it plays. docs/python.md defines them exactly."""

from scorpion.engine.rules import Reserve, Rules, Space, Suits

TIPS = {
    "uncover-first": "Turns up a face-down card when it can.",
    "long-sequence": "Makes the longest suited sequence.",
    "unmixed-suits": "Leaves the fewest suits in the column that it adds to.",
    "short-blocks": "Moves the fewest cards.",
    "empty-early": "Leaves the fewest cards in the column that it takes from.",
    "no-idle-space": "Avoids emptying a column unless a King can take it.",
    "unbury-kings": "Takes cards off Kings, and avoids putting cards on them.",
    "best-king": "Gives a space to the King whose suit is furthest built.",
    "free-aces": "Uncovers or moves an Ace when it can.",
    "deal-first": "Deals the reserve before any other move.",
    "deal-one-left": "Deals the reserve once no more than one other move is left.",
}

COMPILED = {
    "random": "Any move that cannot be taken back; the reserve only when no such move is left.",
    "greedy": "Onto the longest suited tail, then the shorter block, then leftmost.",
    **TIPS,
    "method": "Follows the game's habits in order, each keeping the moves that suit it best.",
}

PLAYERS = {
    **COMPILED,
    "fair": "The strongest play that does not peek.",
    "solver": "Sees every card, and so wins every deal that can be won.",
}


def why_not_applicable(player: str, rules: Rules) -> str | None:
    """Why a tip has no meaning under a rule set, if it has none. It then plays as `random`."""
    if player == "uncover-first" and not any(rules.face_down):
        return "no card in a column is face down"
    if player in ("deal-first", "deal-one-left") and rules.reserve != Reserve.DEALT:
        return "the reserve is never dealt"
    if player in ("no-idle-space", "best-king") and rules.space != Space.KING:
        return "a space is not kept for a King"
    if player in ("unmixed-suits", "best-king") and rules.suits == Suits.ONE:
        return "there is only one suit"
    return None
