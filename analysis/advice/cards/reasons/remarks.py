"""What is said beside a hint's figures: what they rest on, and what stands out in them."""

from __future__ import annotations

from math import sqrt

from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.cards.hint import Basis, Hint
from whistsolver.analysis.advice.figures import Percent, Rounded
from whistsolver.cards import Card
from whistsolver.language import Message, counted, joined, phrase

# A smaller difference in the chance is left to the table.
_NOTABLE = 0.05
# Here the chance of the contract chooses the card, and the points only break a tie.
BY_CHANCE = (Basis.BEST_PLAN, Basis.GOOD_PLAN)


def basis_sentences(hint: Hint) -> tuple[Message, ...]:
    """Which layouts the figures come from, and how everyone is taken to play in them."""
    margin = round(100 * STANDARD_ERRORS * hint.cards[hint.best].win_error)
    if hint.basis is not Basis.GUESSES or margin < 2:
        return _layouts(hint), _play(hint)
    doubt = phrase(
        "The chance after {card} may be off by {margin} percentage points.",
        card=hint.best,
        margin=margin,
    )
    return _layouts(hint), _play(hint), doubt


def _layouts(hint: Hint) -> Message:
    if hint.exact and hint.playouts:
        return phrase(
            "The chances are exact, over all {count:,} layouts that fit. "
            "Tricks and points are estimates.",
            count=hint.layouts,
        )
    if hint.exact:
        return counted(
            "The figures are exact, for the {count:,} layout that fits.",
            "The figures are exact, over all {count:,} layouts that fit.",
            hint.layouts,
        )
    if hint.basis is Basis.GOOD_PLAN:
        return phrase("There were too many plans to try them all, so a better one may exist.")
    if hint.basis is Basis.SEEING and hint.samples == hint.layouts:
        return phrase("The figures are estimates, as not every layout was solved exactly.")
    if hint.basis is Basis.SEEING or not hint.playouts:
        return phrase(
            "The figures are estimates, from a sample of the layouts of the unseen cards."
        )
    return counted(
        "The figures are estimates, from {count:,} playout of the rest of the hand.",
        "The figures are estimates, from {count:,} playouts of the rest of the hand.",
        hint.playouts,
    )


def _play(hint: Hint) -> Message:
    match hint.basis:
        case Basis.SEEING:
            return phrase(
                "They suppose that you and the others see all the cards, and never guess."
            )
        case Basis.PLAYOUTS | Basis.EVERY_WAY:
            return phrase(
                "They suppose that nobody sees a hidden card, and that the others play as the "
                "computer expects."
            )
        case Basis.BEST_PLAN:
            return phrase(
                "They suppose your best plan, against defenders who see all the cards and know it."
            )
        case Basis.GOOD_PLAN:
            return phrase(
                "The figures suppose the best plan found, against defenders who see all the cards "
                "and know it."
            )
        case Basis.GUESSES:
            return phrase(
                "They suppose that you see no hidden card, while the others see them all."
            )


def seeing_legend(hint: Hint) -> Message | None:
    """What `win_seeing` is, where it is a figure of its own."""
    if hint.basis is Basis.SEEING or hint.cards[hint.best].win_seeing is None:
        return None
    if not _seeing_error(hint):
        return phrase("All seen is the chance with perfect play and all the cards seen.")
    return counted(
        "All seen is the chance with perfect play and all the cards seen, estimated from "
        "{count:,} layout.",
        "All seen is the chance with perfect play and all the cards seen, estimated from "
        "{count:,} layouts.",
        hint.samples,
    )


def guess_remark(hint: Hint) -> Message | None:
    """Where the chance would clearly be better with all the cards seen."""
    # The advised card may itself be the guess, so any card counts.
    win, seeing = hint.cards[hint.best].win, max(o.win_seeing or 0 for o in hint.cards.values())
    errors = _seeing_error(hint) + (
        0 if hint.exact or hint.basis is Basis.GOOD_PLAN else _widest_error(hint.playouts)
    )
    if seeing - win < _NOTABLE + errors:
        return None
    at_least = phrase("at least {chance}", chance=Percent(min(seeing, 0.99)))
    fields = {"win": Percent(win), "seeing": Percent(1) if seeing == 1 else at_least}
    if hint.basis is Basis.BEST_PLAN:
        return phrase(
            "You have to guess: the chance is {win}, and would be {seeing} if you saw all the "
            "cards.",
            **fields,
        )
    # Here the gap may also be partner's guess, or come from play that is less than perfect.
    return phrase(
        "The chance is {win}, and would be {seeing} with perfect play and all the cards seen.",
        **fields,
    )


def ahead_remark(hint: Hint) -> Message | None:
    """Of the cards that were passed over, though their figures are clearly better."""
    best = hint.cards[hint.best]
    if safer := safer_cards(hint):
        return phrase(
            "{cards} would give a better chance from here, but {card} keeps to the plan that was "
            "best at your first turn.",
            cards=joined(safer, " "),
            card=hint.best,
        )
    ahead = {
        card: each for card, each in hint.cards.items() if each.behind < 0 and not each.is_close
    }
    if not ahead:
        return None
    gap = max(-each.behind for each in ahead.values())
    if best.game is None:
        size = phrase("{figure} points", figure=Rounded(max(gap, 0.01)))
    else:
        size = phrase("{gap} percentage points", gap=Rounded(max(100 * gap, 0.01)))
    fields = {"cards": joined(ahead, " "), "gap": size, "card": hint.best}
    if hint.basis in BY_CHANCE and all(each.win < best.win for each in ahead.values()):
        return phrase(
            "{cards} averaged up to {gap} more, but {card} gives the better chance.", **fields
        )
    return phrase(
        "{cards} averaged up to {gap} more, but {card} is the more natural card.", **fields
    )


def safer_cards(hint: Hint) -> list[Card]:
    """Those that beat a declarer's advised card in the chance that it was chosen by."""
    win = hint.cards[hint.best].win
    is_by_chance = hint.basis in BY_CHANCE
    return [card for card, each in hint.cards.items() if is_by_chance and each.win > win]


def _seeing_error(hint: Hint) -> float:
    is_whole = hint.samples in (0, hint.layouts) and not hint.estimated
    return 0 if is_whole else _widest_error(hint.effective)


def _widest_error(count: float) -> float:
    """Two standard errors of an even chance."""
    return 1 / sqrt(max(count, 1))
