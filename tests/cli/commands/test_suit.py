import pytest

from tests.cli.running import refusal, rows, whist, whist_json


def test_json_has_a_chance_for_each_number_of_tricks_and_a_line_for_those_that_can_be_taken():
    answer = whist_json("suit AJ9 xxx")
    assert answer["chances"] == pytest.approx({"1": 1, "2": 0.3773, "3": 0}, abs=0.0001)
    assert list(answer["lines"]) == ["1", "2"]
    assert answer["lines"]["2"]["text"].startswith("Lead low to the nine")
    assert (answer["small_cards"], answer["exact"]) == (["4", "3", "2"], True)


def test_text_has_the_line_beside_its_chance_in_both_languages():
    assert "2 75.0% Lead low to the queen." in rows(whist("suit AQ 32 --vacant 12-4").stdout)
    assert "2 50,0 % Spela lågt mot damen." in rows(whist("suit ED 32 --lang sv").stdout)


def test_an_estimate_is_called_one():
    assert "Tricks Estimate Best line" in rows(whist("suit KJ975 3 --time 0.0001").stdout)


def test_faults_are_named():
    assert "North and South both hold K." in refusal("suit AK K2")
    assert "West's and then East's, not 'seven'" in refusal("suit AK 2 --vacant seven")
