"""What the product answers: the keys of its JSON, and what it finds in stored files."""

import json
import re
import shutil
from collections import defaultdict
from hashlib import md5
from itertools import chain

from tests.released.facts import RELEASE, content, shape
from tests.released.program import whist_json

STORED = RELEASE / "stored"
# The release before it promises nothing more, but what people stored with it still opens.
EARLIER = RELEASE.with_name("fa02c56") / "stored"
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
    f"solve '{ENDING}' --leader S --played 'S2 S6' --why SA",
    "solve 'N:Axx... Kxx... QJx... T98...'",
    f"table '{ENDING}'",
    "review --example classic",
    "review 'N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432' --dealer W "
    "--bids 'black black black black' --seat N",
    "puzzle --level 1 --seed 1",
    "hint --seat S --hand AQ... --unseen K65432... --leader N --won 5-6 --played 'S2 S3' --plain",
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
_OF_A_BOARD = (
    "board deal game dealer vulnerable auction contract declarer leader trump played result score"
)
_OF_A_STATE = "move phase signals hand legal calls standing won to_play"


def _record(game):
    """A record of the first trick, with East's lead."""
    fields = CONTRACTS[game][1]
    dealer, bids = fields.get("dealer", "N"), fields["bids"]
    calls = f'[Auction "N"]\n{bids}' if game == "bridge" else f'[Bids "{bids}"]'
    tags = f'[Game "{game}"]\n[Dealer "{dealer}"]\n[Deal "{SOLID}"]\n{calls}\n'
    return tags + '[Play "E"]\nSJ - - -\n*\n'


class _Answers(defaultdict):
    """The documents of each command or route, which are described together."""

    def __init__(self):
        super().__init__(list)

    def shapes(self):
        return {
            name: {path: kinds for path, kinds in shape(*found).items() if _is_certain(path)}
            for name, found in self.items()
        }


def _is_certain(path):
    """Which reasons and close cards advice has depends on the computer's judgement."""
    return not re.search(
        r"reasons\[]\.(?!kind$|text$)|close\[]|explanation\.\w+[.[]|\.verdict\.", path
    )


def command_keys(folder):
    answers = _Answers()

    def ask(line, *arguments, **options):
        answers[line.split()[0]].append(whist_json(line, *arguments, **options))

    for line in _QUESTIONS:
        ask(line)
    for game, (contract, _) in CONTRACTS.items():
        options = f"--game {game} {contract}"
        ask(f"solve '{SOLID}' {options}")
        ask(f"table '{SOLID}' {options}")
        ask(f"hint {_SEAT} {options} --samples 4")
        ask(f"simulate {_SEAT} {_KNOWN} --game {game} {_SIMULATED[game]} --threads 1")
        for line in ("show -", "solve -", "review - --exact-only", "results -"):
            ask(line, stdin=_record(game))
        for values in ("one", "cards", "table"):
            out = folder / f"{game}-{values}.jsonl"
            ask(f"batch - --threads 1 --values {values} --out", out, stdin=_record(game))
            answers["batch's rows"].append(json.loads(out.read_text("utf-8")))
    faulty = _record("swedish") + '\n[Deal "N:AA... 43... 52... K6..."]\n'
    for line in ("solve -", "show -"):
        ask(line, stdin=faulty, status=2)
    for path in sorted(STORED.glob("terminal-*.pbn")):
        ask("score", path)
    for saved in (STORED, EARLIER):
        ask("bench --mode spel --deals 2 --compare", saved / "bench.json")
        # DDS need not be installed, and not every system tells its peak memory.
        answers["bench"][-1]["runs"] = {"spel": dict.fromkeys(answers["bench"][-1]["runs"]["spel"])}
    # What has been proved by then depends on the machine, so only the outer keys are kept.
    hard = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
    for line in (f"solve '{hard}' --mode nollspel", f"table '{hard}'"):
        stopped = whist_json(line, "--timeout", 0.01, status=_TIMED_OUT)
        outer = dict.fromkeys(stopped) | {"bounds": dict.fromkeys(stopped["bounds"])}
        answers[line.split()[0]].append(outer)
    return answers.shapes()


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


