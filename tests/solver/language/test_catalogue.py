import ast
import json
import pickle
import re
from string import Formatter

import pytest

from tests import messages
from whistsolver import Card, Seat, Side, Suit, WhistError
from whistsolver.language import Reader, any_of, counted, phrase

SWEDISH = Reader("sv")


@pytest.fixture(scope="module")
def catalogue():
    return messages.stored()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_in_the_source_has_a_translation(catalogue):
    def keys(some):
        return {(each.context, each.id) for each in some if each.id}

    assert keys(messages.extracted()) == keys(catalogue), "Run: make messages"
    assert [each.id for each in messages.untranslated(catalogue)] == []
    assert not any(each.fuzzy for each in catalogue)


def test_a_translation_has_the_fields_of_its_english(catalogue):
    for each in catalogue:
        if each.id:
            *one, many = forms(each.string)
            assert fields(many) == fields(forms(each.id)[-1]), each.id
            assert all(fields(text) <= fields(many) for text in one), each.id


def test_the_compiled_catalogues_are_up_to_date(catalogue):
    assert messages.COMPILED.read_bytes() == messages.compiled(catalogue), "Run: make messages"
    assert json.loads(messages.FOR_THE_PAGE.read_bytes()) == messages.page_words(catalogue)


def test_no_error_or_complaint_is_finished_english():
    found = []
    for path in messages.sources(".py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(node, ast.Call):
                continue
            name = ast.unparse(node.func)
            # Nobody but a programmer sees this one.
            is_shown = name.endswith(("Error", "Error.at")) and name != "AttributeError"
            if is_shown or name in ("complain", "on_note", "Progress"):
                texts = [a for a in node.args if isinstance(a, ast.JoinedStr | ast.Constant)]
                if any(re.search("[a-z] [a-z]|^'[A-Z]", ast.unparse(text)) for text in texts):
                    found.append(f"{path.name}:{node.lineno}")
    assert found == []


def test_fields_are_written_as_the_reader_writes_them():
    template = "{seat} {seat:letter} {side} {suit!c} {card} {number:,.1f}"
    values = {"seat": Seat.WEST, "side": Side.EW, "suit": Suit.HEARTS, "card": Card.parse("DJ")}
    values["number"] = 1234.5
    assert Reader().fill(template, values) == "West W East-West Hearts DJ 1,234.5"
    assert SWEDISH.fill(template, values) == "Väst V Öst-Väst Hjärter ruKn 1 234,5"
    assert SWEDISH.write(any_of(list(Suit)[:3])) == "spader, hjärter eller ruter"


def test_the_count_picks_the_form():
    texts = [str(counted("{count} cat", "{count} cats", count)) for count in (0, 1, 2)]
    assert texts == ["0 cats", "1 cat", "2 cats"]


def test_an_error_is_english_until_it_is_shown_and_crosses_processes():
    error = pickle.loads(pickle.dumps(WhistError(phrase("Error: {error}", error=Seat.EAST))))
    assert (str(error), error.args) == ("Error: East", ("Error: East",))
    assert SWEDISH.write(error) == "Fel: Öst"


def test_braces_in_a_field_stay_text():
    assert str(phrase("Error: {error}", error="{error.__class__}")) == "Error: {error.__class__}"


def test_no_message_of_the_library_names_a_flag():
    named = [
        text
        for each in messages.extracted()
        if any(not place.startswith("cli/") for place, _ in each.locations)
        for text in forms(each.id)
        if re.search(r"--[a-z{]", text)
    ]
    assert named == []
