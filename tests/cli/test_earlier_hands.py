"""`whist hint --earlier`."""

import re

import pytest

from tests.cli.running import refusal, whist, whist_json
from tests.cli.web.records import BRIDGE
from tests.earlier_hands import CONTRACT, HINT, evening, record_of
from whistsolver import Hand


@pytest.fixture
def write(tmp_path):
    def written(text, name="tonight.pbn"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return "--earlier", tmp_path / name

    return written


def easts_ace(hint):
    return hint["whereabouts"]["DA"]["E"]


def test_one_who_leads_aces_and_has_led_none_is_unlikely_to_have_one(write):
    tonight = write(record_of(evening()))
    strangers, known = whist_json(HINT), whist_json(HINT, *tonight)
    assert (strangers["earlier_hands"], known["earlier_hands"]) == (0, 8)
    assert easts_ace(known) < easts_ace(strangers) / 2
    (reason,) = (each for each in known["reasons"] if each["kind"] == "learned")
    assert (reason["seat"], reason["card"], reason["trait"]) == ("E", "DA", "leads-aces")
    english, swedish = (whist(HINT, *tonight, "--lang", lang).stdout for lang in ("en", "sv"))
    assert "among strangers" in english
    assert "Learned from 8 earlier hands." in english
    assert "bland okända spelare" in swedish
    assert "Har lärt sig av 8 tidigare givar." in swedish


def test_new_players_are_strangers(write):
    everyone = [word for seat in "NESW" for word in ("--new-player", seat)]
    assert whist_json(HINT, *write(record_of(evening())), *everyone) == whist_json(HINT)


def test_another_name_in_a_seat_is_a_new_player(write):
    *before, last = evening()
    files = [*write(record_of(before, East="A")), *write(record_of([last], East="B"), "later.pbn")]
    named = whist_json(HINT, *files)
    assert named["earlier_hands"] == 8
    assert easts_ace(named) > easts_ace(whist_json(HINT, *write(record_of(evening()))))


def test_a_hand_counts_once_and_up_to_a_claim(write):
    claimed = write(record_of(evening()[:2], cards=20))
    assert whist_json(HINT, *claimed, *claimed)["earlier_hands"] == 2


def with_xs(hand):
    return re.sub("[2-7]", "x", str(hand))


def unfinished_with_xs():
    hand = evening()[0]
    return record_of([hand], cards=1).replace(str(hand.deal["N"]), with_xs(hand.deal["N"]))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (lambda: BRIDGE, "it is not a hand of whist"),
        (lambda: record_of(evening()[:1], cards=0), "it has no play"),
        (unfinished_with_xs, "shows who held every card"),
        (lambda: record_of(evening()[:1]).replace('[Play "E"]', '[Play "S"]'), "line"),
    ],
)
def test_a_board_that_cannot_be_used_gets_a_note(write, record, cause):
    result = whist(HINT, *write(record()))
    assert result.exit_code == 0
    assert re.search(f"nothing is learned from board .*1.*{cause}", result.stderr)
    assert "Learned from 0 earlier hands." in result.stderr


@pytest.mark.parametrize("spelling", ["whole", "with x's", "an ending", "a card mistyped"])
def test_the_hand_in_play_is_never_learned_from(write, spelling):
    hand = evening()[0]
    own, lead = hand.deal["S"], hand.played[0]
    options, cards = ["--hand", own, "--played", lead], 52
    if spelling == "with x's":
        options[1] = with_xs(own)
    elif spelling == "a card mistyped":
        other = next(iter(hand.deal["W"]))
        options[1], cards = own.without(next(iter(own))) | Hand.of([other]), 1
    elif spelling == "an ending":
        left = Hand.of(hand.played[44:])
        options = ["--hand", own & left, "--unseen", left - own, "--leader", "S", "--won", "5-6"]
    line = f"hint --seat S --bids {CONTRACT.bids_text} --samples 2 --threads 1 --json"
    result = whist(line, *options, *write(record_of([hand], cards)))
    assert "it seems to be the hand in play" in result.stderr
    assert result.stdout == whist(line, *options).stdout


def test_options_that_would_do_nothing_are_refused(write):
    assert "--earlier" in refusal(HINT, "--new-player", "E")
    assert "--plain" in refusal(HINT, "--plain", *write(BRIDGE))
    assert "Cannot read" in refusal(HINT, "--earlier", "no/such.pbn")
