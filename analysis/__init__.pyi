# The public names. Type checkers read this, and so does `load_on_use`.

from .advice.bids.batak import (
    CallAdvice as CallAdvice,
    CallOutlook as CallOutlook,
    advise_call as advise_call,
)
from .advice.bids.swedish import (
    BidAdvice as BidAdvice,
    BidOutlook as BidOutlook,
    advise_bid as advise_bid,
)
from .advice.cards.adviser import advise_card as advise_card
from .advice.cards.hint import (
    Hint as Hint,
    HintInterrupted as HintInterrupted,
    Outlook as Outlook,
)
from .advice.reason import Reason as Reason
from .arena.by_players import run_match as run_match
from .arena.result import MatchResult as MatchResult
from .deals.arrays import (
    CARD_COLUMNS as CARD_COLUMNS,
    deal_array as deal_array,
    deal_of as deal_of,
)
from .deals.dealer import random_deals as random_deals
from .deals.ranges import Ranges as Ranges
from .documents.results import to_json as to_json
from .documents.sharing.picture import to_svg as to_svg
from .knowledge.bid_view import BidView as BidView
from .knowledge.earlier import EarlierHand as EarlierHand
from .knowledge.view import SeatView as SeatView
from .players.players import Player as Player, player_named as player_named
from .policy.model import Kinds as Kinds, PlayerModel as PlayerModel
from .policy.others import card_chances as card_chances
from .puzzles.attempt import PuzzleAttempt as PuzzleAttempt, attempt_puzzle as attempt_puzzle
from .puzzles.mining import (
    NoPuzzleError as NoPuzzleError,
    find_puzzles as find_puzzles,
    puzzle_of_the_day as puzzle_of_the_day,
)
from .puzzles.mistakes import Mistake as Mistake, find_mistakes as find_mistakes
from .puzzles.puzzle import Puzzle as Puzzle, puzzle_at as puzzle_at
from .questions import (
    review_board as review_board,
    solve_board as solve_board,
    tabulate_board as tabulate_board,
)
from .review.exact import (
    BidVerdict as BidVerdict,
    PlayVerdict as PlayVerdict,
    Review as Review,
    review_bids as review_bids,
    review_play as review_play,
)
from .review.luck import review_luck as review_luck
from .review.report import Report as Report
from .review.summary import PlayerSummary as PlayerSummary, summarise as summarise
from .review.verdict import CallVerdict as CallVerdict, LuckVerdict as LuckVerdict
from .simulation.by_text import Simulation as Simulation, run_simulation as run_simulation
from .solving.array_solver import solve_deals as solve_deals, solve_tables as solve_tables
from .solving.deal_table import DealTable as DealTable
from .solving.solution import Solution as Solution
from .suit.best_play import SuitPlay as SuitPlay, play_suit as play_suit
from .why.explain import Why as Why, explain_card as explain_card
from .why.finding import Theme as Theme
