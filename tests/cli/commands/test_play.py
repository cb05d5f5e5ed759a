import os
from dataclasses import replace
from itertools import islice

import pytest

from tests.cli.running import refusal, rows, whist, whist_json
from tests.computer_games import auction, first, moments, quick_computer, start  # noqa: F401
from whistsolver.analysis.play.computer_game import HUMAN, Phase
from whistsolver.analysis.play.saved_game import saved_text
from whistsolver.cli.play import dialogue as play_dialogue, files as play_files, views as play_views
from whistsolver.cli.play.files import GameFile, load
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.search.habits import Signals

NEW = "play --level easy --seed 1 --threads 1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(play_files.platformdirs, "user_data_path", lambda _: tmp_path / "data")
    return tmp_path / "data" / "terminal"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.pbn"


def resume(file, computer_game, typed, options=""):
    file.write_text(saved_text(computer_game), encoding="utf-8")
    return whist(f"play --threads 1 {options} --resume", file, stdin=typed)


def following():
    """South must follow suit, has a choice, and holds other suits."""
    return first(start(), lambda at: 1 < len(at.legal_cards) < len(at.round.held(HUMAN)))


def test_a_whole_game_is_played_and_its_file_scores_the_same(file):
    states = list(moments(start(rules="game-to=1")))
    cards = [next(iter(at.legal_cards)) for at in states if at.to_act is HUMAN]
    result = whist(f"{NEW} --game-to 1 --file", file, stdin="".join(f"{c}\n" for c in cards))
    assert (result.exit_code, result.stderr) == (0, "")
    winner = states[-1].sheet.winner
    assert f"{winner.full_name} win the game" in result.stdout
    assert load(file) == states[-1]
    assert whist_json("score", file)["winner"] == str(winner)


def test_other_commands_open_a_game_whose_last_hand_has_no_bids(file):
    over = first(start(rules="game-to=21"), lambda at: at.phase is Phase.HAND_OVER)
    resume(file, over, "\n")
    assert load(file).phase is Phase.BID
    assert len(whist_json("score", file)["hands"]) == 1
    assert [len(board["played"]) for board in whist_json("show", file)["boards"]] == [52, 0]


def test_a_new_game_keeps_the_unfinished_one_and_resume_takes_the_latest(folder):
    assert "no unfinished game" in refusal("play --resume")
    stopped = whist(NEW, stdin="quit\n").stdout
    (older,) = folder.iterdir()
    assert f"whist play --resume {older}" in stopped
    os.utime(older, (0, 0))
    whist(f"{NEW} --game-to 7", stdin="")
    assert load(older) == start()
    assert "a game to 7" in whist("play --resume", stdin="").stdout


def test_a_rank_is_enough_to_follow_suit_and_undo_takes_it_back(file):
    computer_game = following()
    card = next(iter(computer_game.legal_cards))
    resume(file, computer_game, f"{str(card)[1].lower()}\n")
    assert load(file).round.played[len(computer_game.round.played)] == card
    assert "Taken back" in whist("play --resume", file, stdin="undo\n").stdout
    assert load(file) == computer_game


def test_bad_input_is_asked_again_and_changes_nothing(file):
    computer_game = following()
    revoke = next(iter(computer_game.round.held(HUMAN) - computer_game.legal_cards))
    hidden = next(iter(computer_game.round.held(HUMAN.partner)))
    result = resume(file, computer_game, f"xyzzy\n\n{revoke}\n{hidden}\nsave a\0b\n")
    unread, empty, revoked, not_held, _ = result.stderr.splitlines()
    assert "xyzzy" in unread.lower()
    assert empty == "Type a card, or help."
    assert "were led" in revoked
    assert not_held == f"South does not hold {hidden}."
    assert (result.exit_code, load(file)) == (0, computer_game)


def test_the_commands_answer_without_moving(file):
    assert "South to bid. Show" in resume(file, start(), "hint\n").stdout
    late = first(start(), lambda at: len(at.round.played) > 36 and at.to_act is HUMAN)
    output = resume(file, late, "hint\nlast\nscore\nhelp\n", "--lang sv").stdout
    winner = ("Nord", "Öst", "Syd", "Väst")[late.round.position.finished_tricks[-1].winner.value]
    for words in ("Syd spelar", f"gick till {winner}", "Nord-Syd 0, Öst-Väst 0", "spara [FIL]"):
        assert words in output
    assert load(file) == late


def test_no_other_file_is_ever_replaced(file, tmp_path):
    other, copy = tmp_path / "notes.pbn", tmp_path / "Copy of it.pbn"
    other.write_text("my notes")
    assert "already exists" in refusal("play --file", other)
    assert "not a saved game" in refusal("play --resume", other)
    result = resume(file, start(), f"save {other}\nsave {copy}\nsave {copy}\n")
    assert result.stderr.count("\n") == result.stderr.count("other than this game") == 1
    assert (other.read_text(), load(copy)) == ("my notes", start())


def test_save_replaces_only_an_earlier_state_of_the_same_game(file, tmp_path):
    now = following()
    one, other = (now.play(card) for card in list(now.legal_cards)[:2])
    copy = tmp_path / "copy.pbn"
    for there, here, cause in [
        (saved_text(one), now, "a later state"),
        (saved_text(now), start(), "a later state"),
        (saved_text(other), one, "other than this game"),
        (saved_text(start(seed=2)), now, "other than this game"),
        (saved_text(replace(start(), signals=Signals.LOW)), now, "other than this game"),
        (saved_text(start()) + "{My own notes}\n", now, "has been edited"),
    ]:
        copy.write_text(there, encoding="utf-8")
        with pytest.raises(ValueError, match=cause):
            play_files.save_copy(copy, here)
        assert copy.read_text(encoding="utf-8") == there
    copy.write_text(saved_text(one), encoding="utf-8")
    assert "a later state" in resume(file, now, f"save {copy}\n").stderr
    assert "End the name in .pbn" in resume(file, now, f"save {tmp_path / 'a.png'}\n").stderr


