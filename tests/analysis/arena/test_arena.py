import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from tests.oracles import best_of, dds
from tests.paths import DATA
from whistsolver import Card, Deal, Mode, Seat, WhistError
from whistsolver.analysis.arena.match import Entrant, Match
from whistsolver.analysis.arena.match_file import open_match
from whistsolver.analysis.arena.result import Margin
from whistsolver.analysis.arena.run import MatchInterrupted, play_match
from whistsolver.analysis.players.players import RandomPlayer
from whistsolver.games import game_named
from whistsolver.search.habits import Signals

SAMPLE = DATA / "arena-format-1.jsonl"
QUICK = Match("rule-of-thumb", "random", seed=1)


def deals_of(match, deals, workers=1, **options):
    """Each deal without its clocks, in order."""
    results = []
    play_match(match, deals, workers=workers, on_deal=results.append, **options)
    return sorted(result._replace(clocks=None) for result in results)


def ns_tricks(deal, leader, played):
    """By the rule book, without trumps."""
    cards, won = [Card.parse(word) for word in played.split()], 0
    for start in range(0, 52, 4):
        trick = cards[start : start + 4]
        assert deal.holder(trick[0]) is leader
        best = max((c for c in trick if c.suit is trick[0].suit), key=lambda card: card.rank)
        leader = deal.holder(best)
        won += leader in (Seat.NORTH, Seat.SOUTH)
    return won


def ns_points(bids, dealer, tricks):
    odd = tricks - 6 if tricks > 6 else tricks - 7
    if bids[-1][0] in "SC":
        return -odd
    ns_bid = dealer.after(len(bids)) in (Seat.NORTH, Seat.SOUTH)
    return odd if ns_bid == (tricks > 6) else 2 * odd


def test_each_deal_is_scored_by_the_rules_with_the_sides_swapped():
    results = deals_of(QUICK, 4)
    assert [(r.series, r.dealer) for r in results] == [
        (mode, dealer) for mode in ("nollspel", "spel") for dealer in "NESW"
    ]
    for result in results:
        deal, dealer = Deal.parse(result.deal), Seat.parse(result.dealer)
        bids = result.tables[0].bids.split()
        assert result.tables[1].bids.split() == bids
        assert (bids[-1][0] in "HD") == (result.series == "spel")
        first, second = (
            ns_points(bids, dealer, ns_tricks(deal, dealer.left, table.played))
            for table in result.tables
        )
        assert result.points == (first - second) / 2
    assert sum(result.points for result in results) > 0


@pytest.mark.parametrize(
    "match",
    [
        Match("random", "random"),
        Match("random", "random", bidding=True),
        Match("rule-of-thumb", "rule-of-thumb", game_named("classic", "honours")),
        Match("policy", "policy", game_named("minnesota")),
        Match("club+random", "club + random", signals=Signals.LOW),
        Match("policy+random", "policy+random", bidding=True),
    ],
)
def test_equal_players_tie_exactly(match):
    assert {result.points for result in deals_of(match, 2)} == {0}


def test_equal_search_players_tie_exactly():
    assert deals_of(Match("ours", "ours", mode=Mode.SPEL, samples=1), 1)[0].points == 0


def test_workers_do_not_change_the_result():
    match = Match("ours", "random", mode=Mode.SPEL, samples=1)
    assert deals_of(match, 2, workers=2) == deals_of(match, 2)


def test_any_executor_can_run_a_match():
    with ThreadPoolExecutor(2) as executor:
        assert deals_of(QUICK, 1, workers=2, executor=executor) == deals_of(QUICK, 1)


def test_only_hands_with_the_same_cards_shown_go_unplayed():
    results = deals_of(Match("policy", "rule-of-thumb", bidding=True, play_by="random"), 12)
    same = [result.tables[0].bids == result.tables[1].bids for result in results]
    assert set(same) == {True, False}
    assert same == [result.tables[0].ns_tricks is None for result in results]


def test_no_player_sees_two_hands_or_who_has_the_honours():
    class Spy:
        def __init__(self, thinking):
            self.player, self.hands = RandomPlayer(thinking), set()

        def play(self, view):
            self.hands.add(view.hand)
            assert len(self.hands) == 1
            assert view.contract.honours == (0, 0)
            return self.player.play(view)

    deals_of(Match(Entrant("spy", Spy), "random", game_named("classic", "honours")), 4)


class Lowest:
    def bid(self, view):
        return self.pick(view.hand)

    def play(self, view):
        return self.pick(view.legal_cards)

    def pick(self, cards):
        return list(cards)[-1]


class Highest(Lowest):
    def pick(self, cards):
        return next(iter(cards))


def test_the_first_of_a_pair_sits_north_and_then_east():
    match = Match(f"{__name__}:Highest+{__name__}:Lowest", f"{__name__}:Lowest", mode=Mode.SPEL)
    (result,) = deals_of(match, 1)
    for table, first in zip(result.tables, (Seat.NORTH, Seat.EAST), strict=True):
        position = match.game.contract("N", table.bids).position(Deal.parse(result.deal))
        for card in map(Card.parse, table.played.split()):
            player = Highest() if position.to_play is first else Lowest()
            assert card == player.pick(position.legal_cards)
            position = position.play(card)


