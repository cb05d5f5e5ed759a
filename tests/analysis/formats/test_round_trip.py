"""A random board, in every form that we write, comes back the same, or the loss is told."""

from collections import defaultdict
from dataclasses import replace

import pytest

from tests.analysis.formats.random_boards import declared_boards, random_boards, stated_boards
from tests.analysis.formats.samples import BRIDGE, BRIDGE_PLAY, DEAL, LIN, boards, play_of, written
from tests.cli.running import whist
from whistsolver import Mode, Seat, WhistError
from whistsolver.analysis.formats import lin_text

BOARDS = {
    "stated": list(stated_boards(80)),
    "whist": list(random_boards(40)),
    "declared": [board for _, board in declared_boards(40)],
}
every_kind = pytest.mark.parametrize("kind", BOARDS)


def terms(board):
    """What a board means, with the defaults filled in."""
    contract, dealer = board.contract, board.dealer or Seat.NORTH
    is_played = contract is not None and contract.is_played
    vulnerable = getattr(board.game, "vulnerable", None)
    return {
        "deal": board.deal,
        "dealer": dealer,
        "vulnerable": vulnerable.value if vulnerable else board.tags.get("Vulnerable", "None"),
        "mode": contract.mode if is_played else board.mode or Mode.SPEL,
        "leader": board.leader or (contract.leader if is_played else None),
        "trump": contract.trump if is_played else board.trump,
        "played": board.played,
        "contract": contract and (contract.game, contract.bids_text),
    }


def check_told(before, after, told, excuses):
    """Returns the terms that changed, each of which needs one of its `excuses` in what was told."""
    changed = [key for key, value in terms(before).items() if terms(after)[key] != value]
    for key in changed:
        assert any(words in told for words in excuses.get(key, [])), (before.number, key)
    return changed


def shown(kind, options):
    result = whist(f"show - {options}", stdin=written(BOARDS[kind]))
    assert (result.exit_code, result.stderr) == (0, "")
    return boards(result.stdout)


def as_lin(originals):
    told = defaultdict(str)

    def note(board, loss):
        told[board.number] += str(loss)

    return "".join(lin_text(originals, note)), told


@every_kind
def test_pbn_holds_everything(kind):
    found = boards(text := written(BOARDS[kind]))
    assert [(each.error, each.notes) for each in found] == [(None, ())] * len(BOARDS[kind])
    assert list(map(terms, found)) == list(map(terms, BOARDS[kind]))
    assert written(found) == text


@every_kind
def test_json_holds_everything(kind):
    found = shown(kind, "--json")
    assert [(each.error, each.notes) for each in found] == [(None, ())] * len(BOARDS[kind])
    assert list(map(terms, found)) == list(map(terms, BOARDS[kind]))


@every_kind
@pytest.mark.parametrize("lang", ["en", "sv"])
def test_a_diagram_holds_a_board_or_reading_it_says_what_is_left(kind, lang):
    excuses = {"played": ["play"], "contract": ["auction", "bids", "rules"]}
    for before, after in zip(BOARDS[kind], shown(kind, f"--lang {lang}"), strict=True):
        assert after.error is None
        check_told(before, after, " ".join(map(str, after.notes)), excuses)


# The words of the warnings that excuse a difference in each term.
EXCUSES = {
    "mode": ["nollspel"],
    "leader": ["only the deal"],
    "trump": ["only the deal", "trumps without the leader"],
    "played": ["only the deal"],
    "contract": ["only bridge", "a bid of one"],
}


@every_kind
def test_lin_holds_a_board_or_says_what_it_cannot(kind):
    text, told = as_lin(BOARDS[kind])
    for before, after in zip(BOARDS[kind], boards(text), strict=True):
        assert (after.error, after.number) == (None, before.number)
        changed = check_told(before, after, told[before.number], EXCUSES)
        assert bool(changed) == bool(told[before.number])
        if before.game and before.game.name == "bridge":
            assert not changed


