"""Every language says all that English does, with the same arguments, in each plural form."""

import re
from itertools import product

import pytest
from babel import Locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse, visitor

from scorpion.words import languages, message, series, source_of, speaking

TRANSLATIONS = ["ar", "de", "es", "fr", "it", "ja", "nl", "pl", "pt", "ru", "zh"]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# One of each plural form, in every language here.
COUNTS = [0, 1, 2, 3, 5, 11, 21, 100]
every_language = pytest.mark.parametrize("language", languages())


def patterns_of(source):
    """By id. A term's begins with a hyphen."""
    found = {}
    for entry in parse(source).body:
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message | ast.Term):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            parts = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
            assert name not in found, f"{name} stands twice"
            found |= ({name: entry.value} if entry.value else {}) | parts
    return found


class Needs(visitor.Visitor):
    """What a pattern is given and what it chooses by, in the messages that it quotes too."""

    def __init__(self, patterns, id):
        self.patterns, self.arguments, self.functions, self.choices = patterns, set(), set(), {}
        self.visit(patterns[id])

    def visit_VariableReference(self, node):  # noqa: N802
        self.arguments |= {node.id.name} - {"case"}

    def visit_FunctionReference(self, node):  # noqa: N802
        self.functions.add(node.id.name)
        self.generic_visit(node)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(
            self.patterns[node.id.name + (f".{node.attribute.name}" if node.attribute else "")]
        )

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            keys = {
                getattr(each.key, "name", None) or int(each.key.value) for each in node.variants
            }
            self.choices.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


ENGLISH = patterns_of(source_of("en"))


def faults_in(source):
    patterns = patterns_of(source)
    ids = {id for id in patterns if not id.startswith("-")}
    faults = [f"{id} is missing" for id in ENGLISH.keys() - ids]
    faults += [f"{id} is stale" for id in ids - ENGLISH.keys()]
    for id in ids & ENGLISH.keys():
        own, english = Needs(patterns, id), Needs(ENGLISH, id)
        if id == "card-sign":
            own.arguments.discard("rank")
        if own.arguments != english.arguments:
            faults.append(f"{id} uses {sorted(own.arguments)}, not {sorted(english.arguments)}")
        # The shell has no NAME.
        if own.functions - english.functions - {"CARD"}:
            faults.append(f"{id} may not call {sorted(own.functions - english.functions)}")
        for name, keys in english.choices.items():
            if lost := keys - PLURAL_FORMS - own.choices.get(name, set()):
                faults.append(f"{id} has no case {sorted(map(str, lost))} for ${name}")
    return faults


def test_there_are_twelve_languages():
    assert languages() == ["en", *TRANSLATIONS]


@every_language
def test_a_language_has_each_message_with_its_arguments(language):
    assert faults_in(source_of(language)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\nreload = Reload", "", "reload is missing"),
        ("\nreload =", "\nreboot = Again\nreload =", "reboot is stale"),
        (
            "figure = Skill { $percent",
            "figure = Skill { $n",
            "skill.figure uses ['n'], not ['percent']",
        ),
        ("[up] You", "[higher] You", "level-moved has no case ['up'] for $direction"),
    ],
)
def test_a_fault_would_be_found(old, new, fault):
    assert faults_in(source_of("en").replace(old, new)) == [fault]


def named(card, case=None):
    return str(card)


@every_language
def test_every_message_is_formatted_in_each_of_its_forms(language):
    source = source_of(language)
    functions = {"CARD": named, "NAME": named}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    bundle.add_resource(FluentResource(source))
    patterns, forms = patterns_of(source), Locale.parse(language).plural_form.tags | {"other"}
    for id in ENGLISH:
        name, _, attribute = id.partition(".")
        said, needs = bundle.get_message(name), Needs(patterns, id)
        values = {argument: [1] for argument in needs.arguments} | {"case": ["undefined"]}
        for argument, keys in needs.choices.items():
            is_count = keys <= PLURAL_FORMS | set(COUNTS) | {4}
            assert not is_count or keys & PLURAL_FORMS <= forms, (
                f"{id} has a form that is never used"
            )
            values[argument] = [*COUNTS, 4] if is_count else keys
        for chosen in product(*values.values()):
            pattern = said.attributes[attribute] if attribute else said.value
            text, errors = bundle.format_pattern(pattern, dict(zip(values, chosen, strict=True)))
            assert not errors, id
            assert text.strip(), id
            assert not re.search("[{}\n]", text), id


@every_language
def test_find_a_card_has_other_names_for_each_rank_and_suit(language):
    with speaking(language):
        lists = [str(message(f"card-words.{name}")) for name in ("ranks", "suits", "between")]
    assert [len(text.split(",")) for text in lists] == [13, 4, 1]
    for text in lists:
        assert all(re.fullmatch(r"[\w\u2019' -]+", name.strip()) for name in re.split("[,/]", text))


@every_language
def test_each_case_that_is_asked_for_is_one_that_the_language_has(language):
    source = source_of(language)
    patterns = patterns_of(source)
    for function, id in (("CARD", "card-sign"), ("NAME", "card-name")):
        asked = re.findall(rf'(?m)^[^#\n]*?{function}\([^)]*case: "([^"]*)"', source)
        assert set(asked) <= Needs(patterns, id).choices.get("case", set())


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", "Move 7♥ onto 8♥"),
        ("es", "Pon el 7♥ sobre el 8♥"),
    ],
)
def test_a_card_has_its_article(language, order):
    with speaking(language):
        assert str(message("move-name.order", way="card", card="7H", target="8H")) == order


def test_a_list_has_one_and():
    suits = [message("suit-name", suit=suit) for suit in "CDH"]
    assert [str(series("both", suits[:count])) for count in (1, 2, 3)] == [
        "clubs",
        "clubs and diamonds",
        "clubs, diamonds and hearts",
    ]
