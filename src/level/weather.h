// What a level says about its sky. Only the view reads it: weather never changes a run.
#pragma once

#include "level/enemy.h"

typedef enum { FALLS_NOTHING, FALLS_RAIN, FALLS_SNOW, FALLS_SAND, FALLS_LEAVES, FALLS_EMBERS, FALLS_STARS } Falls;

enum { MAX_CLOUD_LAYERS = 4 };

typedef struct {
  bool is_named;
  float clouds, cloud_opacity;
  int cloud_colour, light; // 0xRRGGBB
  int falls;               // Falls
  float amount, wind;
  Range lightning; // the time between strikes
} Weather;

#define FAIR_WEATHER                                                                                                   \
  {                                                                                                                    \
    .clouds = 1, .cloud_opacity = 0.42f, .cloud_colour = 0xffffff, .light = 0xffffff, .amount = 1,                     \
    .lightning = UNSET_RANGE                                                                                           \
  }
