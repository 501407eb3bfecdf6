"""The deals of a survey: a range, or a list in any order."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise

from scorpion.engine.deals import deal_number
from scorpion.errors import ScorpionError, quoted

MOST_DEALS = 10**8
MOST_LISTED = 10**6
# It starts with a letter, so that a spreadsheet leaves it alone.
FINGERPRINT = re.compile(r"n(?P<count>[1-9][0-9]{0,6})-[0-9a-f]{16}")

_PART = re.compile(r"(?P<first>[0-9]++)(?:\s*+[-\u2010-\u2015]\s*+(?P<last>[0-9]++))?|[^\s,]++")


def select_deals(deals: Iterable[int | str] | str) -> Sequence[int]:
    """Check a survey's deals. Those that follow one another come back as a `range`."""
    if isinstance(deals, str):
        deals = _read_deals(deals)
    if isinstance(deals, range) and deals.step == 1 and deals.start != deals.stop:
        return deal_range(deals.start, deals.stop - 1)
    if not isinstance(deals, Iterable) or isinstance(deals, bytes):
        raise _not_deals(str(deals))
    given = list(islice(deals, MOST_LISTED + 1))
    if not given:
        raise ScorpionError("the list holds no deals")
    if len(given) > MOST_LISTED:
        raise ScorpionError(f"the list is too large: it may have up to {MOST_LISTED:,} deals")
    numbers = list(map(deal_number, given))
    if all(later == earlier + 1 for earlier, later in pairwise(numbers)):
        return range(numbers[0], numbers[-1] + 1)
    [(commonest, times)] = Counter(numbers).most_common(1)
    if times > 1:
        raise ScorpionError(f"deal {commonest} is listed {times} times: list each deal once")
    return numbers


def deal_range(first: int, last: int) -> range:
    if last < first:
        raise ScorpionError(f"the range {first}-{last} is reversed: put the lower deal first")
    if deal_number(last) - deal_number(first) >= MOST_DEALS:
        raise ScorpionError(
            f"the range {first}-{last} is too large: a survey takes up to {MOST_DEALS:,} deals"
        )
    return range(first, last + 1)


def fingerprint(deals: Sequence[int]) -> str | None:
    """What stands for a list in the settings. A range needs none."""
    if isinstance(deals, range):
        return None
    digest = hashlib.sha256(",".join(map(str, deals)).encode()).hexdigest()
    return f"n{len(deals)}-{digest[:16]}"


def _read_deals(text: str) -> Iterable[int]:
    """Numbers and ranges, as in `7,12,100-200`."""
    if re.search(r"[0-9],0[0-9][0-9]\b", text):
        raise ScorpionError(f"{quoted(text)}: a comma parts two deals, so write 1,000 as 1000")
    ranges = []
    for part in islice(_PART.finditer(text), MOST_LISTED + 1):
        if not part["first"]:
            raise _not_deals(part[0])
        first, last = map(deal_number, (part["first"], part["last"] or part["first"]))
        ranges.append(deal_range(first, last))
    return ranges[0] if len(ranges) == 1 else chain.from_iterable(ranges)


def _not_deals(text: str) -> ScorpionError:
    return ScorpionError(
        f"{quoted(text)} is not a range of deals or a list of them: write 1-1000, or 7,12,40-50"
    )