def route_keys(client, games):
    answers = _Answers()

    def post(route, body, status=200, under=""):
        answer = _body(client.post(f"{under or '/api'}/{route}", json=body), status)
        answers[route if status == 200 else str(status)].append(answer)
        return answer

    for route in ("games", "lan", "puzzle/themes"):
        answers[route].append(_body(client.get(f"/api/{route}")))
    answers["404"].append(_body(client.get(f"/api/play/{'0' * 32}"), 404))
    post("position", {"deal": "no deal"}, 400)
    post("position", {}, 422)
    post("cards", {"text": EAST, "lang": "en"})
    post("random", {"seed": 1})
    post("bid", {"seat": "E", "hand": EAST, "seed": 1})
    post("seat", {"seat": "E", "hand": EAST})
    finesse = {"deal": "N:AQ.2.. 43.K.. 52.3.. K6.A..", "leader": "S", "played": ["S2", "S6"]}
    post("why", finesse | {"card": "SA"})
    post("picture", finesse | {"values": True})
    post("puzzle", {"level": 1, "seed": 1})
    mistakes = post("puzzle/mistakes", finesse | {"played": ["S2", "S6", "SA"], "seat": "N"})
    post("review", finesse | {"played": ["S2", "S6", "SA"]})
    post("puzzle/attempt", {"position": mistakes["puzzles"][0]["position"], "cards": ["SA"]})
    for game, (_, fields) in CONTRACTS.items():
        setup = {"game": game, **fields}
        answers["read"].append(_body(client.post("/api/read", content=_record(game))))
        for route in ("position", "solve", "table", "line", "review"):
            post(route, setup | {"deal": SOLID, "played": ["SJ"]})
        if game in ("swedish", "classic"):
            view = setup | {"seat": "E", "hand": EAST}
            post("seat", view)
            post("whereabouts", view)
            post("hint", view | {"seconds": 0.1})
        if game != "bridge":
            # The deal is random, and with it what some lists hold.
            answers["play"].append(
                dict.fromkeys(_body(client.post("/api/play", json={"game": game})))
            )
    # It stands at South's turn to play a card.
    game = keep_game(STORED / "terminal-swedish.pbn", games)
    state = _body(client.get(game))
    move = {"move": state["move"], "card": state["legal"][0]}
    later = post("move", move, under=game)
    post("move", move, 409, under=game)
    for route in ("advance", "undo", "redo"):
        later = _body(client.post(f"{game}/{route}", json={"move": later["move"]}))
        answers[route].append(dict.fromkeys(later))
    answers["GET play"].append(_body(client.get("/api/play")))
    return answers.shapes()


def keep_game(path, games):
    """Put a saved game in the server's folder, and return its route."""
    game_id = md5(path.read_bytes(), usedforsecurity=False).hexdigest()
    shutil.copy(path, games / f"{game_id}.pbn")
    return f"/api/play/{game_id}"


def saved_games(data):
    kept = (
        folder.glob(f"{by}-*.pbn") for folder in (EARLIER, STORED) for by in ("terminal", "server")
    )
    return sorted(chain(data.glob("saved-*-format-1.pbn"), *kept))


def stored(client, games, data):
    """What each record and saved game says of its cards and its score."""
    facts = {}
    records = [data / f"{name}-format-1.pbn" for name in ("record", "bridge", "batak")]
    for path in [*records, STORED / "shown.pbn", *saved_games(data)]:
        boards = whist_json("show", path)["boards"]
        name = path.relative_to(path.parents[2]).as_posix()
        facts[name] = {"show": content([_only(_OF_A_BOARD, board) for board in boards])}
        if path in saved_games(data):
            state = _body(client.get(keep_game(path, games)))
            facts[name]["state"] = content(_only(_OF_A_STATE, state))
    return facts


def _only(keys, document):
    return {key: document[key] for key in keys.split() if key in document}
