# The engine without its Python face. Whoever includes this defines `poll` and the observers.

from libc.limits cimport INT_MIN
from libc.stdlib cimport free, malloc, qsort
from libc.string cimport memcpy, memmove, memset

include "intrinsics.pxi"
include "cards.pxi"
include "rules.pxi"
include "entries.pxi"
include "table.pxi"
include "upkeep.pxi"
include "teamwork.pxi"
include "plans.pxi"
include "solo_bounds.pxi"
include "bounds.pxi"
include "habits.pxi"
include "order.pxi"
include "picker.pxi"
include "search.pxi"
