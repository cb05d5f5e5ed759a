"""What the product answers: the keys of its JSON, and what it finds in stored files."""

import json
import shlex
import shutil
from hashlib import md5

from tests.released.facts import RELEASE, content, shape
from tests.released.program import whist_json

STORED = RELEASE / "stored"
ENDING = "N:AQ.2.. 43.3.. 52.4.. K6.5.."
# Whole, so that it is scored, and so lopsided that it is solved at once.
SOLID = "N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432"
EAST = "JT9.JT9.JT98.T98"

# For each game, a contract in which East leads: as options, and as fields of a request.
CONTRACTS = {
    "swedish": ("--bids H9", {"bids": "H9"}),
    "classic": ("--turn-up SA", {"bids": "SA"}),
    "bridge": ("--bids '3NT AP'", {"bids": "3NT AP"}),
    "batak": (
        "--dealer S --bids '5 pass pass pass D'",
        {"dealer": "S", "bids": "5 pass pass pass D"},
    ),
}
_SEAT = f"--seat E --hand {EAST}"
_QUESTIONS = [
    "deal --seed 1 --deals 2",
    f"solve '{ENDING}' --mode nollspel --played S3",
    f"solve '{ENDING}' --game batak --trump S --declarer N",
    f"table '{ENDING}'",
    f"hint {_SEAT} --bids H9 --score 3-2 --samples 4",
    f"bid {_SEAT} --samples 50",
    f"bid {_SEAT} --samples 50 --score 3-2",
    f"bid {_SEAT} --samples 50 --game batak --dealer S",
    "score --bidder N --ns-tricks 9",
    "score --game classic --ns-tricks 8 --ns-honours 3",
    "score --game bridge --contract 4HX --declarer S --tricks 9",
    "score --game batak --contract 6 --declarer N --tricks 'N 6 E 4 S 0 W 3'",
    "arena policy random --deals 2 --threads 1 --bidding --play-by random",
    *(f"arena policy random --deals 2 --threads 1 --game {g}" for g in CONTRACTS if g != "bridge"),
]
_KNOWN = "--holds 'N: SA SK SQ HA HK HQ DA DK DQ CA CK CQ CJ' --deals 2 --leads"
_SIMULATED = {
    "swedish": "--mode spel --bidder N",
    "classic": "--trump S",
    "bridge": "--contract 3NT --declarer N --shows 'S: 2+ spades'",
    "batak": "--contract 5D --declarer E",
}
_TIMED_OUT = 124


def _record(game):
    """A record of the first trick, with East's lead."""
    fields = CONTRACTS[game][1]
    dealer, bids = fields.get("dealer", "N"), fields["bids"]
    calls = f'[Auction "N"]\n{bids}' if game == "bridge" else f'[Bids "{bids}"]'
    tags = f'[Game "{game}"]\n[Dealer "{dealer}"]\n[Deal "{SOLID}"]\n{calls}\n'
    return tags + '[Play "E"]\nSJ - - -\n*\n'


def command_keys(folder):
    facts = {line: shape(whist_json(line)) for line in _QUESTIONS}
    for game, (contract, _) in CONTRACTS.items():
        options = f"--game {game} {contract}"
        for line in (
            f"solve '{SOLID}' {options}",
            f"table '{SOLID}' {options}",
            f"hint {_SEAT} {options} --samples 4",
            f"simulate {_SEAT} {_KNOWN} --game {game} {_SIMULATED[game]} --threads 1",
        ):
            facts[line] = shape(whist_json(line))
        for line in ("show -", "solve -", "review - --exact-only"):
            facts[f"{line} < {game}"] = shape(whist_json(line, stdin=_record(game)))
        for values in ("one", "cards", "table"):
            out = folder / f"{game}-{values}.jsonl"
            line = f"batch - --threads 1 --values {values}"
            summary = whist_json(line, "--out", out, stdin=_record(game))
            row = json.loads(out.read_text("utf-8"))
            facts[f"{line} < {game}"] = shape({"summary": summary, "row": row})
    faulty = _record("swedish") + '\n[Deal "N:AA... 43... 52... K6..."]\n'
    for line in ("solve -", "show -"):
        facts[f"{line} < faulty"] = shape(whist_json(line, stdin=faulty, status=2))
    line = "review --example classic"
    facts[line] = shape(whist_json(line))
    # What has been proved by then depends on the machine, so only the outer keys are kept.
    hard = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
    for line in (f"solve '{hard}' --mode nollspel", f"table '{hard}'"):
        stopped = whist_json(line, "--timeout", 0.01, status=_TIMED_OUT)
        facts[f"{line} --timeout"] = {"keys": sorted(stopped), "bounds": sorted(stopped["bounds"])}
    return facts


