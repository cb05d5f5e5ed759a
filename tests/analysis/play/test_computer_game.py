import io
from dataclasses import replace
from itertools import islice

import pytest

from tests.computer_games import first, moments, quick_computer, start  # noqa: F401
from tests.paths import DATA
from whistsolver import IllegalPlayError, Seat, Side, WhistError
from whistsolver.analysis.play import moves as moves
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Level, Phase
from whistsolver.analysis.play.saved_game import SavedGameError, read_computer_game, saved_text
from whistsolver.games import game_named

SAMPLE = DATA / "saved-game-format-1.pbn"


def reread(text):
    return read_computer_game(io.BytesIO(text.encode()))


def test_a_swedish_game_ends_at_the_first_hand_that_brings_a_side_to_seven():
    *_, end = moments(start(rules="game-to=7"))
    total = dict.fromkeys(Side, 0)
    for number, hand in enumerate(end.rounds):
        assert max(total.values()) < 7
        assert hand.dealer is end.rounds[0].dealer.after(number)
        won, last = hand.position.tricks_won, hand.contract.shown[-1]
        most = max(Side, key=won.of)
        if not last.card.suit.is_red:
            total[most.other] += 7 - won.of(most.other)
        else:
            total[most] += (won.of(most) - 6) * (1 if last.seat.side is most else 2)
    assert end.standing == tuple(total.values())
    assert total[end.sheet.winner] >= 7
    with pytest.raises(WhistError, match="The game is over"):
        end.next_hand()


def test_a_rubber_ends_when_a_side_has_won_two_games():
    *_, end = moments(start("classic", "game-to=2"))
    points, games = dict.fromkeys(Side, 0), dict.fromkeys(Side, 0)
    for hand in end.rounds:
        assert max(games.values()) < 2
        (turn_up,) = hand.contract.shown
        assert turn_up.card in hand.deal[hand.dealer]
        assert hand.position.trump is turn_up.card.suit
        most = max(Side, key=hand.position.tricks_won.of)
        points[most] += hand.position.tricks_won.of(most) - 6
        if points[most] >= 2:
            points, games[most] = dict.fromkeys(Side, 0), games[most] + 1
    assert end.sheet.games_won == tuple(games.values())
    assert games[end.sheet.winner] == 2


def test_honours_are_scored_but_no_player_is_told_of_them():
    def all_four(computer_game):
        hand = computer_game.round
        return not hand.contract.honour_cards - hand.deal.north - hand.deal.south

    dealt = next(filter(all_four, (start("classic", "honours game-to=20", n) for n in range(99))))
    assert dealt.seat_view(Seat.WEST).contract.honours == (0, 0)
    end = first(dealt, lambda moment: moment.round.is_over)
    assert end.standing.ns == 4 + max(end.round.position.tricks_won.ns - 6, 0)


@pytest.mark.parametrize(("game", "rules"), [("minnesota", "game-to=5"), ("classic", "game-to=1")])
def test_a_game_saved_in_any_phase_opens_as_it_was(game, rules):
    phases = set()
    for computer_game in moments(start(game, rules)):
        if len(computer_game.round.played) in (0, 1, 4, 51, 52):
            phases.add(computer_game.phase)
            assert reread(saved_text(computer_game)) == computer_game
    assert phases | {Phase.BID} == set(Phase)


def test_the_sample_saved_game_opens_whole():
    text = SAMPLE.read_text(encoding="utf-8")
    computer_game = reread(text)
    assert (computer_game.level, computer_game.seed, computer_game.game.game_to) == (
        Level.EASY,
        1,
        21,
    )
    assert [len(hand.played) for hand in computer_game.rounds] == [52, 6]
    assert saved_text(computer_game) == text
    # A seed must go on giving the same deals, or a resumed game would change.
    assert start(seed=1).round.deal == computer_game.rounds[0].deal


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: "", "not a saved game"),
        (lambda text: "\0\1\2", "not a saved game"),
        (lambda text: text.replace("[Seed", "[Weed"), "not a saved game"),
        (lambda text: text.replace('[Seed "', '[Seed "x'), "whole number"),
        (lambda text: text.replace("easy", "brutal"), "not a level"),
        (lambda text: text.replace('Format "1"', 'Format "2"'), "Upgrade"),
        (lambda text: text.replace("game-to=21", "game-to=20", 1), "house rules differ"),
        (lambda text: text.replace("game-to=21", "game-to=1"), "after the game was won"),
        (lambda text: text.replace("[Bids", "[Buds"), "Bids tag is missing"),
        (lambda text: text.partition("\n\n")[0], "54 moves, but its Moves tag says 62"),
    ],
)
def test_a_damaged_file_is_refused(damage, message):
    with pytest.raises(SavedGameError, match=message):
        reread(damage(SAMPLE.read_text(encoding="utf-8")))


def test_deals_and_the_first_dealer_vary_unless_a_seed_is_given():
    one, other = (ComputerGame.start(game_named(), Level.EASY) for _ in range(2))
    assert one.round.deal != other.round.deal
    assert {start(seed=seed).round.dealer for seed in range(30)} == set(Seat)


def test_the_picks_after_the_first_red_card_are_not_kept():
    computer_game = start()
    deal, opener = computer_game.round.deal, computer_game.round.dealer.left
    picks = {seat: next(card for card in deal[seat] if card.suit.is_red) for seat in Seat}
    assert computer_game.bid(picks).round.contract.bids_text == str(picks[opener])


def test_a_card_not_held_is_refused_without_naming_its_holder():
    for computer_game in (
        start(),
        first(start(), lambda at: at.round.played and at.to_act is HUMAN),
    ):
        card = next(iter(computer_game.round.held(Seat.NORTH)))
        with pytest.raises(IllegalPlayError, match=f"^South does not hold {card}.$"):
            moves.human_move(computer_game, card)


def test_undo_goes_back_through_every_choice_and_into_the_hand_before():
    *earlier, computer_game = islice(moments(start(rules="game-to=21")), 62)
    for choice in reversed([moment for moment in earlier if len(moment.legal_cards) > 1]):
        computer_game = computer_game.undo()
        assert computer_game == choice
    with pytest.raises(WhistError, match="nothing to undo"):
        computer_game.undo()


def test_players_know_the_score_only_within_a_hundred_points_of_game():
    assert start(rules="game-to=100").bid_view(HUMAN).score == (0, 0)
    far = first(start(rules="game-to=101"), lambda at: len(at.round.played) == 44)
    assert far.seat_view(HUMAN).score is None
    assert first(replace(far, level=Level.HARD), lambda at: at.round.is_over)


def test_the_computer_plays_through_its_player_within_the_callers_limits(monkeypatch):
    asked = []

    def play(player, view):
        asked.append(player.thinking)
        return list(view.legal_cards)[-1]

    before = first(start(level="hard"), moves.needs_search)
    monkeypatch.setattr(moves.SearchPlayer, "play", play)
    after = moves.advance(before, 2, 17, print)
    assert after.round.played[-1] == list(before.seat_view(before.to_act).legal_cards)[-1]
    assert [(each.threads, each.memory_mb, each.on_progress) for each in asked] == [(2, 17, print)]


def test_the_caller_can_stop_the_computers_thinking():
    def stop(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        moves.advance(first(start(level="hard"), moves.needs_search), on_progress=stop)
