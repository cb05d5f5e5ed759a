import pytest

from tests.cli.web.clients import client_of, refusal


@pytest.mark.parametrize(
    ("route", "body", "status", "english", "swedish"),
    [
        ("nothing", None, 404, "Not Found", "Adressen finns inte."),
        ("position", None, 405, "Method Not Allowed", "Adressen tar inte emot"),
        ("position", {}, 422, "deal: Field required.", "deal: Ett värde saknas."),
        ("position", {"deal": "", "result": 14}, 422, "equal to 13.", "får vara högst 13."),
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
