"""Going from board to board in a file, and the faults of a pasted deal."""

from playwright.sync_api import expect

from tests.cli.web.browsing import choose, paste, press, values
from tests.cli.web.records import DEAL, FINESSE, SOLID, club_board


def test_the_game_and_mode_that_were_chosen_hold_for_the_next_board(page):
    paste(page, "analyse", f"{FINESSE}\nN:AK... QJ... T9... 87...\nN:2... 3... 4... 5...")
    press(page, "Board 1")
    choose(page, Mode="nollspel")
    press(page, "Next board")
    expect(page.locator(".board-bar b")).to_have_text("Board 2")
    expect(page.get_by_label("Mode")).to_have_value("nollspel")
    choose(page, Game="classic", Trumps="H")
    press(page, "Next board")
    assert values(page).items() >= {"board": "3", "game": "classic", "trump": "H"}.items()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_recorded_board_keeps_its_own_mode_and_is_one_tap_from_another_game(page):
    paste(page, "analyse", "".join(club_board(number, "D4 D5 DQ DK") for number in (1, 2, 3)))
    press(page, "Board 1")
    choose(page, Mode="nollspel")
    press(page, "Next board")
    assert values(page).items() >= {"board": "2", "mode": "spel", "bids": "C5 D3"}.items()
    choose(page, Game="classic")
    press(page, "Next board")
    assert values(page).items() >= {"board": "3", "game": "classic"}.items()
    press(page, "As played")
    assert values(page).items() >= {"game": "swedish", "played": "D4 D5 DQ DK"}.items()


def test_a_seat_named_twice_and_a_stray_word_are_pointed_out(page):
    hands = zip(("North", "East", "North", "West"), DEAL[2:].split(), strict=True)
    paste(page, "review", "\n".join(f"{seat}: {hand}" for seat, hand in hands))
    expect(page.get_by_role("alert")).to_have_text("line 3: North is named twice.")
    paste(page, "analyse", f"{SOLID} rt")
    expect(page.get_by_role("alert")).to_contain_text("'rt' is not a hand")
