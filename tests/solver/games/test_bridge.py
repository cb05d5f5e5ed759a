from itertools import product

import pytest

from tests.oracles import TRUMPS, dds_table_and_pars
from whistsolver import Deal, Seat, Side, Solver, Tricks, WhistError
from whistsolver.games import ScoreSheet, game_named

BRIDGE = game_named("bridge")
VULNERABILITIES = ("none", "ns", "ew", "both")


@pytest.mark.parametrize(
    ("bids", "contract", "leader"),
    [
        ("1H Pass 2H Pass 4H X Pass Pass Pass", "4HX by North", "E"),
        ("p 1c p 1n p 3n ap", "3NT by West", "N"),
        ("1♠-2♥-2♠-3♥-Dbl-Rdbl-AP", "3HXX by East", "S"),
        ("1C X Pass 2C Pass 3C AP", "3C by West", "N"),
        ("1 NT \u2013 (Pass) - 2C! (X) 3 nt; All pass", "3NT by North", "E"),
        ("Pass Pass Pass 1S X 2S AP", "2S by West", "N"),
    ],
)
def test_the_declarer_is_the_first_of_the_side_to_name_the_strain(bids, contract, leader):
    found = BRIDGE.contract("N", bids)
    assert (str(found), str(found.leader), found.dummy) == (contract, leader, found.bidder.partner)
    assert BRIDGE.contract("N", found.bids_text) == found


@pytest.mark.parametrize("given", [{"bids": "p p p p"}, {"bids": "AP"}, {"contract": "Pass"}])
def test_a_deal_that_is_passed_out_scores_nothing(given):
    contract = BRIDGE.contract(**given)
    assert (contract.is_played, contract.score(Tricks(9, 4))) == (False, (0, 0))


@pytest.mark.parametrize(
    ("bids", "given", "message"),
    [
        ("1S 1H", {}, "call 2: East calls 1H, but a bid must be higher than the last one, 1S"),
        ("X", {}, "nothing to double"),
        ("1S Pass X", {}, "South calls X, but only an opponent's bid may be doubled"),
        ("1S X Pass X", {}, "doubled only once"),
        ("1S Pass XX", {}, "only an opponent's double may be redoubled"),
        ("1S X Pass XX", {}, "only an opponent's double may be redoubled"),
        ("1S AP 2S", {}, "call 5: 2S is called, but the auction has ended with three passes"),
        ("1S Pass", {}, "not over: South has yet to call"),
        ("8S", {}, "call 1: '8S' is not a call"),
        ("1S AP", {"contract": "2S"}, "ends in 1S, not '2S'"),
        ("1S Pass 2S AP", {"bidder": "S"}, "first of the side to name the strain"),
        ("", {"contract": "4H"}, "needs its declarer"),
        ("", {"contract": "4HXXX", "bidder": "S"}, "is not a contract"),
    ],
)
def test_an_illegal_auction_is_refused_with_its_rule(bids, given, message):
    with pytest.raises(WhistError, match=message):
        BRIDGE.contract("N", bids, **given)


@pytest.mark.parametrize("vulnerable", VULNERABILITIES)
def test_every_contract_and_result_scores_as_endplay_does(vulnerable):
    types = pytest.importorskip("endplay.types")
    *contracts, _ = game_named("bridge", f"vulnerable={vulnerable}").contracts(Seat.NORTH)
    assert len(contracts) == 35 * 3 * 4
    for contract, taken in product(contracts, range(14)):
        side = contract.bidder.side
        theirs = types.Contract(contract.name.replace("X", "") + str(contract.bidder))
        theirs.penalty = types.Penalty(2 ** contract.name.count("X"))
        theirs.result = taken - 6 - theirs.level
        tricks = Tricks(taken, 13 - taken) if side is Side.NS else Tricks(13 - taken, taken)
        assert contract.score(tricks).net(side) == theirs.score(types.Vul[vulnerable])


@pytest.mark.parametrize("seed", range(6))
def test_tables_and_par_agree_with_dds(seed):
    pytest.importorskip("endplay")
    deal, solver = Deal.random(seed), Solver()
    table, pars = dds_table_and_pars(deal)
    found = {trump: solver.by_leader(deal, trump=trump) for trump in TRUMPS}
    assert {(t, seat): found[t][seat.left].of(seat.side) for t, seat in table} == table
    for (dealer, vulnerable), score in pars.items():
        game = game_named("bridge", f"vulnerable={vulnerable}")
        par = game.par(dealer, lambda _, trump, leader: found[trump][leader])
        assert par.ns == score
        for contract in par.contracts:
            assert contract.score(found[contract.trump][contract.leader]).net(Side.NS) == score


@pytest.mark.parametrize(("dealer", "ns"), [("N", 90), ("E", -90), ("S", 90), ("W", -90)])
def test_where_both_sides_make_one_no_trump_the_first_to_bid_has_it(dealer, ns):
    def tricks_of(_, trump, leader):
        declarers = 3 if trump else 7
        return Tricks(*(declarers, 13 - declarers)[:: 1 if leader.side is Side.EW else -1])

    assert BRIDGE.par(Seat.parse(dealer), tricks_of).ns == ns


def test_vulnerability_is_a_tag_of_the_board_and_a_sheet_only_adds_up():
    sheet = ScoreSheet(BRIDGE)
    for word in ("None", "All"):
        tags = {"Contract": "4S", "Declarer": "N", "Vulnerable": word, "Dealer": "W"}
        contract = BRIDGE.contract_from_tags(tags)
        assert contract.tags == {"Game": "bridge", **tags}
        sheet = sheet.add(contract, Tricks(10, 3))
    assert (sheet.standing, sheet.winner) == ((420 + 620, 0), None)
