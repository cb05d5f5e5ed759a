from dataclasses import replace
from random import Random

import pytest

from whistsolver import Card, Deal, Hand, Seat, WhistError
from whistsolver.analysis import BidView, SeatView, player_named
from whistsolver.analysis.arena.table import Chair, play_hand
from whistsolver.analysis.players.players import BUILT_IN, SearchPlayer, Thinking, has_choice
from whistsolver.games import game_named
from whistsolver.search.habits import Signals

CONTRACTS = {
    "spel": game_named().contract("N", mode="spel", bidder="E"),
    "nollspel": game_named().contract("N", mode="nollspel"),
    "trumps": game_named("classic", "honours").contract("N", trump="H"),
}


def south(hand, played="", dealer="E", mode="spel", trump=None):
    game = game_named("classic" if trump else "swedish")
    bidder = "S" if mode == "spel" and not trump else None
    contract = game.contract(dealer, mode=mode, bidder=bidder, trump=trump)
    return SeatView(Seat.SOUTH, Hand.parse(hand), contract, tuple(map(Card.parse, played.split())))


class Replay:
    """Plays a record, but for one card, which it leaves to a player before it stops the hand."""

    class Done(BaseException):
        pass

    def __init__(self, record, player):
        self.record, self.player = record, player

    def play(self, view):
        if len(view.played) < len(self.record):
            return self.record[len(view.played)]
        raise self.Done(self.player.play(view))


def card_after(record, deal, contract, name):
    chair = Chair(name, Replay(record, player_named(name, samples=2, seed=5)))
    with pytest.raises(Replay.Done) as done:
        play_hand(deal, contract, dict.fromkeys(Seat, chair))
    return done.value.args[0]


def with_hidden_cards_moved(deal, contract, record, generator):
    """Swap unplayed cards between the other hands, keeping each swap that the record allows."""
    seat = contract.position(deal, record).to_play
    for _ in range(30):
        hands = {other: deal[other] for other in Seat}
        pair = generator.sample([other for other in Seat if other is not seat], 2)
        swap = Hand.of(generator.choice(list(hands[s] - Hand.of(record))) for s in pair)
        for other in pair:
            hands[other] = Hand(hands[other].bits ^ swap.bits)
        try:
            contract.position(Deal(*hands.values()), record)
        except WhistError:
            continue
        deal = Deal(*hands.values())
    return deal


