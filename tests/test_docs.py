import doctest
import re
import shlex
from importlib import import_module

import pytest

from tests.cli.running import whist
from tests.paths import ROOT


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/games.md", "docs/batches.md"]
)
def test_python_examples_give_what_they_show(page):
    examples = doctest.DocTestParser().get_doctest(
        "".join(blocks(page, "pycon")), {}, page, page, 0
    )
    results = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("page", ["README.md", "docs/usage.md", "docs/games.md", "docs/batches.md"])
def test_commands_print_what_they_show(page):
    sessions = blocks(page, "console")
    assert sessions
    checker = doctest.OutputChecker()
    for session in sessions:
        command, _, shown = session.partition("\n")
        printed = whist("", *shlex.split(command.removeprefix("$ whist "))).stdout
        flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
        assert checker.check_output(shown, printed, flags), f"{command}\n{printed}"


def anchors(page):
    text = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_between_pages_resolve():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {link}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {link}"


@pytest.mark.parametrize("package", ["", ".games", ".analysis", ".analysis.formats"])
def test_every_public_name_is_there_and_is_documented(package):
    module = import_module(f"whistsolver{package}")
    pages = " ".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert all(hasattr(module, name) for name in module.__all__)
    assert set(module.__all__) - set(re.findall(r"\w+", pages)) == set()