def test_the_all_seeing_player_never_loses_a_trick_by_dds():
    pytest.importorskip("endplay")
    match = Match("all-seeing", "random+all-seeing", mode=Mode.SPEL)
    (result,) = deals_of(match, 1)
    for table, fair in zip(result.tables, (Seat.EAST, Seat.NORTH), strict=True):
        position = match.game.contract("N", table.bids).position(Deal.parse(result.deal))
        for card in map(Card.parse, table.played.split()):
            if position.to_play is not fair and len(position.played) < 48:
                values = dds(position)
                assert values[card] == best_of(position, values)
            position = position.play(card)


def test_every_seat_is_told_the_signals():
    told = set()

    class Spy(RandomPlayer):
        def play(self, view):
            told.add((view.seat, view.signals))
            return super().play(view)

    deals_of(Match(Entrant("spy", Spy), "random", signals=Signals.HIGH), 1)
    assert told == {(seat, Signals.HIGH) for seat in Seat}


@pytest.mark.parametrize(("there", "here"), [("low", "none"), ("none", "high")])
def test_a_file_with_other_signals_is_refused(tmp_path, there, here):
    path = tmp_path / "match.jsonl"
    play_match(replace(QUICK, signals=Signals(there)), 1, workers=1, out=path)
    with pytest.raises(WhistError, match=f'signals is "{there}" there and "{here}" here'):
        play_match(replace(QUICK, signals=Signals(here)), 1, workers=1, out=path)


@pytest.mark.parametrize(("name", "outdated"), [("rule-of-thumb", 4), ("random", 0)])
def test_deals_of_players_that_have_changed_stay_marked(tmp_path, name, outdated):
    path = tmp_path / "match.jsonl"
    path.write_text(SAMPLE.read_text().replace("rule-of-thumb", name))
    for _ in range(2):
        assert play_match(replace(QUICK, a=name), 3, workers=1, out=path).outdated == outdated


def test_the_interval_is_students():
    # The deviation is 1.5811, and the tables give 2.776 for 4 degrees of freedom, 2.262 for 9.
    assert Margin.of([1, 2, 3, 4, 5]).interval == pytest.approx((1.037, 4.963), abs=1e-3)
    assert Margin.of([3, -3] * 5).interval == pytest.approx((-2.262, 2.262), abs=1e-3)
    assert Margin.of([1]).interval is None


@pytest.mark.parametrize("keep", [20, -30, -1])
def test_a_torn_file_is_completed(tmp_path, keep):
    path = tmp_path / "match.jsonl"
    whole = deals_of(QUICK, 1, out=path)
    path.write_bytes(path.read_bytes()[:keep])
    assert deals_of(QUICK, 1, out=path) == whole
    assert len(list(map(json.loads, path.read_text().splitlines()))) == 3


def test_an_interrupted_match_reports_its_deals_and_can_be_extended(tmp_path):
    def stop(_):
        raise KeyboardInterrupt

    path = tmp_path / "match.jsonl"
    with pytest.raises(MatchInterrupted) as stopped:
        play_match(QUICK, 1, workers=1, out=path, on_deal=stop)
    assert [margin.deals for margin in stopped.value.result.margins.values()] == [1, 0]
    before = path.read_text()
    assert deals_of(QUICK, 2, out=path) == deals_of(QUICK, 2)
    assert path.read_text().startswith(before)
    assert len(path.read_text().splitlines()) == 5


def test_format_1_is_still_read(tmp_path):
    path = shutil.copy(SAMPLE, tmp_path)
    rows = list(map(json.loads, SAMPLE.read_text().splitlines()[1:]))
    margins = play_match(QUICK, 2, workers=1, out=path).margins
    for mode in ("spel", "nollspel"):
        points = [t["points"] for row in rows if row["series"] == mode for t in row["tables"]]
        assert margins[mode].points == sum(points) / 4
    assert Path(path).read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text.replace('"seed": 1', '"seed": 2'), "seed is 2 there and 1 here"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "reads only format 1"),
        (lambda text: text.replace('"tables"', '"chairs"', 1), "line 2"),
        (lambda _: "my notes", "not the file of a match"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, spoil, message):
    path, text = tmp_path / "match.jsonl", spoil(SAMPLE.read_text()[:-5])
    path.write_text(text)
    with pytest.raises(WhistError, match=message):
        play_match(QUICK, 2, workers=1, out=path)
    assert path.read_text() == text


def test_two_matches_cannot_share_a_file(tmp_path):
    pytest.importorskip("fcntl")
    path = tmp_path / "match.jsonl"
    with open_match(path, QUICK), pytest.raises(WhistError, match="Another match is writing"):
        play_match(QUICK, 1, out=path)


@pytest.mark.parametrize("name", ["nobody", "club+nobody"])
def test_a_wrong_name_makes_no_file(tmp_path, name):
    with pytest.raises(WhistError, match="not a player"):
        play_match(replace(QUICK, b=name), 1, out=tmp_path / "match.jsonl")
    assert not list(tmp_path.iterdir())
