"""The table's signals, from each way of giving them to the advice and the players."""

import io
from dataclasses import replace

import pytest

from tests.cli.running import refusal, whist, whist_json
from tests.cli.web import clients
from tests.cli.web.records import BATAK
from tests.computer_games import first, quick_computer, start  # noqa: F401
from whistsolver import Seat, WhistError
from whistsolver.analysis import SeatView, review_board
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.formats import read_boards
from whistsolver.analysis.play.saved_game import (
    SavedGameError,
    finished_text,
    read_computer_game,
    saved_text,
)
from whistsolver.search.habits import Signals

# South can spare the three or the two on partner's ace, and wants the suit.
ASKER = {"seat": "S", "hand": "K32.Q843.J95.863", "dealer": "W", "bidder": "N"}
HINT = "hint --seat S --hand K32.Q843.J95.863 --dealer W --bidder N --samples 40 --threads 1"
# East has thirteen tricks on top, and gives one away by leading the two.
RECORD = """[Game "swedish"]
[Dealer "N"]
[Deal "N:T98.5432.432.432 AKQ2.AK.AKQ.AKQJ J76.QJT.JT98.T98 543.9876.765.765"]
[Bids "DA"]
{tag}[Play "E"]
S2 - - -
*
"""
LOW, ODD = (RECORD.format(tag=f'[Signals "{word}"]\n') for word in ("low", "odd"))
PLAIN = RECORD.format(tag="")


@pytest.fixture
def heard(monkeypatch):
    """The signals in each view that a hint of the page or a second verdict is asked about."""
    signals, advise = [], Adviser.advise

    def advise_briefly(adviser, *_):
        signals.append(str(adviser._view.signals))
        return advise(adviser, None, 1, 0)

    monkeypatch.setattr("whistsolver.analysis.review.luck.SAMPLES", (1,))
    monkeypatch.setattr("whistsolver.analysis.review.report.review_bids", lambda *_, **__: ())
    monkeypatch.setattr(Adviser, "advise", advise_briefly)
    return signals


@pytest.fixture
def client(tmp_path):
    with clients.client_of(tmp_path) as opened:
        yield opened


def reread(text):
    return read_computer_game(io.BytesIO(text.encode()))


def after_a_hand(signals):
    return first(replace(start(), signals=signals), lambda game: len(game.rounds) == 2)


@pytest.mark.parametrize(
    ("word", "signals"),
    [(" High", "high"), ("lågkall", "low"), ("Högkall", "high"), ("inga", "none")],
)
def test_a_view_takes_them_in_either_language(word, signals):
    assert SeatView.from_text(**ASKER, signals=word).signals is Signals(signals)


def test_an_unknown_word_is_refused():
    assert "Use none, high or low." in refusal(f"{HINT} --signals odd")


@pytest.mark.parametrize(("signals", "card"), [("none", "S2"), ("high", "S3"), ("low", "S2")])
def test_a_hint_asks_for_the_suit_as_agreed(signals, card):
    assert whist_json(f"{HINT} --signals {signals} --played", "SA S5")["best"] == card


def test_a_plain_hint_reads_nothing_into_them():
    line = "hint --seat N --hand AK4.AK2.AK2.AK32 --dealer W --bidder N --plain --samples 2 "
    line += "--threads 1 --played 'SK S5 S8 S6' --signals"
    none, high = whist_json(line, "none"), whist_json(line, "high")
    assert (none["whereabouts"], none["cards"]) == (high["whereabouts"], high["cards"])


