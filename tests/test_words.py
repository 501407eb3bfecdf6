"""The English file has every word, and no word to spare."""

import re

import pytest
from fluent.syntax import ast, parse, serialize

from scorpion.web.site import PAGE
from scorpion.words import LOCALES

ENGLISH = parse((LOCALES / "en.ftl").read_text("utf-8"))
MESSAGES = [entry for entry in ENGLISH.body if isinstance(entry, ast.Message)]
IDS = {message.id.name for message in MESSAGES if message.value} | {
    f"{message.id.name}.{attribute.id.name}"
    for message in MESSAGES
    for attribute in message.attributes
}
SCRIPTS = {
    path.relative_to(PAGE).as_posix(): re.sub(
        r"(?s)/\*.*?\*/|(?<!\S)// [^\n]*", "", path.read_text("utf-8")
    )
    for path in PAGE.rglob("*.js")
}
CODE = "".join([*SCRIPTS.values(), *(p.read_text("utf-8") for p in PAGE.parent.rglob("*.py"))])


def test_the_file_is_sound():
    assert [entry.content for entry in ENGLISH.body if isinstance(entry, ast.Junk)] == []
    assert len({message.id.name for message in MESSAGES}) == len(MESSAGES)


def test_every_id_in_the_code_has_words():
    asked = re.findall(r'\b(?:t|message|hint|Problem|Refusal|series)\(\s*"([^"]+)"', CODE)
    assert len(asked) > 200
    assert set(asked) - IDS == set()


def test_every_message_is_used():
    built = re.findall(r"`([a-z.-]*\$\{[^`]*)`", CODE)
    patterns = [re.sub(r"\$\{.*?\}", ".*", text.replace(".", "[.]")) for text in built]
    patterns = [
        pattern for pattern in patterns if re.fullmatch(r"[][a-z.*-]*[a-z]{3}[][a-z.*-]*", pattern)
    ]
    named = {
        *re.findall(r'"([a-z.-]+)"', CODE),
        *re.findall(r"\{ ([a-z.-]+) \}", serialize(ENGLISH)),
    }
    assert {id for id in IDS - named if not re.fullmatch("|".join(patterns), id)} == set()


def sentences_in(script):
    """Strings that start like a sentence or a label, other than a key's name."""
    strings = re.findall(r""""([^"\n]*)"|`([^`]*)`""", script)
    keys = r"Arrow\w+|Enter|Escape|Home|End|Shift|Process|Slash|\w+Error"
    texts = [text for pair in strings for text in pair if re.match("[A-Z][a-z][a-z ]", text)]
    return [text for text in texts if not re.fullmatch(keys, text)]


@pytest.mark.parametrize("script", ['say("No moves left")', "say(`Move ${n}`)"])
def test_a_sentence_in_a_script_would_be_found(script):
    assert sentences_in(script)


def test_no_script_holds_a_sentence():
    assert {name: found for name, text in SCRIPTS.items() if (found := sentences_in(text))} == {}
