// A sprite: pictures for each frame and heading, their shadows, and where its flames and rotors go.
// docs/assets.md describes the files.
#pragma once

#include "level/level.h"
#include "view/atlas.h"

typedef struct {
  Vec2 at;
  float width;
} Flame;

typedef struct Sprite {
  const char *name;
  uint64_t stamp; // of its file when it was loaded, for one that a level brings
  Vec2 cell;      // pixels
  int headings, frames;
  float fps, altitude, flame_direction;
  bool loops, turns, has_wake;
  LIST(Flame) flames;
  struct Rotor {
    const char *name;
    LIST(Vec2) at;
    const struct Sprite *sprite;
  } rotor;
  Image *images, *shadows; // every heading of the first frame, then of the second; no shadows without an altitude
} Sprite;

// How to draw one. Start from `pose_at`.
typedef struct {
  Vec2 at;
  float heading;
  Vec2 scale;
  int frame;
  Colour colour;
  Blend blend;
} Pose;

static inline Pose pose_at(Vec2 at, float scale) { return (Pose){.at = at, .scale = {scale, scale}, .colour = WHITE}; }

void sprite_read(Sprite *sprite, Arena *arena, const Asset *asset);

// Puts its pictures in the atlas. Called again if the renderer loses its textures.
void sprite_upload(Sprite *sprite, Atlas *atlas);

// The frame to show when it has been playing for so many ticks.
int sprite_frame(const Sprite *sprite, float ticks);
static inline int sprite_ticks(const Sprite *sprite) {
  return sprite->fps > 0 ? (int)((float)sprite->frames / sprite->fps * TICKS_PER_SECOND) : 0;
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, Pose pose);
void sprite_draw_light(Canvas *canvas, const Sprite *sprite, Vec2 at, float scale, Colour colour);

// Cast down and to the right from `altitude` units up.
void sprite_draw_shadow(Canvas *canvas, const Sprite *sprite, Pose pose, float altitude);

// Where a flame or a rotor is, on a sprite in that pose.
Vec2 sprite_mount(const Sprite *sprite, Pose pose, Vec2 offset);
