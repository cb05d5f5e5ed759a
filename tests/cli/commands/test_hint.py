from functools import partial
from statistics import mean

import pytest

from tests.analysis.histories import fitting_deals, random_game
from tests.cli.running import refusal, rows, whist, whist_json
from tests.oracles import minimax
from whistsolver import Card, Position, Seat
from whistsolver.analysis import Hint, HintInterrupted, Outlook, Reason, advise_card
from whistsolver.analysis.advice.cards.hint import Basis
from whistsolver.language import phrase

SOUTH = "hint --seat S --hand J94.K72.JT753.A2 --bids 'black red' --played D4"
TOPS = "hint --seat E --hand AKQ.AKQ.AKQ.AKQJ --bids HA --samples 3"


def command_for(view):
    bids, played = (" ".join(map(str, cards)) for cards in (view.contract.shown, view.played))
    return f"hint --seat {view.seat} --hand {view.hand} --bids '{bids}' --played '{played}'"


@pytest.fixture
def advise(monkeypatch):
    """Makes the command give South a made-up hint, in which DJ and DT are `behind` D3."""

    def with_figures(behind, error, *, estimated=0, samples=40, game=None, reasons=(), seeing=None):
        gaps = {"D3": (0, 0), "DT": (behind, error), "DJ": (behind, error), "D5": (1, 0.1)}
        cards = {
            Card.parse(c): Outlook(7, 1 - g[0], 0.2, 0.6, game, *g, seeing) for c, g in gaps.items()
        }
        close = tuple(cards)[1:3] if behind <= 2 * error else ()
        chances = {Seat.NORTH: 0.25, Seat.EAST: 0.749, Seat.WEST: 0.001}
        hint = partial(
            Hint,
            cards,
            close,
            layouts=10**9,
            samples=samples,
            estimated=estimated,
            effective=31.5,
            playouts=1200,
            exact=False,
            basis=Basis.PLAYOUTS,
            whereabouts={Card.parse(card): chances for card in ("DA", "DK")},
            reasons=reasons,
        )
        monkeypatch.setattr(
            "whistsolver.cli.commands.hint.advise_card", lambda view, **_: hint(view=view)
        )

    return with_figures


def test_the_card_and_two_reasons_come_first_and_the_statistics_only_when_asked_for(advise):
    advise(0.5, 0.1, reasons=tuple(Reason("made-up", phrase(word)) for word in ("A.", "B.", "C.")))
    short, long = whist(SOUTH).stdout, whist(SOUTH, "--details").stdout
    assert rows(short)[1:4] == ["A.", "B.", ""]
    assert rows(long)[1:5] == ["A.", "B.", "C.", ""]
    for statistic in ("Std error", "standard error", "effective number"):
        assert statistic in long
        assert statistic not in short
    assert "The figures are estimates" in short
    assert [reason["text"] for reason in whist_json(SOUTH)["reasons"]] == ["A.", "B.", "C."]


def test_a_finesse_is_explained_by_where_the_king_lies():
    # The queen makes a second trick if East has the king, in one of four places for it. With
    # West, the king is guarded and scores whatever South plays.
    line = (
        "hint --seat S --hand AQ... --unseen K65432... --leader N --won 5-6 --played 'S2 S3' "
        "--plain --samples 100"
    )
    document = whist_json(line)
    assert document["exact"]
    (reason,) = (each for each in document["reasons"] if each["kind"] == "layout")
    assert reason["text"] in whist(line, charset="ascii").stdout
    assert reason["text"] != whist_json(line, "--lang", "sv")["reasons"][0]["text"]
    assert (document["best"], reason["than"], reason["seat"], reason["card"]) == (
        "SQ",
        "SA",
        "E",
        "SK",
    )
    assert (reason["chance"], reason["gain"], reason["gain_otherwise"]) == (0.25, 2, 0)


def test_early_in_bridge_a_gain_in_some_layouts_is_said_to_be_with_all_cards_seen():
    # Only the queen wins this trick and keeps the ace, and only if West has the king.
    line = (
        "hint --game bridge --contract 7NT --declarer S --seat S --hand 32.AKQ.AKQ.AKQJT "
        "--dummy AQ.5432.5432.432 --played 'H9 H2 H6 HA S2 S4' --samples 100"
    )
    (reason,) = (each for each in whist_json(line)["reasons"] if each["kind"] == "layout")
    assert (reason["seeing"], reason["card"]) == (True, "SK")
    assert reason["text"].startswith("With all the cards seen, SQ gains over SA when West has SK")


