# The engine without its Python face. Whoever includes this defines `poll` and the observers.

from libc.limits cimport INT_MAX, INT_MIN
from libc.stdlib cimport free, malloc, qsort
from libc.string cimport memcpy, memmove, memset

include "intrinsics.pxi"
include "cards.pxi"
include "rules.pxi"
include "search/relaxed.pxi"
include "sure_tricks/suit_plans.pxi"
include "table/entries.pxi"
include "table/standings.pxi"
include "table/table.pxi"
include "table/upkeep.pxi"
include "search/teamwork.pxi"
include "sure_tricks/solo_bounds.pxi"
include "sure_tricks/nollspel_bounds.pxi"
include "sure_tricks/bounds.pxi"
include "move_order/cutoffs.pxi"
include "move_order/order.pxi"
include "move_order/picker.pxi"
include "search/search.pxi"
include "search/values.pxi"