@every_kind
def test_endplay_finds_the_same_cards_in_our_lin(kind):
    lin = pytest.importorskip("endplay.parsers.lin")
    # It reads neither an ending nor a trick that is left unfinished.
    whole = [
        replace(board, played=board.played[: len(board.played) // 4 * 4])
        for board in BOARDS[kind]
        if len(board.deal.north) == 13
    ]
    for ours, theirs in zip(whole, lin.loads(as_lin(whole)[0]), strict=True):
        assert (theirs.deal.to_pbn(), theirs.board_num) == (str(ours.deal), int(ours.number))
        assert theirs.dealer.abbr == str(ours.dealer or Seat.NORTH)
        if not (ours.game and ours.game.is_solo) and (leader := terms(ours)["leader"]):
            assert ["SHDC"[c.suit] + c.rank.abbr for c in theirs.play] == play_of(ours).split()
            assert theirs.deal.first.abbr == str(leader)
            assert "SHDCN"[theirs.deal.trump] == str(terms(ours)["trump"] or "N")


@pytest.mark.parametrize(
    "line",
    ["solve -", "solve - --lang sv", "solve - --json", "batch -", "batch - --format csv"],
)
def test_an_answer_holds_its_question(line):
    originals = list(stated_boards(25, sizes=(2, 3, 4)))
    result = whist(line, "--threads", 1, stdin=written(originals))
    assert result.exit_code == 0, result.stderr
    for before, after in zip(originals, boards(result.stdout), strict=True):
        wanted = terms(before) | {"leader": before.leader or terms(before)["dealer"].left}
        asked = ("deal", "mode", "leader", "trump")
        assert [terms(after)[key] for key in asked] == [wanted[key] for key in asked]


@pytest.mark.parametrize("text", [LIN, BRIDGE])
def test_lin_keeps_the_explanations_and_the_claim(text):
    (after,) = boards("".join(lin_text(boards(text))))
    assert (str(after.contract), after.result, play_of(after)) == ("4HX by North", 9, BRIDGE_PLAY)
    assert after.sections["Auction"].notes == ("1:four or more",)
    assert after.sections["Auction"].rows[0].startswith("1H =1=")


@pytest.mark.parametrize("dealer", Seat)
@pytest.mark.parametrize("contract", ["3NT", "4HX", "7CXX"])
def test_a_contract_with_no_auction_gets_one_that_ends_in_it(dealer, contract):
    tags = f'[Dealer "{dealer}"][Deal "{DEAL}"][Contract "{contract}"][Declarer "S"][Result "7"]'
    text, told = as_lin(boards(tags))
    (after,) = boards(text)
    assert (str(after.contract), after.result) == (f"{contract} by South", 7)
    assert "made up" in told["1"]


def test_names_and_numbers_cannot_break_lin():
    (board,) = boards(BRIDGE)
    names = {"South": "Ek, Åsa", "West": "a|pc|SA|\nb", "East": "Bo"}
    text, told = as_lin([replace(board, number="5b", tags=names)])
    (after,) = boards(text)
    assert [after.tags.get(name) for name in names] == ["Ek  Åsa", "a pc SA  b", "Bo"]
    assert (after.number, play_of(after)) == ("1", BRIDGE_PLAY)
    assert "no comma" in told["5b"]
    assert "plain numbers" in told["5b"]


def test_a_loss_that_nobody_listens_for_is_an_error():
    with pytest.raises(WhistError, match="board '1': LIN holds only bridge"):
        list(lin_text(BOARDS["whist"]))


@pytest.mark.parametrize("last", ["T98...", "-"])
@pytest.mark.parametrize("write", [written, lambda found: "".join(lin_text(found))])
def test_an_x_stays_an_x(write, last):
    whole = "N:Qxx.AJxx.K.KQJTx AKx.xxx.Axxxx.xx Jxx.Kxx.JTxxx.Ax -"
    (before,) = boards(whole if last == "-" else f"N:Axx... Kxx... QJx... {last}")
    (after,) = boards(write([before]))
    assert before.small_cards
    assert (after.deal, after.small_cards) == (before.deal, before.small_cards)
