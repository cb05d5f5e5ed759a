"""A solution as text."""

from __future__ import annotations

from collections import Counter, defaultdict

from whistsolver import Bounds, Card, Position, Role, Side
from whistsolver.analysis.solving.solution import Solution
from whistsolver.analysis.solving.start import PassedOut
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import ALONE, board_text, result_text, score_text, strain_text
from whistsolver.cli.text.tricks import count_text, outcome_text, trick_cells, trick_headings
from whistsolver.language import joined, phrase, sentence_case
from whistsolver.seats import Team

from .why import why_text


def solution_text(solution: Solution | PassedOut, terminal: Terminal) -> list[str]:
    if isinstance(solution, PassedOut):
        verdict = phrase(
            "{contract}. No card is played, and neither side scores.", contract=solution.contract
        )
        return [
            terminal.bold(terminal.write(verdict)),
            terminal.say(
                "To solve the deal all the same, give --contract and --declarer in place of "
                "the bids."
            ),
            "",
            *compass(solution.deal.__getitem__, terminal),
        ]
    position, why = solution.position, solution.why
    lines = [terminal.bold(_sentence(solution, terminal)), *_points(solution, terminal)]
    if position.is_over:
        return lines
    if Role.DECLARER in position.rules.sides:
        lines.append(terminal.write(joined([ALONE, phrase("Play goes counter-clockwise.")], " ")))
    for part in (
        compass(position.hand, terminal),
        [*_so_far(position, terminal), *_trump_leads(solution, terminal)],
        _card_values(solution, terminal),
        why_text(why, terminal) if why else [],
        [] if why and why.rival else _best_line(solution, terminal),
    ):
        if part:
            lines += ["", *part]
    return lines


def _sentence(solution: Solution, terminal: Terminal) -> str:
    position, title = solution.position, _title(solution, terminal)
    outcome = outcome_text(solution.tricks, terminal, solution.declarer)
    if position.is_over:
        return terminal.say(
            "{title}, and the play is over. {outcome!c}.", title=title, outcome=outcome
        )
    if position.trick.cards:
        turn = terminal.say("{title}, {seat} to play.", title=title, seat=position.to_play)
    else:
        turn = terminal.say("{title}, {seat} to lead.", title=title, seat=position.to_play)
    return f"{turn} " + terminal.say("With best play {outcome}.", outcome=outcome)


def _title(solution: Solution, terminal: Terminal) -> str:
    position = solution.position
    if solution.contract:
        return terminal.write(solution.contract) + board_text(solution.game, terminal)
    strain = strain_text(position.trump, terminal)
    if solution.declarer:
        return terminal.say("{seat} declares with {strain}", seat=solution.declarer, strain=strain)
    if solution.game.has_declarer:
        return sentence_case(strain)
    if position.trump:
        return terminal.say("{mode!c} with {strain}", mode=position.mode, strain=strain)
    return sentence_case(terminal.write(position.mode))


def _points(solution: Solution, terminal: Terminal) -> list[str]:
    scores, tricks = solution.scores(solution.tricks), solution.tricks.at_least
    end, contract = solution.position, solution.contract
    if scores and contract:
        # Where each plays for themselves, only a finished hand says what all four score.
        score = contract.settle(end.tricks_by_seat, end.deal) if end.is_over else scores[contract]
        return [terminal.bold(f"{result_text(contract, tricks, score, terminal)}.")]
    by_side = {contract.bidder.side: s for contract, s in scores.items() if contract.bidder}
    return [
        terminal.say(
            "If {side} bid it, {score}.", side=side, score=score_text(by_side[side], terminal)
        )
        for side in Side
        if side in by_side
    ]


def _trump_leads(solution: Solution, terminal: Terminal) -> list[str]:
    """Whether trumps may be led, as long as that can make a difference."""
    position, trump = solution.position, solution.position.trump
    if position.trumps_broken is None or trump is None:
        return []
    lines = []
    leader = position.to_play
    if not position.trick.cards and position.legal_cards != position.hand(leader):
        lines.append(phrase("Trumps are not broken, so {seat} may not lead one.", seat=leader))
    if solution.rests_on_guess:
        if position.trumps_broken:
            guess = phrase("Trumps count as broken, since this ending lacks some.")
        else:
            guess = phrase("Trumps count as unbroken, since this ending has all 13.")
        flag = "--no-trumps-broken" if position.trumps_broken else "--trumps-broken"
        lines.append(phrase("{guess} To change that, add {flag}.", guess=guess, flag=flag))
    return ["  " + terminal.write(line) for line in lines]


def _so_far(position: Position, terminal: Terminal) -> list[str]:
    lines = []
    if position.finished_tricks:
        won = position.tricks_won
        counts = ", ".join(f"{terminal.side(side)} {won.of(side)}" for side in won.sides)
        lines.append(terminal.say("Tricks so far, counted in every total: {counts}", counts=counts))
    if position.trick.cards:
        plays = (
            f"{terminal.seat(seat)} {terminal.card(card)}" for seat, card in position.trick.plays
        )
        lines.append(terminal.say("On the table: {plays}", plays=joined(plays)))
    return ["  " + line for line in lines]


def _card_values(solution: Solution, terminal: Terminal) -> list[str]:
    position = solution.position
    equals: defaultdict[Bounds, list[Card]] = defaultdict(list)
    for card in sorted(solution.cards, key=solution.cost):
        equals[solution.cards[card]].append(card)
    mover, sides = position.to_play, position.rules.sides
    # The three who play against a lone declarer have no score in common.
    scorer = Role.DECLARER if Role.DECLARER in sides else mover.side
    if position.trick.cards:
        chooser = terminal.say("{seat}'s card", seat=mover)
    else:
        chooser = terminal.say("{seat}'s lead", seat=mover)
    scores = {bounds: solution.score(bounds) for bounds in equals}
    points = [terminal.say("Points for {side}", side=scorer)] if any(scores.values()) else []
    rows = [[chooser, *map(terminal.heading, sides), *points, ""]]
    for bounds, cards in equals.items():
        cells = [count_text(bounds, side, terminal).rjust(2) for side in sides]
        if points:
            score = scores[bounds]
            cells.append("" if score is None else f"{score.net(scorer):+3}")
        rows.append([terminal.cards(cards), *cells, _verdict(*solution.cost(cards[0]), terminal)])
    return columns(rows, "<^^" + "^" * len(points) + "<")


def _verdict(least: int, most: int, terminal: Terminal) -> str:
    if most == 0:
        return terminal.good(terminal.say("best"))
    if least == most:
        return terminal.say("costs {cost}", cost=least)
    return terminal.say("costs {cost} or more", cost=least) if least else ""


def _best_line(solution: Solution, terminal: Terminal) -> list[str]:
    if not solution.line:
        return []
    end = solution.position
    for card in solution.line:
        end = end.play(card)
    sides = end.rules.sides
    headings = (terminal.heading(side, short=True) for side in sides)
    rows = [[*trick_headings(terminal.say("Best line"), terminal), *headings]]
    won: Counter[Team] = Counter()
    for number, trick in enumerate(end.finished_tricks, 1):
        won[end.rules.side_of(trick.winner)] += 1
        if number > len(solution.position.finished_tricks):
            rows.append(
                [*trick_cells(number, trick, terminal), *(str(won[side]) for side in sides)]
            )
    return columns(rows, "><<<>>")
