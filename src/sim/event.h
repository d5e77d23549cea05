// What happened in a tick, for whatever shows or sounds the world. The rules never read these.
#pragma once

#include "base/vec2.h"

typedef enum {
  EVENT_SALVO,        // subject: the weapon
  EVENT_SHOT_HIT,     // subject: the weapon
  EVENT_SHOT_BOUNCED, // off armour
  EVENT_GUN_CHARGING,
  EVENT_GUN_FIRED,       // subject: the sound; amount: the type of enemy that it launched, or 0
  EVENT_MOOD_BEGAN,      // subject: the sound, or 0
  EVENT_WARPED,          // once where it begins to fade, and once where it reappears
  EVENT_BROKE_WATER,     // subject: its type; it dived or surfaced
  EVENT_ENEMY_STRICKEN,  // subject: its type; it burns for a while before it is destroyed
  EVENT_ENEMY_DESTROYED, // subject: its type; amount: its Layer
  EVENT_BOSS_ARRIVED,    // subject: its type
  EVENT_SCORED,          // amount: the points; subject: what they were multiplied by
  EVENT_BULLET_CLEARED,
  EVENT_BOMB_DROPPED, // subject: the bomb
  EVENT_BLAST,        // subject: the bomb; amount: which of its blasts, from 0
  EVENT_ITEM_TAKEN,   // subject: the item; amount: 1 if it switched the weapon
  EVENT_CHAIN_BROKEN,
  EVENT_EXTRA_LIFE,
  EVENT_PLAYER_ARRIVED,
  EVENT_PLAYER_DIED,
  EVENT_STAGE_CLEARED,
} EventKind;

typedef struct {
  EventKind kind;
  Vec2 position, velocity;
  float heading;
  int player, subject, amount;
} Event;