def bench():
    line = "bench --mode spel --deals 2"
    run = whist_json(line, "--compare", STORED / "bench.json")
    # DDS need not be installed, and not every system tells its peak memory.
    ours = run["runs"]["spel"]
    measured = shape(run | {"runs": {}})
    return {line: {"run": sorted(ours), **measured}}


def _body(response, status=200):
    assert response.status_code == status, f"{response.url}: {response.text}"
    if response.headers["content-type"] != "application/x-ndjson":
        return response.json()
    events = {}
    for event in map(json.loads, response.text.splitlines()):
        events.setdefault(event["event"], []).append(event)
    # Only a slow machine reports progress.
    events.pop("progress", None)
    return events


def route_keys(client):
    def post(route, body, status=200):
        return _body(client.post(f"/api/{route}", json=body), status)

    facts = {
        "/": {"type": client.get("/").headers["content-type"].partition(";")[0]},
        "games": shape(_body(client.get("/api/games"))),
        "cards": shape(post("cards", {"text": EAST, "lang": "en"})),
        "random": shape(post("random", {"seed": 1})),
        "bid": shape(post("bid", {"seat": "E", "hand": EAST, "seed": 1})),
        "seat, to bid": shape(post("seat", {"seat": "E", "hand": EAST})),
        "400": shape(post("position", {"deal": "no deal"}, 400)),
        "422": shape(post("position", {}, 422)),
        "404": shape(_body(client.get(f"/api/play/{'0' * 32}"), 404)),
    }
    for game, (_, fields) in CONTRACTS.items():
        setup = {"game": game, **fields}
        facts[f"read, {game}"] = shape(_body(client.post("/api/read", content=_record(game))))
        moment = setup | {"deal": SOLID, "played": ["SJ"]}
        for route in ("position", "solve", "table", "line", "review"):
            facts[f"{route}, {game}"] = shape(post(route, moment))
        if game in ("swedish", "classic"):
            view = setup | {"seat": "E", "hand": EAST}
            facts[f"seat, {game}"] = shape(post("seat", view))
            hint = post("hint", view | {"seconds": 0.1})
            facts[f"hint, {game}"] = _advice(hint)
        if game != "bridge":
            # The deal is random, and with it the types of some values.
            facts[f"play, {game}"] = {"keys": sorted(post("play", {"game": game}))}
    return facts


def _advice(hint):
    """The shape of advice, less the lists that a hint with a time limit may leave empty."""
    return {path: kinds for path, kinds in shape(hint).items() if not path.endswith("[]")}


def _kept(path, games):
    """Put a saved game in the server's folder, and return its route."""
    game_id = md5(path.name.encode(), usedforsecurity=False).hexdigest()
    shutil.copy(path, games / f"{game_id}.pbn")
    return f"/api/play/{game_id}"


def play_keys(client, games):
    """The routes of a game in progress. Each of these stands at South's turn."""
    facts = {}
    for path in sorted(STORED.glob("terminal-*.pbn")):
        route = _kept(path, games)
        state = _body(client.get(route))
        facts[f"hint, {path.name}"] = _advice(_body(client.post(f"{route}/hint", json={})))
        calls = state["legal_calls"]
        move = {"move": state["move"]} | ({"call": calls[0]} if calls else {})
        move |= {} if calls else {"card": state["legal"][0]}
        moved = _body(client.post(f"{route}/move", json=move))
        stale = _body(client.post(f"{route}/move", json=move), 409)
        facts[f"move, {path.name}"] = {"keys": sorted(moved), "409": sorted(stale)}
        if "batak" in path.name:
            advanced = _body(client.post(f"{route}/advance", json={"move": moved["move"]}))
            facts[f"advance, {path.name}"] = {"keys": sorted(advanced)}
    return facts


def saved_games(data):
    return sorted([*data.glob("saved-*-format-1.pbn"), *STORED.glob("*.pbn")])


def stored(client, games, data):
    """All that is read from each record and saved game. `data` is the tests' data folder."""
    facts = {}
    records = [data / f"{name}-format-1.pbn" for name in ("record", "bridge", "batak")]
    for path in records + saved_games(data):
        boards = whist_json("show", path)["boards"]
        facts[f"show {path.name}"] = content(boards)
        read = _body(client.post("/api/read", content=path.read_bytes()))["boards"]
        facts[f"read {path.name}"] = content([board["moment"] for board in read])
    for path in (*records[1:], *sorted(data.glob("saved-*-format-1.pbn"))):
        facts[f"score {path.name}"] = shape(whist_json(f"score {shlex.quote(str(path))}"))
    for path in saved_games(data):
        route = _kept(path, games)
        facts[f"state {path.name}"] = content(_body(client.get(route)))
        if path.parent == data:
            download = client.get(f"{route}/record").text
            facts[f"download {path.name}"] = content(whist_json("show -", stdin=download)["boards"])
    return facts
