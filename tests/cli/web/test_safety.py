import json
import mimetypes

import pytest

from tests.cli.running import FINESSE
from tests.cli.web.clients import client_of, refusal
from whistsolver.cli.web import app
from whistsolver.cli.web.questions import MOST_BYTES, MOST_FILE_BYTES

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_of(tmp_path_factory.mktemp("games")) as client:
        yield client


@pytest.mark.parametrize(
    ("host", "name", "status"),
    [
        ("127.0.0.1", "LocalHost:8013", 200),
        ("127.0.0.1", "[::1]:8013", 200),
        ("127.0.0.1", "other.example", 400),
        ("127.0.0.1", "localhost.other.example", 400),
        ("127.0.0.1", "localhost:1@other.example", 400),
        ("127.0.0.1", "192.0.2.7", 400),
        ("127.0.0.1", "", 400),
        ("table.example", "table.example:8013", 200),
        ("0.0.0.0", "192.0.2.7:8013", 200),
        ("0.0.0.0", "other.example", 400),
    ],
)
def test_only_the_servers_own_names_are_answered(tmp_path, host, name, status):
    assert client_of(tmp_path, host).get("/api/games", headers={"Host": name}).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:8013", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_other_pages_cannot_write(client, headers, status):
    assert client.post("/api/random", json={}, headers=headers).status_code == status


def test_a_body_is_limited_whether_or_not_it_gives_its_length(client):
    large = b"{}" + b" " * MOST_BYTES
    for content in (large, iter([large[:100], large[100:]])):
        assert "limit" in refusal(client.post("/api/random", content=content, headers=JSON), 413)
    assert client.post("/api/read", content=FINESSE + "\n" * MOST_BYTES).status_code == 200
    assert refusal(client.post("/api/read", content=b"\n" * (MOST_FILE_BYTES + 1)), 413)


def test_files_have_strict_headers_whatever_the_system_says(tmp_path, monkeypatch):
    static = tmp_path / "static"
    static.mkdir()
    for path in (static / "index.html", static / "main.js", tmp_path / "private.txt"):
        path.write_text("text")
    monkeypatch.setattr(app, "STATIC", static)
    mimetypes.add_type("text/plain", ".js")
    client = client_of(tmp_path)
    for path, media_type in (("/", "text/html"), ("/static/main.js", "text/javascript")):
        headers = client.get(path).headers
        assert headers["content-type"].startswith(media_type)
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["cache-control"] == "no-cache"
    for path in ("/static/%2e%2e/private.txt", "/static/%00", "/static/" + "a" * 999, "/docs"):
        assert refusal(client.get(path), 404)


def test_the_name_of_a_file_is_not_read_as_one(client, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(FINESSE)
    assert refusal(client.post("/api/position", json={"deal": str(path)}), 400)
    assert "AQ" not in client.post("/api/read", content=str(path)).text


@pytest.mark.parametrize("route", ["position", "solve", "review", "seat", "hint", "cards", "read"])
def test_no_odd_input_is_a_server_error(client, route):
    bodies = [b"", b"\xff\x00\x01", b"[]", b"{", b"[" * 50_000, b'{"seed": ' + b"9" * 9000 + b"}"]
    sound = {"deal": FINESSE, "seat": "E", "hand": "AK8.643.A9842.65", "text": "A..."}
    fields = [
        "game",
        "rules",
        "dealer",
        "bids",
        "mode",
        "bidder",
        "trump",
        "leader",
        "played",
        "score",
        "seconds",
        "lang",
    ]
    for field in (*sound, *fields):
        for odd in (None, "", "\ud800", "\0", "²", float("nan"), ["SA", "SA"], {"ns": -1, "ew": 0}):
            bodies.append(json.dumps(sound | {field: odd}).encode())
    for body in bodies:
        response = client.post(f"/api/{route}", content=body, headers=JSON)
        assert response.status_code == 200 or response.json()["error"], body
        assert response.status_code < 500, body