def test_json_has_the_promised_keys_and_every_legal_card():
    document = whist_json(f"{SOUTH} --plain --samples 2")
    assert (document["samples"], document["exact"], document["method"]) == (2, False, "exact")
    assert document["best"] in document["cards"].keys() == {"DJ", "DT", "D7", "D5", "D3"}
    assert all(card.keys() >= {"tricks", "points", "error"} for card in document["cards"].values())
    assert len(document["whereabouts"]) == 52 - 13 - 1


def test_thirteen_top_cards_make_a_slam_in_every_layout():
    ace = whist_json(TOPS)["cards"]["SA"]
    assert ace.items() >= {"tricks": 13, "points": 7, "error": 0, "win": 1, "game": None}.items()
    assert "Every other card did just as well in every layout tried." in whist(TOPS).stdout


def test_a_plain_hint_that_solves_every_layout_agrees_with_minimax():
    position, view = random_game(1, 41)
    values = [
        minimax(Position(deal, position.leader, played=position.played))
        for deal in fitting_deals(position, view)
    ]
    line = f"{command_for(view)} --plain --samples 1000"
    for card, outlook in whist_json(line)["cards"].items():
        expected = mean(value[Card.parse(card)].of(view.seat.side) for value in values)
        assert outlook["tricks"] == pytest.approx(expected)
    text = whist(line).stdout
    assert f"all {len(values)} layouts that fit" in text
    assert "estimates" not in text


@pytest.mark.parametrize("score", ["6-12", "6\N{EN DASH}12", "6:12"])
def test_the_askers_own_score_comes_first(score):
    assert "The score is East-West 6, North-South 12" in whist(TOPS, "--score", score).stdout


def test_seven_points_win_the_game_from_six_but_not_from_five():
    six, five = (whist_json(TOPS, "--score", f"{ours}-12") for ours in (6, 5))
    assert six["aim"] == "game"
    assert six["cards"]["SA"]["game"] == 1
    assert five["cards"]["SA"]["game"] == pytest.approx(0.5)


def test_the_text_says_how_the_figures_were_found(advise):
    advise(0.5, 0.1, estimated=15)
    text = whist(SOUTH, "--details").stdout
    assert text.startswith("Spel bid by South, trick 1, South to play. Play ♦3.\n\n")
    assert rows(text)[-3:] == [
        "The figures are estimates, from 1,200 playouts of the rest of the hand.",
        "They suppose that nobody sees a hidden card, and that the others play as the computer "
        "expects.",
        "With all cards seen, 25 layouts were solved exactly and 15 by the estimator "
        "(effective number 31.5).",
    ]
    document = whist_json(SOUTH)
    assert (document["basis"]["kind"], document["plan"]) == ("playouts", None)
    assert document["basis"]["text"] == " ".join(rows(text)[-3:-1])


@pytest.mark.parametrize(("seeing", "is_noted"), [(1, True), (0.7, False), (0.2, False)])
def test_the_chance_with_all_cards_seen_is_beside_the_true_one_and_noted_if_clearly_higher(
    advise, seeing, is_noted
):
    advise(0.5, 0.1, seeing=seeing)
    text = whist(SOUTH).stdout
    assert f"♦3 7.00 +1.00 60% {seeing:.0%} advised" in rows(text)
    assert "all the cards seen, estimated from 40 layouts." in text
    assert ("The chance is 60%, and would be" in text) == is_noted
    assert bool(whist_json(SOUTH)["explanation"]["guess"]) == is_noted


def test_a_plain_hint_says_that_it_never_guesses_and_an_exact_one_that_nobody_peeks():
    line = (
        "hint --seat S --hand A.A..2 --unseen 432.5432.AK. --leader W --won 6-4 --bidder S "
        "--voids 'N: D, E: D' --played 'DA S2 H2' --samples 100"
    )
    plain, ours = whist(line, "--plain").stdout, whist(line).stdout
    assert "you and the others see all the cards, and never guess" in plain
    assert "All seen" not in plain
    assert "The figures are exact, over all 30 layouts" in ours
    assert "nobody sees a hidden card" in ours


def test_the_text_explains_from_the_numbers(advise):
    advise(0.5, 0.1)
    assert {
        "♦T ♦J 7.00 +0.50 0.20 60%",
        "On average ♦3 beats ♦T by 0.50 points (standard error 0.10).",
        "Likely holder West North East",
        "♦A <1% 25% 75%",
    } <= set(rows(whist(SOUTH, "--details").stdout))


