"""The door that needs no server answers as the server does."""

import json
import subprocess
import sys

import pytest

from tests.cli.running import FINESSE
from tests.cli.web.clients import SLOW, client_of
from whistsolver import SearchTimeout
from whistsolver.cli.web.questions import MOST_BYTES, Questions

WITHOUT_A_SERVER = """
import sys, threading
from whistsolver.cli.web.questions import load_all
load_all()
print(threading.active_count(), *{name.partition(".")[0] for name in sys.modules})
"""


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize(
    ("target", "body", "status"),
    [
        ("games", None, 200),
        ("position", {"deal": FINESSE}, 200),
        ("solve", {"deal": FINESSE, "leader": "S"}, 200),
        ("why", {"deal": FINESSE, "leader": "N", "card": "SA"}, 200),
        ("read?lang=sv&use_columns=no", FINESSE, 200),
        ("read?use_columns=maybe", FINESSE, 422),
        ("position", {"deal": FINESSE, "played": ["S2"]}, 400),
        ("position", {"deal": FINESSE, "standing": {"ns": 1}}, 422),
        ("position", "{", 422),
        ("position", " " * (MOST_BYTES + 1), 413),
        ("position", None, 405),
        ("nothing", None, 404),
        (f"play/{'a' * 32}", None, 404),
        (f"play/{'a' * 32}/advance", {"move": "0"}, 422),
    ],
    ids=lambda value: str(value)[:20],
)
def test_both_doors_give_the_same_bytes(tmp_path, target, body, status, language):
    method, lines = "GET" if body is None else "POST", []
    sent = (json.dumps(body) if isinstance(body, dict) else body or "").encode()
    reply = Questions(tmp_path).answer(method, f"/api/{target}", sent, language, lines.append)
    headers = {"Content-Type": "application/json", "Whist-Language": language}
    served = client_of(tmp_path).request(method, f"/api/{target}", content=sent, headers=headers)
    assert reply.status == served.status_code == status
    assert reply.media_type == served.headers["content-type"]
    assert b"".join([*lines, reply.content]) == served.content


def test_a_check_stops_a_search_and_the_next_is_answered(tmp_path):
    def stop():
        raise SearchTimeout

    questions, slow = Questions(tmp_path), json.dumps(SLOW[0][0]).encode()
    reply = questions.answer("POST", "/api/line", slow, "en", print, stop)
    assert (reply.status, json.loads(reply.content)["stopped"]) == (503, True)
    quick = json.dumps({"deal": FINESSE}).encode()
    assert (
        len(json.loads(questions.answer("POST", "/api/line", quick, "en", print)[2])["line"]) == 8
    )


def test_no_question_needs_a_server_or_a_thread():
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_A_SERVER], text=True)
    threads, *loaded = printed.split()
    assert threads == "1"
    assert "msgspec" in loaded
    assert not {"starlette", "uvicorn", "asyncio", "click", "segno", "ifaddr"} & set(loaded)


def test_the_description_leaves_no_shape_out(tmp_path):
    document = client_of(tmp_path).get("/openapi.json")
    schemas = document.json()["components"]["schemas"]
    named = {part.partition('"')[0] for part in document.text.split("#/components/schemas/")[1:]}
    assert named == set(schemas)
    assert {"verdict", "lines"} <= set(schemas["WhyJson"]["properties"])
    assert schemas["Pair"]["required"] == ["ew", "ns"]
