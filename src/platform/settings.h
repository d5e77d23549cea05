// The user's choices, kept in settings.yaml.
#pragma once

#include "base/diagnostics.h"
#include "platform/bindings.h"

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100 };

typedef struct {
  bool full_screen;
  int rotation; // quarter turns clockwise
  int music_volume, effects_volume;
  bool autofire, rumble;
  int speed; // percent
  bool shake, flashes, dim_ground, show_hitbox;
  int difficulty; // the last one played
  Bindings bindings;
} Settings;

Settings settings_default(void);

// `folder` ends in a slash. Whatever the file lacks or has wrong takes its default; false if anything was wrong.
bool settings_load(Settings *settings, const char *folder, Diagnostics *diagnostics);

// Gives `settings` each value that differs between `before` and `after`, and leaves the rest.
void settings_apply_changes(Settings *settings, const Settings *before, const Settings *after);

// Refuses, and reports why, if the file that is there does not load.
bool settings_save(const Settings *settings, const char *folder, Diagnostics *diagnostics);
