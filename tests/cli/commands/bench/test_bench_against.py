import io
import os
import shlex
import subprocess
import sys
from functools import partial
from queue import SimpleQueue
from threading import Event

import pytest

from tests.cli.running import FINESSE, refusal, wait_until, whist, whist_json
from tests.test_docs import blocks
from whistsolver import Deal, Position, WhistError
from whistsolver.analysis.bench.rival import Rival, in_turns


@pytest.fixture(autouse=True)
def quick_signature(monkeypatch):
    monkeypatch.setattr("whistsolver.cli.commands.bench.signature", lambda: 1)


def program(each_line):
    code = f"import sys, time\nfor line in sys.stdin:\n    {each_line}\n    sys.stdout.flush()"
    return shlex.join([sys.executable, "-c", code])


@pytest.mark.parametrize(
    ("options", "ending", "ns"),
    [("", " W NT", 2), ("--trump S", " W S", 2), ("--mode nollspel", " W", 1)],
)
def test_the_program_gets_an_easy_deal_and_then_a_line_for_each(tmp_path, options, ending, ns):
    log = tmp_path / "log"
    rival = program(f"open({str(log)!r}, 'a').write(line); print({ns})")
    found = whist_json(f"bench - --leader W {options} --against", rival, stdin=f"{FINESSE}\n" * 2)
    first, *rest = log.read_text().splitlines()
    assert first.startswith("N:AKQJT98765432...")
    assert rest == [FINESSE + ending] * 2
    assert (found["against"]["checked"], found["against"]["differences"]) == (2, [])
    (run,) = found["against"]["runs"].values()
    assert run["ratio"] == pytest.approx(
        run["ours"]["mean_seconds"] / run["theirs"]["mean_seconds"]
    )


def test_who_goes_first_alternates():
    order = []
    for turn in range(3):
        sides = (lambda name=name: order.append(name) or name for name in "ab")
        assert in_turns(turn, *sides) == ("a", "b")
    assert "".join(order) == "abbaab"


def test_an_answer_that_differs_is_named_and_fails_the_run():
    words = "bench --leader W", FINESSE, "--against", program("print(1)")
    (found,) = whist_json(*words, status=1)["against"]["differences"]
    assert (found["tricks"], found["theirs"]) == ({"ns": 2, "ew": 0}, {"ns": 1, "ew": 1})
    assert "differs from the rival" in whist(*words).stdout
    assert "skiljer sig" in whist(*words, "--lang", "sv").stdout


def test_the_seeded_deals_are_raced_in_both_modes(monkeypatch):
    monkeypatch.setattr(Deal, "random", partial(Deal.random, cards=1))
    # With one card each, the highest of the suit that East leads wins.
    rival = program(
        "hands = [hand.split('.') for hand in line[2:].split()[:4]]; "
        "led = hands[1].index(max(hands[1])); "
        "ranks = [' 23456789TJQKA'.index(hand[led][:1]) for hand in hands]; "
        "print(1 - ranks.index(max(ranks)) % 2)"
    )
    found = whist_json("bench --deals 6 --against", rival)
    assert list(found["runs"]) == list(found["against"]["runs"]) == ["spel", "nollspel"]
    assert found["against"]["checked"] == 12


def test_what_the_protocol_cannot_say_is_not_sent():
    line = "bench --mode nollspel --trump S"
    found = whist_json(line, FINESSE, "--against", program("print(0)"))["against"]
    assert (found["not_asked"], found["runs"]) == (1, {})


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("no-such-program | cat", "Cannot run"),
        ("", "not a command"),
        ("'open", "not a command"),
        (program("sys.exit(3)"), "ended with status 3"),
        (program("print('seven')"), "answered 'seven'"),
        (program("print(-1)"), "answered '-1'"),
        (program("print(3)"), "from 0 to 2"),
        (program("sys.stdout.buffer.write(bytes([255]) * 10**6)"), "must print only"),
    ],
)
def test_a_program_that_fails_gets_a_clear_error(command, message):
    assert message in refusal("bench", FINESSE, "--against", command)


def test_a_program_that_never_answers_gets_a_clear_error():
    rival = program("time.sleep(600)")
    assert "flush" in refusal("bench --timeout 0.2", FINESSE, "--against", rival)


def test_a_program_that_hangs_on_one_deal_is_started_again():
    rival = program("time.sleep(600 * line.startswith('N:A...')); print(2)")
    text = f"N:A... K... Q... J...\n{FINESSE}\n"
    found = whist_json("bench - --leader W --timeout 2 --against", rival, stdin=text, status=124)
    assert [each["board"] for each in found["against"]["timed_out"]] == ["1"]
    assert found["against"]["checked"] == 1


def test_a_second_line_is_not_taken_for_the_next_answer_and_the_program_is_ended():
    position = Position.from_pbn(FINESSE)
    with Rival.parse(program("print('1\\n1')")) as rival:
        rival.tricks(position)
        process = rival.process
        wait_until(lambda: not rival._lines.empty())
        with pytest.raises(WhistError, match="unasked"):
            rival.tricks(position)
    assert process.returncode is not None


def test_a_stopped_programs_pipe_stays_open_until_its_reader_is_done(monkeypatch):
    popen, stalled, resume = subprocess.Popen, SimpleQueue(), Event()

    class SlowPipe(io.FileIO):
        """Stalls before its second line, as a reader may on a busy machine."""

        has_answered = False

        def readline(self, size):
            if self.has_answered:
                stalled.put(self)
                resume.wait()
            self.has_answered = True
            return super().readline(size)

    def start(*words, **options):
        process = popen(*words, **options)
        with process.stdout as output:
            process.stdout = SlowPipe(os.dup(output.fileno()))
        return process

    monkeypatch.setattr(subprocess, "Popen", start)
    with Rival.parse(program("print(12)")) as rival:
        assert rival.ask("deal") == "12"
        pipe = stalled.get(timeout=60)
    # While it is open, no other program's pipe can get its descriptor.
    assert not pipe.closed
    resume.set()
    wait_until(lambda: pipe.closed)


def test_the_adapter_in_the_docs_races_dds():
    pytest.importorskip("endplay")
    (adapter,) = blocks("docs/reference/commands.md", "python")
    rival = shlex.join([sys.executable, "-c", adapter])
    assert whist_json("bench --mode spel --deals 3 --against", rival)["against"]["checked"] == 3
