import pytest

from tests.cli.web.clients import client_of, refusal
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.web.replies import reader_for
from whistsolver.language import phrase


@pytest.mark.parametrize(
    ("route", "body", "status", "english", "swedish"),
    [
        ("nothing", None, 404, "Not Found", "Adressen finns inte."),
        ("position", None, 405, "Method Not Allowed", "Adressen tar inte emot"),
        ("position", {}, 422, "deal: Field required.", "deal: Ett värde saknas."),
        ("position", {"deal": "", "result": 14}, 422, "equal to 13.", "får vara högst 13."),
        ("position", {"deal": "", "result": "-1"}, 422, "equal to 0.", "vara minst 0."),
        ("position", {"deal": "", "standing": {"ns": 1}}, 422, "standing.ew: Field", "ew: Ett"),
        ("position", {"deal": "", "played": ["S2", 2]}, 422, "played.1: ", "av fel slag."),
        ("position", {"deal": "", "played": ["x" * 41]}, 422, "played.0: String", "40 tecken"),
        ("position", {"deal": "", "played": ["S2"] * 101}, 422, "100 items.", "played: List"),
        ("position", {"deal": "x" * 70_000}, 413, "limit is 64 kB", "Gränsen är 64 kB"),
        ("cards", {"text": "SA SA"}, 400, "SA is listed twice", "SA står med två gånger"),
    ],
)
def test_only_the_pages_own_header_makes_a_refusal_swedish(
    tmp_path, route, body, status, english, swedish
):
    client, method = client_of(tmp_path), "GET" if body is None else "POST"
    for header, words in (("Accept-Language", english), ("Whist-Language", swedish)):
        response = client.request(method, f"/api/{route}", json=body, headers={header: "sv"})
        assert words in refusal(response, status)


def test_each_door_has_its_own_name_for_an_input():
    message = phrase("The record has no bids, so its mode is not known. Give {@bids} or {@mode}.")
    assert str(message).endswith("Give bids or mode.")
    assert Terminal().write(message).endswith("Give --bids or --mode.")
    assert Terminal("sv").write(message).endswith("Ange --bids eller --mode.")
    assert reader_for("en").write(message).endswith("Give the bids or the mode.")
    assert reader_for("sv").write(message).endswith("Ange buden eller spelsättet.")
