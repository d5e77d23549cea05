// Shows a world. It reads the world and its events and never writes to them; its effects have their own random
// numbers, so nothing that it does can change a run.
#pragma once

#include "platform/settings.h"
#include "sim/world.h"
#include "view/art.h"
#include "view/particles.h"

enum { MAX_POPUPS = 24 };

// Points that float up from where they were won.
typedef struct {
  Vec2 at;
  int points, multiplier, born;
} Popup;

typedef struct {
  Graphics *graphics;
  const Settings *settings;
  Art art;
  Random random;
  int tick; // of the world, when it was last seen
  double scrolled;
  Particles particles;
  Popup popups[MAX_POPUPS]; // a ring
  int popup_count;
  float shake; // in units, dying away
  Vec2 jolt;   // this tick's share of it
  float whiteout;
  float progress; // through the stage, eased for the panel
  struct {
    float bank; // -1 to 1
    int last_salvo;
  } ships[MAX_PLAYERS];
} StageView;

// Loads everything that the level can show. `settings` is read as it changes.
StageView *stage_view_open(Graphics *graphics, const Level *level, const Settings *settings);
void stage_view_close(StageView *view);

// Call when the world has jumped in time. Only the wrecks that are older than that moment stay.
void stage_view_jump(StageView *view, const World *world);

// Call after every step of the world.
void stage_view_update(StageView *view, const World *world);

// Draws the field, between the last two ticks by `blend`. The HUD is separate.
void stage_view_draw(StageView *view, const World *world, float blend);
