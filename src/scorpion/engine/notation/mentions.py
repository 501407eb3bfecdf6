"""Which rule sets a title may speak of, in any of the page's languages and however it is spelt.

A title and each name are reduced to plain words, in which the game's own name is one sign. A rule
set is mentioned if a word, or a pair of words, is a slip away from one that tells its name.
"""

import difflib
import functools
import re
from itertools import pairwise

from scorpion.engine.rules import RULE_SETS, Rules
from scorpion.words import folded, translations

_GAME = "§"
_UNSPACED = "\u3040-\u9fff"
_WORD = re.compile(rf"\d{{1,30}}|[{_UNSPACED}]{{1,99}}|[^\W\d_{_UNSPACED}]{{1,30}}|{_GAME}")
_CAPITAL_WITHIN = re.compile("(?<=[a-z])(?=[A-Z][a-z])")
_SUIT_WITHIN = re.compile(r"(?<!pur)suit(?:ed)?(?=s?\b)")
_COUNTS = {"one": "1", "single": "1", "two": "2", "ii": "2", "ll": "2"}
_ARABIC = re.compile("[\u0600-\u06ff]")
_RUNS_WORDS_TOGETHER = re.compile(f"{_ARABIC.pattern}|[{_UNSPACED}]")
# A shorter word is a slip away from too many others: "wasp" from "was", and "mice" from "mine".
_LONG = 6


def rules_mentioned(title: str, known: Rules) -> set[Rules]:
    """Apart from where it gives the name of the `known` one."""
    text = f" {' '.join(_words(title))} "
    for name in _names(known) if known in RULE_SETS.values() else ():
        text = text.replace(f" {' '.join(name)} ", " / ")
    words = text.split()
    spellings = set().union(*map(_as_meant, {*words, *map(" ".join, pairwise(words))}))
    return {
        rules
        for rules, (cues, stems) in _signs().items()
        if spellings & cues or any(stem in text for stem in stems)
    }


@functools.cache
def _signs() -> dict[Rules, tuple[set[str], set[str]]]:
    """For each rule set, what may be a word or a pair of a title, and what may be part of one."""
    signs = {}
    for rules in RULE_SETS.values():
        words = {word for name in _names(rules) for word in _telling(name)}
        pairs = {pair for name in _names(rules) for pair in pairwise(name)}
        pairs |= {(noun, count) for count, noun in pairs if count.isdecimal()}
        cues = set().union(*map(_as_slipped, {*words, *map(" ".join, pairs)}))
        stems = {word for word in words if len(word) > _LONG or _RUNS_WORDS_TOGETHER.search(word)}
        stems |= {"".join(pair) for pair in pairs if "".join(pair).isalpha()}
        signs[rules] = cues, stems | (_stems_of_suit() if rules.copies > 1 else set())
    return signs


def _telling(name: list[str]) -> list[str]:
    """Without the game's name, and without the count, which only Arabic puts last."""
    words = [word for word in name if word != _GAME]
    uncounted = words[:-1] if _ARABIC.search("".join(words)) else words[1:]
    return [word for word in uncounted or words if not word.isdecimal()]


@functools.cache
def _stems_of_suit() -> set[str]:
    """What One Suit and Two Suits share in a language, if other words are unlikely to hold it."""
    one, two = (translations(f"rules-{name}") for name, r in RULE_SETS.items() if r.copies > 1)
    stems = set()
    for language in one.keys() & two.keys():
        first, second = folded(one[language]), folded(two[language])
        start, _, size = difflib.SequenceMatcher(a=first, b=second).find_longest_match()
        stem = first[start : start + size].rpartition(" ")[2]
        if len(stem) >= _LONG - 1 or _RUNS_WORDS_TOGETHER.search(stem):
            stems.add(stem.removesuffix("e"))
    return stems


@functools.cache
def _names(rules: Rules) -> list[list[str]]:
    """The longest first."""
    names = {rules.name, *translations(f"rules-{rules.name}").values()}
    return sorted(map(_words, names), key=lambda words: (-len(words), words))


def _words(text: str) -> list[str]:
    """Without those of one or two letters, such as an ending or the "no" of "Scorpion no. 2"."""
    exact, slipped = _game_names()
    parted = _SUIT_WITHIN.sub(" suit", folded(_CAPITAL_WITHIN.sub(" ", text)))
    found = _WORD.findall(exact.sub(_GAME, parted))
    words = (_GAME if _as_meant(word) & slipped else _COUNTS.get(word, word) for word in found)
    return [w for w in words if len(w) > 2 or not w.isalpha() or _RUNS_WORDS_TOGETHER.search(w)]


@functools.cache
def _game_names() -> tuple[re.Pattern[str], set[str]]:
    names = sorted(set(map(folded, translations("site-name").values())), key=len, reverse=True)
    pattern = re.compile(f"(?:{'|'.join(map(re.escape, names))})s?")
    return pattern, set().union(*map(_as_slipped, names))


def _as_slipped(name: str) -> set[str]:
    """It shares one with `_as_meant` of itself with a letter added, lost, changed or misplaced."""
    return _less_a_letter(name) if len(name) >= _LONG else {name}


def _as_meant(typed: str) -> set[str]:
    """A short word is allowed only its middle letters the wrong way round."""
    if len(typed) >= _LONG - 1:
        return _less_a_letter(typed)
    return {typed, typed[0] + typed[-2:0:-1] + typed[1:][-1:]}


def _less_a_letter(text: str) -> set[str]:
    """And whole. People seldom get the first letter wrong."""
    return {text, *(text[:at] + text[at + 1 :] for at in range(1, len(text)) if text[at] != " ")}
