// The props that the city can place.
#include "parts.inc"
#include "nature.inc"
#include "transport.inc"
#include "ships.inc"
#include "docks.inc"
#include "fabric.inc"
#include "fittings.inc"
#include "engineering.inc"
#include "monuments.inc"

// Replaces the usual camera with one that shows more of the south walls.
#macro LeanCamera(Lean)
  camera {
    orthographic
    location <VIEW_LEFT + VIEW_WIDTH / 2, EYE, VIEW_SOUTH + VIEW_HEIGHT / 2 - (EYE - LEVEL) * Lean>
    direction <0, -1, Lean> right x * VIEW_WIDTH up z * VIEW_HEIGHT
  }
#end
