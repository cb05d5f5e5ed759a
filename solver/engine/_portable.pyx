# The engine for any processor.

include "api.pxi"
include "scene.pxi"
