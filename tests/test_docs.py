import doctest
import re
from pathlib import Path

import pytest

import scorpion
import scorpion.survey
from scorpion.engine.notation import MAX_MOVES, fields

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_the_examples_run_as_shown(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_sample_records_read():
    position, record = blocks(ROOT / "docs/formats.md", "text")
    assert str(scorpion.Game.parse(position).position) == position
    assert str(scorpion.Game.parse(record)) == record


def test_the_limits_of_text_are_the_readers():
    text = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    stated = [
        f"{MAX_MOVES:,} | moves",
        f"{fields.MAX_LINES:,} | lines",
        f"{fields.MAX_TITLE_LINES:,} | lines of title",
        f"{fields.MAX_TITLE_CHARACTERS:,} | characters of title",
        f"{fields.MAX_WORDS:,} | words",
        f"{fields.MAX_LINK_CHARACTERS:,} | characters",
    ]
    assert [limit for limit in stated if limit not in text] == []


def test_every_public_name_is_documented():
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in scorpion.__all__ + scorpion.survey.__all__ if name not in text] == []


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []
