// The scene of the epilogue that is showing.
#pragma once

#include "level/level.h"

typedef struct {
  Level *level;           // the stage that it flies back over; NULL if that no longer loads
  double scrolled;        // where over its ground the scene begins
  const Weather *weather; // there
} EpilogueScene;
