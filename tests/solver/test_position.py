import pickle
from random import Random

import pytest

from whistsolver import Deal, IllegalPlayError, Mode, NotationError, Position, Seat, Suit

DEAL = "N:AQ.2.. 43.3.. .4.A2. K6.5.."


def legal(position):
    return " ".join(map(str, position.legal_cards))


def test_the_leader_may_play_any_card():
    assert legal(Position.from_pbn(DEAL, "W")) == "SK S6 H5"


def test_a_player_must_follow_suit_if_able():
    assert legal(Position.from_pbn(DEAL, "W", played="S6")) == "SA SQ"


def test_a_player_who_is_void_may_play_any_card():
    assert legal(Position.from_pbn(DEAL, "W", played="S6 SQ S3")) == "H4 DA D2"


@pytest.mark.parametrize(
    ("trump", "last_card", "winner"),
    [(None, "DA", Seat.NORTH), ("D", "D2", Seat.SOUTH), ("H", "DA", Seat.NORTH)],
)
def test_the_highest_trump_wins_else_the_highest_of_the_suit_led(trump, last_card, winner):
    position = Position.from_pbn(DEAL, "W", trump=trump, played=["S6", "SQ", "S3", last_card])
    assert position.to_play is winner
    assert position.tricks_won == (1, 0)
    assert position.tricks_left == 2


@pytest.mark.parametrize(
    ("played", "message"),
    [
        ("S6 H2", r"trick 1: North plays H2 but still holds a spade \(SQ\)"),
        ("SA", "trick 1: West plays SA, but North holds that card"),
        ("C9", "West plays C9, which is not in this deal"),
        ("S6 SQ S3 D2 SQ", "trick 2: North plays SQ, which has already been played"),
        ("S6 SQ S3 D2 SA S4 DA SK H2 H3 H4 H5 SA", "the last trick is over"),
    ],
)
def test_an_illegal_card_is_refused_with_the_trick_and_the_seat(played, message):
    with pytest.raises(IllegalPlayError, match=message):
        Position.from_pbn(DEAL, "W", played=played)


def test_playing_a_card_leaves_the_old_position_as_it_was():
    before = Position.from_pbn(DEAL, "W")
    after = before.play("S6")
    assert (before.played, legal(before)) == ((), "SK S6 H5")
    assert {after, before} == {Position.from_pbn(DEAL, "W", played="S6"), before}
    with pytest.raises(AttributeError):
        before.leader = Seat.NORTH


@pytest.mark.parametrize("word", ["nollspel", "Noll", "pass"])
def test_nollspel_goes_by_the_players_names_for_it(word):
    assert Mode.parse(word) is Mode.NOLLSPEL


@pytest.mark.parametrize("setting", ["mode=grand", "trump=X", "leader=Q", "dealer=N"])
def test_an_unknown_setting_is_refused(setting):
    with pytest.raises(NotationError):
        Position.parse(f"{DEAL} {setting}")


@pytest.mark.parametrize("seed", range(8))
def test_every_position_of_a_random_hand_survives_text_and_pickle(seed):
    generator = Random(seed)
    settings = (generator.choice(list(kind)) for kind in (Seat, Mode, [None, *Suit]))
    position = Position(Deal.random(generator, cards=5), *settings)
    for _ in range(20):
        position = position.play(generator.choice(list(position.legal_cards)))
        for copy in (Position.parse(str(position)), pickle.loads(pickle.dumps(position))):
            assert copy == position
            assert copy.legal_cards == position.legal_cards
    assert position.is_over
    assert sum(position.tricks_won) == 5
