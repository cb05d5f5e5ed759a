"""Under --lang sv no command prints an English word, whether it answers or refuses."""

import re

import pytest

from tests import messages
from tests.cli.running import whist
from tests.cli.web.records import BATAK, BRIDGE, DEAL, DUTIES, SOLID
from whistsolver.cli.main import COMMANDS

ENDING = "N:4.KJ6.7. ..6.A763 3.Q.5.K8 8.4.AJT."
EAST = "--seat E --hand AK8.643.A9842.65"
# Flags and their values, commands, quoted input, deal strings and names of files are codes.
CODES = re.compile(
    r"--game \w+(?:, \w+)*(?: eller \w+)?|--[\w-]+|whist [a-z]+|'[^'\n]*'|\S+\.(?:pbn|jsonl|csv)"
    r"|(?:[\w:]*\.){3}\w*"
    r"|\b[\w-]+=[\w-]+|policy, plain, ours, club|rule-of-thumb|policy|random|swedish|classic"
)
ANSWERS = [
    f"solve '{DEAL}' --bids 'C5 D3' --played 'D4 D5'",
    f"solve '{ENDING}' --mode nollspel",
    f"solve '{DEAL}' --game bridge --contract 4HX --declarer S --vulnerable ns",
    f"solve '{DUTIES}' --game batak --trump S --declarer N",
    f"solve '{DEAL}' --mode nollspel --timeout 0.001",
    "solve --random --seed 3 --game classic --trump H",
    f"solve '{ENDING}' --mode nollspel --leader N --why sp4",
    f"table '{SOLID}'",
    f"table '{SOLID}' --game bridge",
    f"table '{ENDING}' --game batak",
    f"hint {EAST} --bids 'C5 D3' --samples 2 --score 3-4",
    f"hint {EAST} --game bridge --contract 3NT --declarer N --samples 2 --shows 'N: 15-17 hp'",
    f"hint {EAST} --game batak --contract 5D --declarer E --samples 2",
    "hint --seat S --hand Ax.3.. --unseen K4.AK.QJ.765 --leader S --won 5-5 --mode nollspel",
    "solve 'N:Ax... xx... Kx... Qx...' --mode nollspel",
    f"bid {EAST} --samples 50",
    f"bid {EAST} --game batak --dealer S --samples 50",
    "review --example spel --exact-only",
    "review --example bridge",
    "score --mode spel --bidder N --ns-tricks 5",
    "score --game classic --ns-tricks 12 --ns-honours 3",
    "score --game bridge --contract 4HX --declarer S --tricks 9",
    "score --game batak --contract 6 --declarer N --tricks '6 4 0 3'",
    "suit ED86 104 --vacant 9-12",
    "suit KKn9x xx --time 0.0001",
    "deal --seed 1 --diagram",
    "puzzle --seed 1 --level 1 --mode trumps",
    f"show '{SOLID}' --double-dummy --text",
    "simulate --deals 3 --mode spel --seat E --hand AK8.643.A9842.65 --leads --shows 'S: 2 ess'",
    "arena policy rule-of-thumb --deals 3 --threads 1",
    "bench --mode spel --deals 2",
    "bench --hard --mode spel --timeout 0.01",
]
REFUSALS = [
    "solve N:AQ...",
    f"solve '{DEAL}' --played SA --leader N",
    f"solve '{DEAL}' --bids 'D3 C5'",
    f"solve '{DEAL}' --threads 0 --game nothing",
    f"solve '{DEAL}' --book 8",
    "solve missing.pbn",
    "hint --seat X",
    "hint --seat E",
    f"bid {EAST} --game bridge",
    "suit EK K2",
    "suit AJZ 2",
    "suit AJ 2 --vacant 1-1",
    "score",
    "batch",
    "puzzle --theme magic",
    "puzzle --theme ruff --mode spel",
    "simulate --shows 'S: 30 hp' --shows 'N: 30 hp'",
    "arena policy nobody",
    "bench --timeout 3",
    "play --resume missing.pbn",
    "serve --host ''",
    *(f"{name} --no-such-flag" for name in COMMANDS),
]


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{[^}]*\}", " ", text).lower()))


@pytest.fixture(scope="module")
def english():
    """Words that our English uses and our Swedish does not, and some that neither may leak."""
    catalogue = [each for each in messages.stored() if each.id]

    # One text at a time, since an apostrophe would open a quotation that runs on into the next.
    def used(texts):
        forms = (form for text in texts for form in ([text] if isinstance(text, str) else text))
        return {word for form in forms for word in words(CODES.sub(" ", form))}

    own, swedish = (used(getattr(each, part) for each in catalogue) for part in ("id", "string"))
    return own - swedish | words("north east south west spades hearts diamonds clubs usage the")


def english_in(result, english):
    text = result.stdout + result.stderr
    assert text.strip()
    return words(CODES.sub(" ", text)) & english


@pytest.mark.parametrize("line", ANSWERS + REFUSALS)
def test_a_command_says_nothing_in_english(english, line):
    result = whist(f"{line} --lang sv")
    assert (result.exit_code == 2) == (line in REFUSALS), result.stderr
    assert english_in(result, english) == set()


@pytest.mark.parametrize("record", [BRIDGE, BATAK, BRIDGE.replace("H2 D2", "D2 H2")])
@pytest.mark.parametrize("command", ["show", "score", "results", "solve", "review --exact-only"])
def test_nor_does_it_about_a_record(english, command, record):
    assert english_in(whist(f"{command} - --lang sv", stdin=record), english) == set()


def test_the_check_sees_english(english):
    assert {"with", "best"} <= english_in(whist(ANSWERS[1]), english)
