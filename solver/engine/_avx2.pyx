# The same engine, compiled for AVX2, BMI2 and POPCNT.

include "api.pxi"
include "scene.pxi"
