"""The score of one hand as text."""

from __future__ import annotations

from whistsolver import BySeat
from whistsolver.analysis.review.hand_score import ScoredHand
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.points import board_text, result_text, score_text
from whistsolver.cli.text.tricks import outcome_text
from whistsolver.language import joined, sentence_case
from whistsolver.search.bounds import exactly


def hand_score_text(hand: ScoredHand, terminal: Terminal) -> list[str]:
    contract, tricks = hand.contract, hand.tricks
    answer = score_text(hand.points, terminal)
    outcome = sentence_case(terminal.write(contract if hand.is_named else contract.game))
    if tricks and isinstance(hand.points, BySeat):
        outcome = terminal.say_counted(
            "{seat} needed {count} trick and took {taken} ({remarks})",
            "{seat} needed {count} tricks and took {taken} ({remarks})",
            contract.tricks_bid or 0,
            seat=contract.bidder,
            taken=tricks[0],
            remarks=joined(contract.remarks(tricks), "; "),
        )
    elif tricks:
        answer = result_text(contract, tricks, hand.points, terminal)
        outcome += (
            f"{board_text(contract.game, terminal)}. {outcome_text(exactly(tricks), terminal)}"
        )
    return [terminal.bold(f"{answer}."), f"{outcome}."]
