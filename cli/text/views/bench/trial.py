"""`whist bench FILE` and `--against`: the slowest deals, the answers checked, and the race."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from whistsolver.analysis.bench.cases import Case
from whistsolver.analysis.bench.timing import Summary
from whistsolver.analysis.bench.trial import Difference, Race, TimeTrial
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.errors import printable, quoted
from whistsolver.language import Message, counted, phrase

from .run import TIME_HEADINGS, count_cell, run_lines, time_cells

_MOST_LISTED = 10


def trial_lines(trial: TimeTrial, is_file: bool, terminal: Terminal) -> list[str]:
    lines = [*run_lines(trial.run, terminal), "", *_slowest_lines(trial, terminal)]
    if trial.timed_out:
        heading = phrase(
            "Not solved within {seconds:g} s, and counted with that time:", seconds=trial.timeout
        )
        lines += _listed(heading, [_named(each.case) for each in trial.timed_out], terminal)
    if trial.skipped:
        heading = counted("Skipped {count:,} deal:", "Skipped {count:,} deals:", len(trial.skipped))
        lines += _listed(heading, [each.message for each in trial.skipped], terminal)
    if is_file:
        lines += _check_lines(trial, terminal)
    if trial.race:
        lines += _race_lines(trial.race, trial.timeout, terminal)
    return lines


def _slowest_lines(trial: TimeTrial, terminal: Terminal) -> list[str]:
    say = terminal.say
    rows = [[say("Board"), "ms", say("Nodes"), say("Leader"), "", ""]]
    for case, ours in trial.slowest:
        position = case.position
        rows.append(
            [
                printable(case.board)[:40],
                terminal.write(1000 * ours.seconds, ",.1f"),
                count_cell(ours.nodes),
                terminal.write(position.leader),
                terminal.write(position.trump or str(position.mode)),
                str(position.deal),
            ]
        )
    return [say("The slowest deals:"), *columns(rows, "<>><<<")]


def _check_lines(trial: TimeTrial, terminal: Terminal) -> Iterator[str]:
    if not trial.checked:
        yield from ("", terminal.say("No answer could be checked against the file."))
        return
    real = [each for each in trial.differences if not each.is_filler]
    heading = phrase(
        "The answers agree with the file's on {same:,} of {deals}.",
        same=trial.checked - len(trial.differences),
        deals=_deals(trial.checked),
    )
    yield from _listed(heading, list(map(_difference, real)), terminal)
    if fillers := len(trial.differences) - len(real):
        yield terminal.say(
            "In {deals} the file differs only because its table has one and the same number for "
            "every result below 7 tricks, as some generators write it.",
            deals=_deals(fillers),
        )


def _race_lines(race: Race, timeout: float, terminal: Terminal) -> Iterator[str]:
    say, name = terminal.say, quoted(race.rival.command, 200)
    rows = [["", "", say("Deals"), *map(terminal.write, TIME_HEADINGS)]]
    verdicts = []
    for series, theirs in race.theirs.items():
        label = series.capitalize()
        for who, timings in ("whistsolver", race.ours[series]), (say("the rival"), theirs):
            summary = Summary.of(timings)
            rows.append([label, who, count_cell(summary.deals), *time_cells(summary, terminal)])
        if (ratio := race.ratio(series)) is not None:
            verdicts.append(
                say(
                    "{label} takes {ratio:.2f} times as long as the rival.",
                    label=label,
                    ratio=ratio,
                )
            )
    if race.theirs:
        yield from ("", say("Against {name}, in milliseconds by the wall clock:", name=name))
        yield from (*columns(rows, "<<>>>>>"), "", *verdicts)
        heading = phrase(
            "The answers agree with the rival's on {same:,} of {deals}.",
            same=race.compared - len(race.differences),
            deals=_deals(race.compared),
        )
        yield from _listed(heading, list(map(_difference, race.differences)), terminal)[1:]
    if race.timed_out:
        heading = phrase(
            "The rival gave no answer within {seconds:g} s, and is counted with that time:",
            seconds=timeout,
        )
        yield from _listed(heading, list(map(_named, race.timed_out)), terminal)
    if race.not_asked:
        yield ""
        yield say(
            "The rival was not asked about {deals}: the protocol has neither Batak nor nollspel "
            "with trumps.",
            deals=_deals(race.not_asked),
        )


def _listed(heading: Message, items: Sequence[object], terminal: Terminal) -> list[str]:
    shown = list(items[:_MOST_LISTED])
    if more := len(items) - len(shown):
        shown.append(phrase("and {count:,} more, which --json lists", count=more))
    return ["", terminal.write(heading), *(f"  {terminal.write(item)}" for item in shown)]


def _deals(count: int) -> Message:
    return counted("{count:,} deal", "{count:,} deals", count)


def _named(case: Case) -> Message:
    position = case.position
    return phrase(
        "Board {board} ({strain}, {leader} leads, {deal})",
        board=printable(case.board)[:40],
        strain=position.trump or str(position.mode),
        leader=position.leader,
        deal=str(position.deal),
    )


def _difference(each: Difference) -> Message:
    fields = {"case": _named(each.case), "ours": each.ours.exact or each.ours}
    if each.tag is None:
        return phrase(
            "{case} differs from the rival: {ours} here, but {theirs} there.",
            theirs=each.theirs,
            **fields,
        )
    return phrase(
        "{case} differs from the file: {ours} here, but {theirs} in {tag}.",
        theirs=each.theirs,
        tag=each.tag,
        **fields,
    )
