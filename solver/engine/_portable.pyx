# The engine for any processor.

include "python/api.pxi"
include "python/layouts.pxi"
include "python/endings.pxi"