@pytest.mark.parametrize("kind", CONTRACTS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_moving_hidden_cards_never_changes_a_players_card(name, kind):
    contract, generator = CONTRACTS[kind], Random(kind)
    deal = Deal.random(generator)
    whole = play_hand(deal, contract, dict.fromkeys(Seat, Chair("", player_named("random"))))
    for length in (12, 21, 24, 30):
        record = whole[:length]
        moved = with_hidden_cards_moved(deal, contract, record, generator)
        assert moved != deal
        assert card_after(record, moved, contract, name) == card_after(record, deal, contract, name)


def test_a_seeded_card_does_not_depend_on_what_was_asked_before():
    views = [south(str(Deal.random(seed).south)) for seed in range(12)]
    one, other = player_named("random", seed=1), player_named("random", seed=1)
    cards = [one.play(view) for view in views]
    assert cards == [other.play(view) for view in reversed(views)][::-1]
    assert cards != [player_named("random", seed=2).play(view) for view in views]


@pytest.mark.parametrize(
    ("spades", "played", "choice"),
    [("QJT", "S2", False), ("KJT", "S2", True), ("KJT", "SQ", True)],
)
def test_touching_cards_are_no_choice(spades, played, choice):
    assert has_choice(south(f"{spades}.5432.432.432", played, dealer="N")) is choice


def test_cards_touch_once_those_between_them_are_gone():
    assert not has_choice(south("KJ3.5432.432.432", "SA S3 SQ S2 S4", dealer="N"))


@pytest.mark.parametrize(
    ("hand", "is_red"),
    [("AK3.AK4.8432.432", True), ("AKQ8432.K4.32.32", True), ("Q32.J432.K32.432", False)],
)
def test_the_rule_of_thumb_shows_red_on_aces_kings_or_a_long_suit(hand, is_red):
    shown = player_named("rule-of-thumb").bid(BidView.from_text(seat="S", hand=hand))
    assert shown.suit.is_red is is_red


@pytest.mark.parametrize(
    ("view", "card"),
    [
        pytest.param(south("K32.Q9753.432.32"), "H5", id="fourth best of the long suit"),
        pytest.param(south("K32.KQJ53.432.32"), "HK", id="top of a sequence"),
        pytest.param(south("K83.Q975.432.432", "S5", "N"), "S3", id="second hand low"),
        pytest.param(south("K83.Q975.432.432", "S5 S2", "W"), "SK", id="third hand high"),
        pytest.param(south("K83.Q975.432.432", "S5 S2 S6", "S"), "S8", id="win cheaply"),
        pytest.param(south("A8.Q9753.432.432", "S5 S2 SA S3", "W"), "S8", id="return partner's"),
        pytest.param(south(".Q9753.5432.5432", "SA", "N", trump="H"), "H3", id="ruff"),
        pytest.param(south(".Q9753.6543.5432", "SA S2", "W", trump="H"), "C2", id="spare a trump"),
        pytest.param(south("K83.Q975.432.432", "S9", "N", "nollspel"), "S8", id="duck"),
        pytest.param(south("K87.Q975.432.432", "S5 S2 S6", "S", "nollspel"), "SK", id="shed"),
        pytest.param(south(".AK.765432.65432", "S9", "N", "nollspel"), "HA", id="discard high"),
    ],
)
def test_the_rule_of_thumb_follows_the_maxims(view, card):
    assert str(player_named("rule-of-thumb").play(view)) == card


@pytest.mark.parametrize("name", sorted(BUILT_IN.keys() - {"random"}))
@pytest.mark.parametrize(
    ("ending", "card"),
    [
        ({"hand": "KQJ...", "unseen": "A32.432.432.", "leader": "S"}, "SK"),
        ({"hand": "AKQ...", "unseen": "432.432.432.", "leader": "S"}, "SK"),
        ({"hand": "KQJ...", "unseen": "A32.432.432.", "leader": "E", "played": "S2"}, "SJ"),
        ({"hand": "876...", "unseen": "A32.432.432.", "leader": "S", "mode": "nollspel"}, "S8"),
    ],
)
def test_touching_cards_of_an_ending_are_played_by_the_habits(name, ending, card):
    view = SeatView.from_text(seat="S", won="5-5", **ending)
    assert str(player_named(name, samples=2).play(view)) == card


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_player_chooses_a_legal_card_in_an_ending(name):
    view = SeatView.from_text(
        seat="S", hand="AQ.3..", unseen="K4.AK.QJ.765", leader="S", won="5-5", played=""
    )
    assert player_named(name, samples=2).play(view) in view.legal_cards


@pytest.mark.parametrize("name", ["rule-of-thumb", "club", "policy"])
@pytest.mark.parametrize(
    ("spades", "cards"), [("Q72", ["S2", "S7", "S2"]), ("742", ["S2", "S2", "S7"])]
)
def test_the_agreed_signal_is_played_on_partners_ace(name, spades, cards):
    view = south(f"{spades}.Q975.432.432", "SA S3", "W")
    agreed = [Signals.NONE, Signals.HIGH, Signals.LOW]
    assert [str(player_named(name).play(replace(view, signals=s))) for s in agreed] == cards


def test_what_the_progress_report_raises_ends_the_thinking():
    def stop(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        SearchPlayer(Thinking(samples=2, on_progress=stop)).play(south("K32.Q9753.432.32"))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("best", "Use one of: random, rule-of-thumb, policy, plain, ours, club"),
        (" All-Seeing", "cheats by looking at all four hands"),
        ("whistsolver.analysis.arena.all_seeing:AllSeeingPlayer", "Cannot load"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("json:Bot", "has no attribute 'Bot'"),
        ("bots/my.py:Bot", "Name a module, not a file"),
        ("math:pi", "Name a class, or a function"),
        ("json:JSONDecoder", r"no method bid\(view\)"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_explained(name, message, monkeypatch):
    monkeypatch.syspath_prepend(".")  # So that the path is put back afterwards.
    with pytest.raises(WhistError, match=message):
        player_named(name)
