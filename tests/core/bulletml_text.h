// Short ways to write BulletML in a test.
#pragma once

#include "core/stage.h"

#define TOP(body) "<action label='top'>" body "</action>"
#define ACTION(body) "<action>" body "</action>"
#define FIRE(body) "<fire>" body "<bullet/></fire>"
#define BULLET(body) "<fire><bullet>" body "</bullet></fire>"
#define DIRECTION(type, value) "<direction type='" type "'>" #value "</direction>"
#define SPEED(type, value) "<speed type='" type "'>" #value "</speed>"
#define WAIT(ticks) "<wait>" #ticks "</wait>"
#define TERM(ticks) "<term>" #ticks "</term>"
#define REPEAT(times, body) "<repeat><times>" #times "</times>" ACTION(body) "</repeat>"
#define SHOT FIRE("")

static inline const Level *level_of(const char *body) {
  return level_from_path(scratch_write("pattern.xml", TEXT("<bulletml>%s</bulletml>", body)));
}
