import pickle
from itertools import product
from random import Random

import pytest

from whistsolver import Seat, Side, Tricks, WhistError
from whistsolver.games import Contract, ScoreSheet, game_named
from whistsolver.games.bids import spoken
from whistsolver.language import Reader

RULES = {
    "swedish": [
        ("", "game-to=7"),
        ("", "spel-lead=bidders-right", "spel-lead=bidders-left"),
        ("", "spel-colour=black"),
        ("", "defeat-rate=1"),
    ],
    "classic": [
        ("", "game-to=5", "game-to=7", "game-to=10"),
        ("", "book=8"),
        ("", "honours=yes"),
    ],
}
EVERY_GAME = [(name, " ".join(rules)) for name in RULES for rules in product(*RULES[name])]


def random_hand(game, dealer, generator):
    """Deal, bid and play at random, through the interface alone."""
    deal, turn_up = game.deal(dealer, generator)
    bids = [turn_up] if turn_up else []
    while seat := game.to_bid(dealer, bids):
        red = generator.choice(game.legal_bids(deal[seat], bids)) == "red"
        bids.append(generator.choice([card for card in deal[seat] if card.suit.is_red == red]))
    contract = game.contract(dealer, bids, deal)
    position = contract.position(deal)
    while not position.is_over:
        position = position.play(generator.choice(list(position.legal_cards)))
    return contract, position


@pytest.mark.parametrize(("name", "rules"), EVERY_GAME)
def test_a_random_match_keeps_the_rules_and_its_tags_read_back(name, rules):
    game, generator = game_named(name, rules), Random(name + rules)
    sheet, dealer, total, games = ScoreSheet(game), Seat.NORTH, [0, 0], [0, 0]
    while max(games) < (2 if name == "classic" else 1):
        assert sheet.winner is None
        contract, end = random_hand(game, dealer, generator)
        assert dealer is Seat.NORTH.after(len(sheet.entries))
        assert all(shown.card in end.deal[shown.seat] for shown in contract.shown)
        tags = contract.tags
        reread = game_named(tags["Game"], tags.get("Rules", ""))
        assert reread.contract_from_tags(tags, end.deal) == contract
        sheet, dealer = sheet.add(contract, end.tricks_won), game.next_dealer(dealer)
        score = sheet.entries[-1].score
        assert "honours" in rules or min(score) == 0
        assert "book=8" in rules or max(score) > 0
        total = [total[0] + score.ns, total[1] + score.ew]
        assert min(total) < game.game_to
        if max(total) >= game.game_to:
            games[total.index(max(total))] += 1
            total = [0, 0]
        assert (sheet.standing, sheet.games_won) == (tuple(total), tuple(games))
    assert sheet.winner is (Side.NS if games[0] > games[1] else Side.EW)
    with pytest.raises(WhistError, match="The match is over"):
        sheet.add(contract, end.tricks_won)


def test_only_rules_that_differ_from_the_default_are_written():
    assert game_named("swedish", "Game-To = 13; defeat-rate=2").tags == {"Game": "swedish"}
    assert game_named("Minnesota", "spel-colour=red").tags == {
        "Game": "swedish",
        "Rules": "spel-lead=bidders-right",
    }


def test_a_sheet_keeps_to_one_game():
    with pytest.raises(WhistError, match="differ"):
        ScoreSheet(game_named("classic")).add(game_named().contract("N", "red"), Tricks(7, 6))


@pytest.mark.parametrize(
    ("name", "rules", "message"),
    [
        ("poker", "", "'poker' is not a game"),
        ("swedish", "honours", "'honours' is not a house rule of Swedish whist"),
        ("classic", "minnesota", "'minnesota' is not a house rule of classic whist"),
        ("classic", "book=7", "book is 6 or 8, not '7'"),
        ("swedish", "game-to=0", "a number from 1"),
        ("swedish", "game-to=²", "a number from 1"),
        ("swedish", "game-to=" + "9" * 5000, "a number from 1"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unknown_game_or_rule_is_refused(name, rules, message):
    with pytest.raises(WhistError, match=message):
        game_named(name, rules)


def test_a_contract_with_only_a_string_is_put_into_words():
    members = dict.fromkeys(Contract.__abstractmethods__) | {"__str__": lambda _: "Misère"}
    assert Reader("sv").write(type("Misere", (Contract,), members)()) == "Misère"


@pytest.mark.parametrize("typed", ["4HX", "4hjX"])
def test_a_bridge_bid_is_read_as_a_swede_is_shown_it(typed):
    contract = game_named("bridge").contract(contract=typed, bidder="S")
    assert str(contract) == "4HX by South"
    assert Reader("sv").write(spoken(contract.name)) == "4hjX"
    (remark,) = pickle.loads(pickle.dumps(contract.remarks(Tricks(8, 5))))
    assert (remark, remark.kind, remark.number) == ("down 2", "down", 2)
