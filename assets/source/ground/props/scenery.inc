// The props that a stage can place.
#include "parts.inc"
#include "nature.inc"
#include "rural.inc"
#include "transport.inc"
#include "military.inc"
#include "ships.inc"
#include "docks.inc"
