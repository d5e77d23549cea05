// Shows a world. It reads the world and its events and never writes to them; its effects have their own random
// numbers, so nothing that it does can change a run.
#pragma once

#include "platform/settings.h"
#include "replay/timeline.h"
#include "view/art.h"
#include "view/particles.h"
#include "view/popups.h"

typedef struct {
  Graphics *graphics;
  const Settings *settings;
  Art art;
  Random random;
  int tick; // of the world, when it was last seen
  double scrolled;
  Particles particles;
  Popups popups;
  float shake; // in units, dying away
  Vec2 jolt;   // this tick's share of it
  float whiteout;
  float progress; // through the stage, eased for the panel
  struct {
    float bank; // -1 to 1
    int last_salvo;
  } ships[MAX_PLAYERS];
} StageView;

// Begins to load everything that the level can show. `settings` is read as it changes.
StageView *stage_view_open(Graphics *graphics, const Level *level, const Settings *settings);
void stage_view_close(StageView *view);

// Call when the world has jumped in time. Only the wrecks that are older than that moment stay.
void stage_view_jump(StageView *view, const World *world);

// Call after every step of the world.
void stage_view_update(StageView *view, const World *world);

// Takes a timeline to `position`, with the effects that would be showing there.
void stage_view_seek(StageView *view, Timeline *timeline, int position);

// What the HUD shows that a world does not know.
typedef struct {
  int64_t high_score;
  bool has_table;                      // of high scores, which only the campaign has
  int stage;                           // counting from 1; 0 for a level outside the campaign
  const char *join_hints[MAX_PLAYERS]; // what to press; NULL where no one can join
  const char *mode;                    // a word such as "ASSISTED", or NULL
  bool is_covered_below;               // something else is drawn along the bottom of the view
  float darkness;                      // of a fade to black, which leaves the HUD as it is
} HudInfo;

// Draws the world between its last two ticks by `blend`, with the HUD unless that is NULL.
void stage_view_draw(StageView *view, const World *world, float blend, const HudInfo *hud);