def test_a_close_card_with_a_better_average_is_admitted(advise):
    advise(-0.03, 0.06)
    text = whist(SOUTH, "--details").stdout
    assert "The sample is too small to tell ♦3 from ♦T ♦J." in text
    assert "♦T is ahead by 0.03 points (standard error 0.06)" in text


@pytest.mark.parametrize(("gap", "error"), [(0.04, 0.01), (0.45, 0.01), (0.45, 0.3)])
def test_a_gap_to_a_better_card_is_given_and_never_called_little(advise, gap, error):
    advise(-gap, error)
    text = whist(SOUTH, "--details").stdout
    assert f"♦T is ahead by {gap} points" in text
    assert ("♦T ♦J averaged up to" in text) == (gap > 2 * error)
    assert "little" not in text


def test_with_a_score_the_gap_is_in_the_chance_of_game(advise):
    advise(0.042, 0.01, game=0.7)
    text = whist(SOUTH, "--score", "11-9", "--details").stdout
    assert "♦3 beats ♦T by 4.2 percentage points (standard error 1.0)" in text
    assert "Win game" in text


@pytest.mark.parametrize(
    ("samples", "estimated", "method"),
    [(9, 0, "exact"), (9, 4, "mixed"), (9, 9, "estimator"), (0, 0, "playouts")],
)
def test_json_names_the_method(advise, samples, estimated, method):
    advise(0.5, 0.1, samples=samples, estimated=estimated)
    assert whist_json(SOUTH)["method"] == method


def test_a_known_void_is_mentioned():
    line = "hint --seat E --hand AK8.643.A9842.65 --bids D2 --played 'SA S2 H2 S3' --samples 1"
    assert "West has no spades." in whist(line).stdout
    assert whist_json(line)["explanation"]["voids"] == {"W": ["S"]}


@pytest.mark.parametrize(
    ("bids", "cards"), [("--bidder S", ["DA", "DK"]), ("--mode nollspel", ["D2", "D6"])]
)
def test_the_key_cards_are_the_highest_missing_in_spel_and_the_lowest_in_nollspel(
    advise, bids, cards
):
    advise(0.5, 0.1)
    document = whist_json(f"hint --seat S --hand J94.K72.JT753.A2 --played D4 {bids}")
    assert document["explanation"]["key_cards"] == cards


def test_the_seed_alone_decides_the_layouts():
    line = f"{command_for(random_game(2, 28)[1])} --samples 20"
    first, again, other = (
        whist_json(line, "--seed", seed, "--threads", threads)
        for seed, threads in ("11", "12", "21")
    )
    assert first == again != other


def test_a_time_too_short_for_one_plain_layout_gets_status_124():
    result = whist(f"{SOUTH} --plain --time 1e-9 --json")
    assert (result.exit_code, result.stdout) == (124, "")
    assert "no layout was solved" in result.stderr


def test_otherwise_there_is_always_an_answer(monkeypatch):
    assert whist_json(f"{SOUTH} --time 1e-9")["best"]
    monkeypatch.setattr("whistsolver.cli.commands.hint.DEFAULT_SECONDS", 1e-9)
    assert whist_json(f"{SOUTH} --plain")["samples"] == 1


@pytest.mark.parametrize("has_advice", [True, False])
def test_ctrl_c_reports_the_advice_so_far(monkeypatch, has_advice):
    def interrupted(view, **_):
        raise HintInterrupted(advise_card(view, samples=2) if has_advice else None)

    monkeypatch.setattr("whistsolver.cli.commands.hint.advise_card", interrupted)
    result = whist(f"{SOUTH} --json")
    assert result.exit_code == 130
    assert '"stopped": "interrupt"' in result.stdout if has_advice else not result.stdout


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("--time 1 --samples 5", "not both"),
        ("--samples 0", "--samples"),
        ("--time inf", "--time"),
        ("--score 11", "your side's points, then theirs"),
        ("--score 13-2", "0 to 12"),
        ("--bids black", "South's bid is missing"),
        ("--played DJ", "trick 1: East plays DJ, but South holds that card"),
        ("--played ''", "it is East's turn"),
    ],
)
def test_bad_input_gets_status_2_and_a_message(change, message):
    assert message in refusal(f"{SOUTH} --json {change}")
