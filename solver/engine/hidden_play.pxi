# Play with hidden cards, without its Python face. It follows core.pxi.

include "carding/play_state.pxi"
include "carding/sight.pxi"
include "carding/habits.pxi"
include "carding/maxims.pxi"
include "carding/choices.pxi"
include "policy/small_network.pxi"
include "policy/large_network.pxi"
include "policy/playout.pxi"
