"""Sharing the searches out, and stopping them, with real servers on the loopback address."""

import asyncio
import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Event, Thread
from types import SimpleNamespace

import httpx
import pytest

from tests.cli.running import FINESSE, refusal
from tests.cli.web.clients import SLOW
from tests.cli.web.serving import RunningServer
from whistsolver import Position, SearchTimeout, Solver
from whistsolver.cli.web.app import create_app
from whistsolver.cli.web.routes import seat as seat_routes
from whistsolver.cli.web.searches import Searches
from whistsolver.cli.web.server import Server, listen
from whistsolver.search.deadline import Deadline

# Only so that a broken server fails a test rather than hangs it.
PATIENCE = 60
ASKED = {"deal": FINESSE, "seat": "E", "hand": "AK8.643.A9842.65"}


def connect(url):
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)


@pytest.fixture
def endless(tmp_path, monkeypatch):
    """A server with one slot, whose searches end only when they are cancelled."""
    started, stopped, ready = Event(), Event(), Event()

    def search(check):
        started.set()
        try:
            while not stopped.wait(0.01):
                check()
        finally:
            stopped.set()

    for method in ("tricks", "card_values", "best_line"):
        monkeypatch.setattr(Solver, method, lambda *_, timeout, **__: search(timeout.check))
    monkeypatch.setattr(seat_routes, "advise_bid", lambda _, **given: search(given["on_progress"]))
    searches = Searches(1, timeout=10 * PATIENCE, wait=0.05)
    server = Server(create_app(searches, tmp_path), searches, ready.set)
    with listen("127.0.0.1", 0) as listener:
        port, thread = listener.getsockname()[1], Thread(target=server.run, args=([listener],))
        thread.start()
        assert ready.wait(PATIENCE)
        yield SimpleNamespace(port=port, started=started, stopped=stopped)
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("route", ["solve", "review", "line", "bid"])
def test_a_search_keeps_others_out_until_its_client_leaves(endless, route):
    leaver = HTTPConnection("127.0.0.1", endless.port)
    leaver.request("POST", f"/api/{route}", json.dumps(ASKED), {"Content-Type": "application/json"})
    assert endless.started.wait(PATIENCE)
    with connect(f"http://127.0.0.1:{endless.port}") as client:
        busy = client.post("/api/solve", json=ASKED)
        assert (busy.status_code, busy.json()["busy"]) == (503, True)
        assert int(busy.headers["retry-after"]) > 0
        assert client.post("/api/position", json=ASKED).status_code == 200
    assert not endless.stopped.is_set()
    leaver.close()
    assert endless.stopped.wait(PATIENCE)


def test_an_expired_deadline_stops_the_solver_and_a_finished_call_leaves_it_alone():
    solver, deadline = Solver(1), Deadline(None)
    list(solver.many_tricks([Position.from_pbn(FINESSE)], timeout=deadline))
    assert not deadline.has_passed
    position = Position.from_pbn(FINESSE, leader="N")
    with pytest.raises(SearchTimeout):
        solver.card_values(position, timeout=deadline, on_value=lambda *_: deadline.expire())


def test_a_deal_goes_back_to_the_slot_that_knows_it():
    async def slots():
        searches, request = Searches(3), SimpleNamespace(receive=asyncio.Event().wait)
        return [await searches.run(request, lambda slot: slot, topic) for topic in "abaacb"]

    a, b, *later = asyncio.run(slots())
    assert later[:2] + later[3:] == [a, a, b]
    assert len({a, b, later[2]}) == 3


def test_twenty_clients_get_an_answer_or_busy_and_the_page_still_loads(tmp_path):
    options = ("--searches", 1, "--threads", 1, "--memory", 16, "--timeout", 0.5)
    with (
        RunningServer(tmp_path, *options) as server,
        connect(server.url) as client,
        ThreadPoolExecutor(20) as pool,
    ):
        asked = [pool.submit(client.post, "/api/solve", json=moment) for moment, _ in SLOW[:20]]
        assert "<html" in client.get("/").text
        responses = [future.result() for future in asked]
    for response in responses:
        last = json.loads(response.text.splitlines()[-1])
        if response.status_code == 200:
            assert last["event"] in ("done", "stopped")
        else:
            assert (response.status_code, last["busy"]) == (503, True)
    assert any(response.status_code == 200 for response in responses)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_a_search_and_frees_the_port(tmp_path):
    with RunningServer(tmp_path, "--memory", 8, "--threads", 1) as server:
        url, first = server.url, server.process
        with connect(url) as client, client.stream("POST", "/api/solve", json=SLOW[0][0]) as stream:
            server.restart()
            assert json.loads(list(stream.iter_lines())[-1])["event"] in ("stopped", "done")
        assert (first.returncode, server.url) == (130, url)


def test_serve_says_why_it_cannot_start(tmp_path, monkeypatch):
    serve = ("serve --games-folder", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(*serve, "--port", port)
    assert "--memory" in refusal(*serve, "--port", 0, "--memory", 1)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install ".[web]"' in refusal(*serve, "--port", 0)
