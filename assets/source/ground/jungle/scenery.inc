// The props of the jungle. foliage.py grows its trees.
#include "parts.inc"
#include "nature.inc"
#include "transport.inc"
#include "military.inc"
#include "ruins.inc"
#include "settlements.inc"
