"""Nothing that was entered on the page is lost, and all of it can be undone."""

import re

from playwright.sync_api import expect

from tests.cli.web.browsing import (
    card,
    choose,
    follow,
    open_file,
    paste,
    press,
    saved_game,
    tap,
    tap_cards,
    values,
    watched_tab,
)
from tests.cli.web.records import BRIDGE, CLUB_NIGHT, DEAL, FINESSE, SOLID_PLAY, SOUTH
from tests.computer_games import south_to_lead

TWO_TRICKS = "D4 D5 DQ DK C3 C5 C2 C4"
AT_THE_TABLE = f"/#/hint?hand={SOUTH}&dealer=N&bids=C5 D3&played={TWO_TRICKS}"


def listed(page, name):
    """A card in the list of tricks."""
    return page.locator(".tricks").get_by_role("button", name=name)


def test_a_hand_in_hint_outlasts_back_another_tab_and_a_change_of_language(page, server):
    page.goto(f"/#/hint?picked={SOUTH}&dealer=N")
    press(page, "Start")
    tap_cards(page, "C5 D3 D4 D5")
    page.go_back()
    expect(page.locator(".say")).to_contain_text("The play so far is kept")
    press(page, "Start")
    follow(page, "Review")
    press(page, "Svenska")
    page.reload()
    follow(page, "Tips")
    expect(page.locator(".tricks button")).to_have_text(["Höger 4", "Du 5"])
    press(page, "Ångra")
    assert values(page)["played"] == "D4"

    with watched_tab(page.context, server.url) as other:
        other.goto("/#/hint")
        press(other, "Gör om")
        tap_cards(other, "DQ")
        expect(page.locator(".tricks button")).to_have_count(3)


def test_a_change_of_hand_keeps_the_play_and_a_new_hand_can_be_undone(page):
    page.goto(AT_THE_TABLE)
    press(page, "Change the hand")
    tap_cards(page, "S4 S3")
    press(page, "Start")
    expect(page.locator(".tricks button:enabled")).to_have_count(8)
    press(page, "New hand")
    expect(page.locator(".chosen")).to_have_count(0)
    page.keyboard.press("Control+z")
    assert (values(page)["played"], "S3" in values(page)["hand"]) == (TWO_TRICKS, True)


def test_an_earlier_card_is_changed_and_those_after_it_are_kept(page):
    page.goto(AT_THE_TABLE)
    tap(listed(page, "Left queen of diamonds"))
    expect(page.locator(".say")).to_contain_text("It takes the place of")
    tap(card(page, "D6"))
    assert values(page)["played"] == TWO_TRICKS.replace("DQ", "D6")

    # West cannot play the C4 twice, so the second time is asked for again.
    tap(listed(page, "Left 6 of diamonds"))
    tap(card(page, "C4"))
    expect(page.get_by_role("alert")).to_contain_text("does not fit here now")
    expect(page.locator(".tricks .ahead")).to_have_count(1)
    page.reload()
    tap(card(page, "C7"))
    assert values(page)["played"] == "D4 D5 C4 DK C3 C5 C2 C7"
    for _ in range(3):
        press(page, "Undo")
    assert (values(page)["played"], "fix" in values(page)) == (TWO_TRICKS, False)


def test_a_hand_with_xs_is_typed_and_each_is_named_as_it_is_played(page):
    page.goto("/#/hint?dealer=N")
    page.get_by_label("Or type your hand").fill("Jxx.Kxx.JTxxx.A")
    page.reload()
    press(page, "Read the text")
    tap(card(page, "Cx"))
    expect(card(page, "Dx").locator(".badge")).to_have_text("3")
    press(page, "Start")
    press(page, "Some red card")
    tap_cards(page, "D2")
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", re.compile("^D"))
    tap_cards(page, "D9")
    expect(listed(page, "You 9 of diamonds")).to_be_enabled()
    expect(page.locator(".panel")).to_contain_text("The cards chosen for x are")


def test_an_ending_is_entered_and_played_out_in_hint(page):
    page.goto(AT_THE_TABLE)
    press(page, "Change the hand")
    choose(page, **{"Start from": "1"})
    tap_cards(page, "SA H2")
    press(page, "Unseen 0")
    tap_cards(page, "S2 S3 S4 HA D2 D3")
    choose(page, **{"Tricks won, ours first": "6"})
    page.get_by_role("checkbox", name="Partner hearts").check()
    press(page, "Start")
    # The ace is the one trick that is left to us, and after a heart it may never be made.
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", "SA")
    tap_cards(page, "SA S2 S3 S4 H2 HA D2 D3")
    expect(page.locator(".result")).to_contain_text("We took 7 tricks, and they 6.")
    assert values(page)["played"] == TWO_TRICKS


def test_a_whole_rubber_is_followed_in_hint(page):
    hand = " ".join(each for each in SOLID_PLAY if each[0] == "D")
    slam = f"/#/hint?game=classic&hand={hand}&dealer=N&bids=D&played={' '.join(SOLID_PLAY)}"
    page.goto(f"{slam}&rules=game-to=10&us=1&them=4")
    press(page, "Next hand")
    assert {"us": "8", "them": "4", "dealer": "E", "sheet": "7-0"}.items() <= values(page).items()
    page.goto(f"{slam}&us=1&them=4&games=0-1")
    expect(page.locator(".result")).to_contain_text("That wins us a game.")
    press(page, "Next hand")
    assert {"us": "0", "them": "0", "games": "1-1"}.items() <= values(page).items()
    page.goto(f"{slam}&games=1-1")
    expect(page.locator(".result")).to_contain_text("You and your partner have won!")
    expect(page.locator(".banner")).to_contain_text("Games We 2 They 1")
    press(page, "New game")
    expect(page.get_by_label("Games won")).to_have_value("0-0")


