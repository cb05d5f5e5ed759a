import doctest
import re
import shlex
from importlib import import_module

import pytest

from tests.cli.running import whist
from tests.paths import ROOT

PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    assert set(pages) - {"README.md"}, f"No page under docs/ has a {language} example."
    return pages


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples_give_what_they_show(page):
    examples = doctest.DocTestParser().get_doctest(
        "".join(blocks(page, "pycon")), {}, page, page, 0
    )
    results = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_they_show(page):
    checker = doctest.OutputChecker()
    for session in blocks(page, "console"):
        command, _, shown = session.partition("\n")
        printed = whist("", *shlex.split(command.removeprefix("$ whist "))).stdout
        flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
        assert checker.check_output(shown, printed, flags), f"{command}\n{printed}"


def anchors(page):
    text = re.sub(r"^```.*?^```", "", text_of(page), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link within the project."""
    for link in re.findall(r"\]\(([^):]+)\)", text_of(page)):
        name, _, anchor = link.partition("#")
        yield ((ROOT / page).parent / name).resolve() if name else ROOT / page, anchor


@pytest.mark.parametrize("page", PAGES)
def test_links_resolve(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_links_to_every_page():
    assert {ROOT / page for page in PAGES[1:]} <= {target for target, _ in links("README.md")}


def reference():
    return " ".join(text_of(page) for page in PAGES if page.startswith("docs/reference/"))


def test_every_command_and_flag_is_in_the_reference():
    pages = reference()
    commands = re.findall(r"^  (\w+)  ", whist("--help").stdout, re.MULTILINE)
    assert "solve" in commands
    for command in commands:
        assert f"whist {command}" in pages
        flags = re.findall(r"^  (--[\w-]+)", whist(f"{command} --help").stdout, re.MULTILINE)
        assert set(flags) - set(re.findall(r"--[\w-]+", pages)) == set(), command


@pytest.mark.parametrize("package", ["", ".games", ".analysis", ".analysis.formats"])
def test_every_public_name_is_there_and_is_documented(package):
    module = import_module(f"whistsolver{package}")
    pages = reference()
    assert all(hasattr(module, name) for name in module.__all__)
    assert set(module.__all__) - set(re.findall(r"\w+", pages)) == set()
