import pytest

from tests.cli.running import refusal


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal --diagramm --lang sv", "Flaggan '--diagramm' finns inte. Menade du --diagram"),
        ("deal --lang=SV --seed", "--seed behöver ett värde."),
        ("deal --json=1 --lang sv", "--json tar inget värde."),
        (
            "deal --cards 14 --lang sv",
            "Ogiltigt värde för --cards: Ange ett heltal från 1 till 13.",
        ),
        ("deal --seed x --lang sv", "Ogiltigt värde för --seed: Ange ett heltal, minst 0."),
        ("deal a --lang sv", "Ett ord för mycket: 'a'."),
        ("deal a --seed 1 b --lang sv", "2 ord för mycket: 'a', 'b'."),
        ("deal --json --diagram --lang sv", "Ange --diagram eller --json, inte båda."),
        ("play --level x --lang sv", "Ogiltigt värde för --level: Välj easy, medium eller hard."),
        ("play --file . --lang sv", "Ogiltigt värde för --file: Ange en fil som går att läsa."),
        ("bid --score 3 --lang sv", "Ogiltigt värde för --score: '3' är ingen ställning."),
        ("bid --seat N --lang sv", "--hand saknas."),
        ("table --lang sv", "GIV saknas."),
        ("--lang sv deal", "Skriv först ett kommando"),
        ("render --lang sv", "Skriv först ett kommando"),
    ],
)
def test_a_mistake_is_told_in_swedish_wherever_lang_stands(line, cause):
    *usage, last = refusal(line).splitlines()
    assert last.startswith(f"Fel: {cause}")
    assert not usage or usage[0].startswith("Användning: whist ")


def test_the_usage_line_is_swedish_only_if_the_last_lang_is():
    assert refusal("table --lang en --lang sv").startswith(
        "Användning: whist table [FLAGGOR] GIV\n"
    )
    assert refusal("table --lang sv --lang en").startswith("Usage: whist table [OPTIONS] DEAL\n")
