"""Talking to the API in the test's own process."""

import json

from starlette.testclient import TestClient

from tests.paths import DATA
from whistsolver.cli.web.app import create_app
from whistsolver.cli.web.searches import Searches

# Full deals of nollspel take millions of nodes, far more than a millisecond allows.
SLOW = [
    ({key: known[key] for key in ("deal", "leader", "mode")}, known["ns"])
    for known in map(json.loads, (DATA / "nollspel-deals.jsonl").read_text().splitlines())
]


def client_of(folder, host="127.0.0.1", **limits):
    app = create_app(Searches(threads=1, memory_mb=64, **limits), folder, host)
    return TestClient(app, base_url="http://127.0.0.1:8013")


def answer(client, route, **body):
    response = client.post(f"/api/{route}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


def events(client, route, **body):
    response = client.post(f"/api/{route}", json=body)
    assert response.headers["content-type"] == "application/x-ndjson", response.text
    return list(map(json.loads, response.text.splitlines()))


def refusal(response, status):
    assert response.status_code == status, response.text
    return response.json()["error"]