@pytest.mark.parametrize("game", ["swedish", "classic", "batak"])
def test_a_copy_follows_its_game_from_move_to_move(file, game):
    for at in islice(moments(start(game, rules="game-to=31")), 0, 75, 2):
        play_files.save_copy(file, at)
    assert load(file) == at
    assert len(at.rounds) == 2


def test_a_game_that_went_on_in_another_terminal_is_not_overwritten(file):
    GameFile(file).save(following())
    with pytest.raises(ValueError, match="changed by another program"):
        GameFile(file, start()).save(start(seed=2))
    assert load(file) == following()


def test_ctrl_c_says_how_to_go_on(file, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(play_dialogue, "advance", interrupt)
    computer_game = first(start(), lambda at: at.to_act is HUMAN.partner)
    result = resume(file, computer_game, "")
    assert (result.exit_code, load(file)) == (130, computer_game)
    assert f"whist play --resume {file}" in result.stdout


@pytest.mark.parametrize(
    "options", ["--mode spel", "game.pbn", "--resume --level hard", "--game batak --contract 7S"]
)
def test_options_that_cannot_apply_are_refused(options, folder):
    assert "Error" in refusal(f"play {options}")
    assert not folder.exists()


def test_bridge_is_refused_with_the_reason(folder):
    assert "does not bid" in refusal("play --game bridge")
    assert not folder.exists()


def test_a_whole_game_of_batak_is_played_and_its_file_is_scored_and_reviewed(file):
    *states, end = moments(start("batak", "game-to=1"))
    moves = [next(iter(at.legal_calls or at.legal_cards)) for at in states if at.to_act is HUMAN]
    typed = "".join(f"{move}\n" for move in moves)
    result = whist(f"{NEW} --game batak --game-to 1 --file", file, stdin=typed)
    assert (result.exit_code, result.stderr, load(file)) == (0, "", end)
    assert "each plays for themselves" in result.stdout
    assert "counter-clockwise: North, West, South, East" in result.stdout
    assert f"{end.sheet.winner.full_name} wins the game" in result.stdout
    assert whist_json("score", file)["winner"] == str(end.sheet.winner)
    (board,) = whist_json("review --exact-only --threads 1", file)["boards"]
    assert [play["card"] for play in board["plays"]] == list(map(str, end.round.played))


def test_a_resumed_auction_shows_its_calls_and_goes_on_to_the_trumps(file):
    computer_game = auction("5", "6", "pass", "pass")
    result = resume(file, computer_game, "6\n\nhint\nhelp\nbid 13\npass\nspades\n")
    too_low, empty, too_late = result.stderr.splitlines()
    assert too_low == "Call 5: South bids 6, but a bid must be higher than the last, 6."
    assert empty == "Type a number, pass, or help."
    assert "name trumps" in too_late
    shown = "\n".join(rows(result.stdout))
    assert "South bids 5\nEast bids 6\nNorth passes\nWest passes\n" in shown
    for words in (
        "Bid 7 to 13, or pass>",
        "estimates",
        "Leave the auction for good",
        "You have the contract, for 13 tricks",
        "take at least 13 tricks, or lose 13 points",
        "Your lead (trumps are not broken)>",
    ):
        assert words in shown
    assert load(file) == computer_game.call("13").call("S")
    assert whist("play --resume", file, stdin="undo\nundo\n").stdout.count("Taken back") == 2
    assert load(file) == computer_game
    assert len(whist_json("show", file)["boards"]) == 1


@pytest.mark.parametrize(
    ("prompt", "rule"),
    [
        ("Your lead (trumps are not broken)", "break trumps"),
        ("Head the trick with", "head the trick"),
        ("Trump with", "must trump"),
    ],
)
def test_the_prompt_and_the_refusal_of_a_batak_card_name_the_rule(file, prompt, rule):
    def is_bound(at):
        return at.legal_cards and play_views.prompt(at, Terminal()).startswith(prompt)

    computer_game = first(auction("13", "S"), is_bound)
    barred = computer_game.round.held(HUMAN) - computer_game.legal_cards
    led = computer_game.round.position.trick.led
    card = next(iter((barred.in_suit(led) if led else None) or barred))
    hidden = next(iter(computer_game.round.held(HUMAN.left)))
    result = resume(file, computer_game, f"{card}\n{hidden}\nhint\n")
    broken, not_held = result.stderr.splitlines()
    assert broken.endswith(f"(the rule: {rule}).")
    assert not_held == f"South does not hold {hidden}."
    assert "estimates" in result.stdout
    assert load(file) == computer_game


def test_swedish_commands_work_beside_the_english_ones(file, tmp_path):
    computer_game, copy = following(), tmp_path / "Min Kopia.pbn"
    card = next(iter(computer_game.legal_cards))
    resume(file, computer_game, f"{card}\n")
    typed = f"ÅNGRA\nspara {copy}\nsenaste\nställning\nhjälp\nhelp\nsluta\n{card}\n"
    result = whist("play --lang sv --resume", file, stdin=typed)
    assert (result.stderr, result.stdout.count("Visa protokollet.")) == ("", 2)
    assert load(file) == load(copy) == computer_game