def test_pasted_text_and_a_files_boards_are_kept(page):
    page.goto("/#/review")
    page.get_by_role("textbox").fill("half a rec")
    follow(page, "Hint")
    page.go_back()
    press(page, "Svenska")
    page.reload()
    press(page, "English")
    follow(page, "Analyse")
    expect(page.get_by_role("textbox")).to_have_value("half a rec")

    open_file(page, CLUB_NIGHT)
    press(page, "Board 1, table 1")
    press(page, "Next board")
    page.reload()
    bar = page.locator(".board-bar")
    expect(bar).to_contain_text("Board 1, table 2 Cia, Bo")
    assert values(page)["played"] == "DA D3 D6 DK"
    press(page, "Previous board")
    expect(page.get_by_role("button", name="Previous board")).to_be_disabled()
    tap(bar.get_by_title("All boards"))
    expect(page.locator(".boards li")).to_have_count(4)
    follow(page, "Review")
    press(page, "club.pbn")
    press(page, "Board 3")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("stops in trick 2.*still holds"))


def test_there_is_a_way_back_to_the_play_as_recorded(page):
    page.goto(f"/#/analyse?deal={FINESSE}&leader=S&played=S2 S6 SA S3&at=2")
    recorded, back = values(page), page.get_by_role("button", name="As played", exact=True)
    expect(page.locator(".recorded")).to_have_attribute("data-card", "SA")
    for leave, at in [
        (lambda: tap(card(page, "SQ")), "2"),
        (lambda: press(page, "Play best"), "2"),
        (lambda: choose(page, Mode="nollspel"), "0"),
    ]:
        expect(back).to_have_count(0)
        leave()
        tap(back)
        assert values(page) == recorded | {"at": at}

    paste(page, "analyse?screen=entry", BRIDGE)
    press(page, "Board 1")
    recorded = values(page)
    choose(page, Dealer="E")
    press(page, "South takes 13 in diamonds")
    page.reload()
    tap(back)
    assert values(page) == recorded
    expect(page.locator(".banner strong")).to_have_text("4 spades doubled by North")


def test_back_from_analyse_does_not_review_again(page):
    asked = []
    page.on("request", lambda request: request.url.endswith("/review") and asked.append(request))
    page.goto(f"/#/review?deal={FINESSE}&leader=S&played=S2 S6 SA")
    expect(page.locator(".costliest.play")).to_be_visible()
    expect(page.locator("progress")).to_have_count(0)
    expect(page.locator(".felt")).to_contain_text("The record stops in trick 1.")
    tap(page.locator(".say a"))
    expect(page.locator(".say")).to_contain_text("Played: A")
    page.go_back()
    expect(page.locator(".say")).to_contain_text("Cards that cost tricks: 1")
    assert len(asked) == 1


def test_a_faulty_deal_in_a_link_can_be_mended(page):
    page.refusals.append("/api/position")
    page.goto(f"/#/analyse?deal={DEAL.replace('9874', '987A')}")
    press(page, "Edit")
    expect(page.get_by_role("alert")).to_contain_text("South and West both hold CA")
    expect(page.get_by_label("Mend the text")).to_have_value(re.compile("987A$"))
    expect(page.locator(".deck .badge")).to_have_count(51)
    tap(card(page, "C4"))
    press(page, "Analyse this deal")
    assert values(page)["deal"] == DEAL


def test_play_has_undo_and_redo(page, server):
    page.goto(saved_game(server, south_to_lead()))
    choose(page, Pace="instant")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    felt = page.locator(".felt")
    before = felt.aria_snapshot()
    tap(page.locator("button.card").first)
    expect(page.locator(".fan .card")).to_have_count(12)
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    after = felt.aria_snapshot()
    press(page, "Undo")
    expect(felt).to_match_aria_snapshot(before)
    page.reload()
    press(page, "Redo")
    expect(felt).to_match_aria_snapshot(after)


def test_the_lobby_keeps_its_choices_and_lists_the_game_that_was_left(page):
    page.goto("/")
    choose(page, Game="batak", Opponents="easy")
    page.get_by_label("Game to").fill("21")
    press(page, "Deal the cards")
    expect(page.get_by_label("Pace")).to_be_visible()
    left = values(page)["id"]
    page.get_by_role("button", name="New game").press("Enter")
    page.reload()
    expect(page.get_by_label("Game to")).to_have_value("21")
    expect(page.get_by_label("Opponents")).to_have_value("easy")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    tap(page.locator(".unfinished a").first)
    assert values(page)["id"] == left


def test_a_browser_that_keeps_nothing_says_so_and_still_has_the_address(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto("/#/hint")
    tap_cards(page, "SA SK")
    press(page, "Undo")
    page.reload()
    expect(page.locator(".chosen")).to_have_accessible_name("ace of spades")
    expect(page.locator(".panel")).to_contain_text("This browser is not keeping your work")
