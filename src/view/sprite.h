// A sprite: pictures for each frame and heading, their shadows, and where its flames and rotors go.
// docs/assets.md describes the files.
#pragma once

#include "level/level.h"
#include "view/atlas.h"
#include "view/job.h"

enum { ART_PIXELS_PER_UNIT = 2 };

typedef struct {
  Vec2 at;
  float width;
} Flame;

// How far a sprite's pictures have come on their way from its file to the atlas.
typedef struct {
  struct Sprite *sprite;
  Atlas *atlas; // NULL once they are all there
  Job decoder;
  bool has_begun;
  SDL_Surface *sheet, **shadows;
  int uploaded;    // pictures and shadows, turn about
  Placing placing; // of the next of them, if it has been begun
} SpriteLoad;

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
  SpriteLoad *load;
  Shelf shelf;
  bool is_wanted; // worth loading before it is drawn
  bool is_urgent; // and before the rest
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

// Marks its pictures as owed to the atlas, which they also are after the renderer loses its textures. From then on it
// may be drawn: whatever has not arrived is waited for.
void sprite_queue(Sprite *sprite, Atlas *atlas);
// Gives up on pictures that have not arrived.
void sprite_cancel(Sprite *sprite);
static inline bool sprite_is_queued(const Sprite *sprite) { return sprite->load->atlas; }

// Never waits: decodes on another thread, and then uploads about `*pixels` of it, which it counts down.
void sprite_stream(const Sprite *sprite, int *pixels);
void sprite_finish(const Sprite *sprite);

// The frame to show when it has been playing for so many ticks.
int sprite_frame(const Sprite *sprite, float ticks);
static inline int sprite_ticks(const Sprite *sprite) {
  return sprite->fps > 0 ? (int)((float)sprite->frames / sprite->fps * TICKS_PER_SECOND) : 0;
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, Pose pose);
void sprite_draw_swarm(Canvas *canvas, const Sprite *sprite, int frame, const Swarm *swarm);
void sprite_draw_light(Canvas *canvas, const Sprite *sprite, Vec2 at, float scale, Colour colour);

// Cast down and to the right from `altitude` units up.
void sprite_draw_shadow(Canvas *canvas, const Sprite *sprite, Pose pose, float altitude);

// Where a flame or a rotor is, on a sprite in that pose.
Vec2 sprite_mount(const Sprite *sprite, Pose pose, Vec2 offset);