def test_batak_has_none(tmp_path, client):
    message = "nobody has a partner to signal to"
    hint = "hint --seat E --hand AK8.643.A9842.65 --game batak --contract 5D --declarer E"
    assert message in refusal(f"{hint} --signals low")
    assert message in refusal("review - --exact-only --signals low", stdin=BATAK)
    assert message in refusal("play --game batak --signals high --file", tmp_path / "game.pbn")
    moment = client.post("/api/read", content=BATAK).json()["boards"][0]["moment"]
    for route, body in {"play": {"game": "batak"}, "review": moment}.items():
        response = client.post(f"/api/{route}", json=body | {"signals": "low"})
        assert message in clients.refusal(response, 400)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("record", "flag", "signals"),
    [
        (PLAIN, None, "none"),
        (PLAIN, "high", "high"),
        (LOW, None, "low"),
        (LOW, "none", "none"),
        (ODD, "high", "high"),
    ],
)
def test_a_review_takes_the_records_unless_overruled(heard, record, flag, signals):
    whist_json("review - --threads 1", *(["--signals", flag] if flag else []), stdin=record)
    by_the_command = len(heard)
    review_board(next(read_boards(io.BytesIO(record.encode()))), signals=flag)
    assert heard == [signals] * 2 * by_the_command != []


def test_a_tag_that_cannot_be_read_stops_only_the_second_verdicts(heard, client):
    assert "line 3: in the Signals tag: 'odd'" in refusal("review -", stdin=ODD)
    assert whist_json("review - --exact-only", stdin=ODD)["boards"][0]["plays"]
    (board,) = client.post("/api/read", content=ODD).json()["boards"]
    assert "in the Signals tag" in board["error"]


def test_the_api_carries_them_from_a_record_to_its_review_and_to_a_hint(heard, client):
    (board,) = client.post("/api/read", content=LOW).json()["boards"]
    assert clients.events(client, "review", **board["moment"])[-1]["event"] == "done"
    clients.answer(client, "hint", **ASKER, played=["SA", "S5"], signals="high")
    clients.answer(client, "hint", **ASKER, played=["SA", "S5"])
    assert (set(heard[:-2]), heard[-2:]) == ({"low"}, ["high", "none"])


def test_a_game_on_the_server_keeps_them(client, tmp_path):
    state = clients.answer(client, "play", signals="lågkall")
    assert client.get(f"/api/play/{state['id']}").json()["signals"] == "low"
    (tmp_path / f"{state['id']}.pbn").write_text(saved_text(after_a_hand(Signals.HIGH)))
    (line,) = client.get(f"/api/play/{state['id']}").json()["sheet"]
    assert line["moment"]["signals"] == "high"
    assert clients.answer(client, "play")["signals"] == "none"


def test_a_game_in_the_terminal_keeps_them(tmp_path):
    path = tmp_path / "game.pbn"
    whist("play --signals low --seed 1 --file", path, stdin="quit\n")
    assert "The lowest card asks" in whist("play --resume", path, stdin="quit\n").stdout
    assert "keeps its own" in refusal("play --signals none --resume", path)


def test_every_seat_and_every_board_of_a_game_has_them():
    computer_game = after_a_hand(Signals.HIGH)
    text = saved_text(computer_game)
    assert reread(text) == computer_game
    assert text.count('[Signals "high"]') == 2
    assert finished_text(computer_game).count('[Signals "high"]') == 1
    playing = first(computer_game, lambda game: game.round.played)
    assert {playing.seat_view(seat).signals for seat in Seat} == {Signals.HIGH}
    assert "Signals" not in saved_text(after_a_hand(Signals.NONE))
    with pytest.raises(SavedGameError, match="the signals differ"):
        reread(text.replace('"high"', '"low"', 1))
    with pytest.raises(WhistError, match="in the Signals tag"):
        reread(text.replace('"high"', '"odd"'))


@pytest.mark.parametrize(("declarer", "lead"), [("W", "SK"), ("S", "SJ")])
def test_the_best_line_knows_the_bridge_declarer(client, declarer, lead):
    deal, bridge = "N:KQJ... .432.. 432... ..432.", "--game bridge --contract 1NT --leader N"
    assert whist_json(f"solve {bridge} --declarer {declarer}", deal)["line"][0] == lead
    moment = {"game": "bridge", "contract": "1NT", "bidder": declarer, "leader": "N"}
    assert clients.answer(client, "line", deal=deal, **moment)["line"][0] == lead
