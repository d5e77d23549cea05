// What the autopilot wants on one tick, without thinking ahead. It steers as enemies do, by summed priorities:
// away from bullets and aircraft, and toward targets, pickups and open sky.
#pragma once

#include "sim/world.h"

Command instinct_command(const World *world, int index);

// The narrowest gap between the ship and anything that could destroy it, up to `enough`.
float instinct_clearance(const World *world, int index, float enough);
