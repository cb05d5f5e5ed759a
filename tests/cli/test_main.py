import re
import subprocess
import sys

import pytest
from click import Context

from tests.cli.running import PROCESS, refusal, whist, whist_json
from whistsolver.cli.main import COMMANDS, main


def test_help_loads_no_command_and_no_heavy_library():
    script = (
        "import sys; from whistsolver.cli.main import main;"
        "main(['--help'], standalone_mode=False); print(*sys.modules, file=sys.stderr)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    loaded = set(result.stderr.split())
    assert "click" in loaded
    assert not loaded & {
        "numpy",
        "tqdm",
        *(f"whistsolver.cli.commands.{name}" for name in COMMANDS),
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_listed_and_has_examples(name):
    assert re.search(rf"^  {name} ", whist("--help").stdout, re.MULTILINE)
    assert f"whist {name}" in whist(f"{name} --help").stdout.partition("Examples:")[2]


def test_version_names_the_package_and_a_number():
    assert re.fullmatch(r"whistsolver \d+\.\d+\.\d+\n", whist("--version").stdout)


def test_a_module_that_is_no_command_cannot_be_run():
    assert "No such command" in refusal("render")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken-pipe status")
def test_a_closed_pipe_ends_the_command_quietly():
    command = [*PROCESS, "deal", "--deals", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"N:")
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def options_of(name):
    command = main.get_command(None, name)
    return {each.opts[0]: each for each in command.params if each.get_help_record(Context(command))}


@pytest.mark.parametrize("name", ["bid", "play", "arena"])
def test_help_offers_no_game_or_option_that_the_command_refuses(name):
    offered = options_of(name)
    assert not offered.keys() & {"--bidder", "--contract", "--turn-up", "--vulnerable"}
    assert "batak" in offered["--game"].help
    assert "bridge" not in offered["--game"].help
    assert ("--honours" in offered) == ("classic" in offered["--game"].help) == (name != "bid")


def test_only_a_command_that_reads_records_takes_defaults_from_them():
    assert "record" in options_of("solve")["--game"].help
    assert "record" not in options_of("hint")["--game"].help


def test_a_score_may_have_a_colon_in_every_command():
    line = "score --game classic --ns-tricks 8 --ns-honours 3 --score"
    assert whist_json(line, "6:2") == whist_json(line, "6-2") != whist_json(line, "0:2")
