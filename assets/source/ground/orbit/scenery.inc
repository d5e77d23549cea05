// Everything that structures.py may place. The top of each one's deck is at y = 0.
#include "parts.inc"
#include "fittings.inc"
#include "elevator.inc"
#include "ring.inc"
