# The same engine, compiled for AVX2, BMI2 and POPCNT.

include "python/api.pxi"
include "python/layouts.pxi"
include "python/endings.pxi"
