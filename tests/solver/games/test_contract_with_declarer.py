import pytest

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.analysis.solving.setup import Setup
from whistsolver.games import game_named


@pytest.mark.parametrize(
    ("game", "text", "bid", "declarer"),
    [
        ("bridge", "4HXN", "4HX", "N"),
        ("bridge", "3NTS", "3NT", "S"),
        ("bridge", "3nn", "3NT", "N"),
        ("bridge", "4SS", "4S", "S"),
        ("bridge", "6♦xx by West", "6DXX", "W"),
        ("bridge", "4hjÖ", "4H", "E"),
        ("batak", "7SW", "7S", "W"),
    ],
)
def test_a_contract_may_end_in_its_declarer(game, text, bid, declarer):
    contract = game_named(game).contract
    expected = contract(contract=bid, bidder=declarer)
    assert contract(contract=text) == contract(contract=text, bidder=declarer) == expected


@pytest.mark.parametrize(
    ("game", "text", "declarer", "message"),
    [
        ("bridge", "4HXN", "S", "'4HXN' is played by North, so South cannot be the declarer"),
        ("bridge", "3N", None, "needs its declarer"),
        ("bridge", "4HNS", None, "'4HNS' is not a contract"),
        ("batak", "7S", None, "needs the auction, or the declarer"),
    ],
)
def test_a_declarer_is_never_guessed(game, text, declarer, message):
    with pytest.raises(WhistError, match=message):
        game_named(game).contract(contract=text, bidder=declarer)


def test_the_contracts_declarer_overrules_the_records():
    bridge = game_named("bridge")
    record = Board(number="1", line=1, game=bridge, contract=bridge.contract(contract="3NTS"))
    assert Setup(contract_name="4HE").contract(Seat.NORTH, record=record).bidder is Seat.EAST
