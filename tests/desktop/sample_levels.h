// Small levels whose outcome the player decides, so that no test depends on the campaign's numbers or on timing.
#pragma once

// Nothing happens until a ship flies up into the wall. Straight ahead of the start lies a target worth 1,000 points.
#define WALL_LEVEL(continues)                                                                                          \
  "name: Wall\n"                                                                                                       \
  "scroll: 0\n"                                                                                                        \
  "rules:\n"                                                                                                           \
  "  linger: 3600\n"                                                                                                   \
  "  scoring: {quick_kills: []}\n"                                                                                     \
  "  ship: {speed: 240, lives: 1, bombs: 3, safe: 0, last_drops: [], continues: " #continues "}\n"                     \
  "enemies:\n"                                                                                                         \
  "  wall: {radius: 300, health: 1000000}\n"                                                                           \
  "  target: {layer: ground, score: 1000}\n"                                                                           \
  "waves:\n"                                                                                                           \
  "  - {enemy: wall, x: 240, y: 20}\n"                                                                                 \
  "  - {enemy: target, x: 240, y: 400}\n"

// It clears itself after a second, for 7,000 points.
#define BRIEF_LEVEL                                                                                                    \
  "name: Brief\n"                                                                                                      \
  "rules:\n"                                                                                                           \
  "  linger: 1\n"                                                                                                      \
  "  scoring: {clear_bonus: 7000, bomb_bonus: 0, no_miss_bonus: 0}\n"                                                  \
  "enemies: {speck: {layer: ground}}\n"                                                                                \
  "waves: [{enemy: speck, x: 40, y: 20}]\n"

#define BROKEN_LEVEL "waves:\n  - {enemy: dart, cuont: 3}\n"
