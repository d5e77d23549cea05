// The scrolling of the ground and the sideways pan of the view.
//
// The pan is tied to an anchor, so it stops the instant the ship does. When the anchor jumps, the jump goes into a
// lag that glides away to nothing.
#include "sim/rules.h"

static const float GLIDE_CAP = 1200;

static int present_players(const World *world) {
  int present = 0;
  for (int i = 0; i < MAX_PLAYERS; i++) present |= player_is_present(&world->players[i]) << i;
  return present;
}

static float wanted_anchor(const World *world) {
  if (world->camera.held != PAN_WITH_PLAYER) return world->camera.held;
  float sum = 0, count = 0;
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (player_is_present(&world->players[i])) sum += world->players[i].position.x, count++;
  if (count == 0) return world->camera.anchor;
  // The view reaches the side of the field just as the ship does.
  float travel = FIELD.width / 2 - world->level->rules.ship.margin;
  return clamp((sum / count - VIEW_WIDTH / 2.0f) / travel * MAX_PAN, -MAX_PAN, MAX_PAN);
}

static void glide_to_new_anchor(World *world) {
  Camera *camera = &world->camera;
  camera->anchor = wanted_anchor(world);
  Vec2 velocity = vec2_scale(camera->lag.direction, camera->lag.speed);
  camera->lag = glide_start(vec2(camera->pan - camera->anchor, 0), velocity, camera->lag.bounds);
  glide_to(&camera->lag, vec2(0, 0));
}

void camera_start(World *world) {
  Camera *camera = &world->camera;
  camera->held = PAN_WITH_PLAYER;
  camera->followed = present_players(world);
  camera->pan = camera->previous_pan = camera->anchor = wanted_anchor(world);
  camera->lag = glide_start(vec2(0, 0), vec2(0, 0), rect_around(vec2(0, 0), 2 * MAX_PAN));
  camera->scroll_speed = camera->scroll_target = world->level->scroll;
}

void camera_scroll(World *world) {
  Camera *camera = &world->camera;
  camera->previous_scrolled = camera->scrolled;
  if (world->tick == 0) return; // ground and field coincide on the first tick
  camera->scroll_speed = clamp(camera->scroll_target, camera->scroll_speed - camera->scroll_change,
                               camera->scroll_speed + camera->scroll_change);
  camera->scrolled += (double)camera->scroll_speed / TICKS_PER_SECOND;
}

void camera_follow(World *world) {
  Camera *camera = &world->camera;
  camera->previous_pan = camera->pan;
  if (camera->followed != present_players(world)) {
    camera->followed = present_players(world);
    glide_to_new_anchor(world);
  }
  camera->anchor = wanted_anchor(world);
  glide_step(&camera->lag, GLIDE_CAP);
  camera->pan = clamp(camera->anchor + camera->lag.position.x, -MAX_PAN, MAX_PAN);
}

void camera_obey(World *world, const Cue *cue) {
  Camera *camera = &world->camera;
  if (cue->scroll != UNSET) {
    camera->scroll_target = cue->scroll;
    camera->scroll_change = fabsf(cue->scroll - camera->scroll_speed) / (float)interval_from_seconds(cue->over);
  }
  if (cue->pan == PAN_UNCHANGED) return;
  camera->held = cue->pan;
  glide_to_new_anchor(world);
  if (!cue->cut) return;
  glide_cut(&camera->lag, vec2(0, 0));
  camera->pan = camera->previous_pan = camera->anchor;
}
