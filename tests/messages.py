"""Finds every message in the source, and keeps the catalogues in step: `make messages`."""

import ast
import io
import json
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tests.paths import ROOT

CATALOGUE = ROOT / "solver" / "language" / "catalogues" / "sv.po"
COMPILED = CATALOGUE.with_suffix(".mo")
FOR_THE_PAGE = ROOT / "cli" / "web" / "static" / "language" / "sv.json"

# Which arguments of each function are the context, the singular and the plural.
PYTHON_CALLS = {
    "phrase": (1,),
    "marked": (1,),
    "say": (1,),
    "counted": (1, 2),
    "say_counted": (1, 2),
    "phrase_in": ((1, "c"), 2),
}
JAVASCRIPT_CALLS = {"t": (1,), "counted": (1, 2)}


def sources(*endings):
    folders = (ROOT / name for name in ("solver", "analysis", "cli"))
    return sorted(path for top in folders for path in top.rglob("*") if path.suffix in endings)


def calls_in_python(file, keywords, _comment_tags, options):
    """Babel's own extractor loses a message that is nested deep in another's fields."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            if name in keywords:
                arguments = node.args[: len(PYTHON_CALLS[name])]
                texts = tuple(getattr(each, "value", None) for each in arguments)
                if not all(isinstance(text, str) for text in texts):
                    raise ValueError(f"{file.name}, line {node.lineno}: write the template out")
                yield node.lineno, name, texts, []


def extracted():
    found = Catalog()
    for path in sources(".py", ".js"):
        is_python = path.suffix == ".py"
        method, calls = (
            (calls_in_python, PYTHON_CALLS) if is_python else ("javascript", JAVASCRIPT_CALLS)
        )
        place = path.relative_to(ROOT).as_posix()
        with path.open("rb") as file:
            options = {"parse_template_string": True}
            for line, text, _, context in extract(method, file, calls, options=options):
                found.add(text, locations=[(place, line)], context=context)
    return found


def stored():
    with CATALOGUE.open("rb") as file:
        return read_po(file)


def compiled(catalogue):
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def page_words(catalogue):
    """The page's part of the catalogue: a text, or its two forms, by the English singular."""
    return {
        message.id[0] if message.pluralizable else message.id: (
            list(message.string) if message.pluralizable else message.string
        )
        for message in catalogue
        if any(Path(place).suffix == ".js" for place, _ in message.locations)
    }


def update(catalogue):
    template = extracted()
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with CATALOGUE.open("wb") as file:
        write_po(
            file, catalogue, 100, include_lineno=False, ignore_obsolete=True, sort_by_file=True
        )
    COMPILED.write_bytes(compiled(stored()))
    words = json.dumps(page_words(catalogue), ensure_ascii=False, indent=0, sort_keys=True)
    FOR_THE_PAGE.write_text(words + "\n", encoding="utf-8")


def untranslated(catalogue):
    def forms(message):
        return message.string if message.pluralizable else [message.string]

    return [message for message in catalogue if message.id and not all(forms(message))]


if __name__ == "__main__":
    update(stored())
    for message in untranslated(stored()):
        print(f"Translate in {CATALOGUE.relative_to(ROOT)}, and run this again: {message.id!r}")
