#include "view/stage_view.h"

#include "view/hud.h"
#include "view/scene.h"
#include "view/style.h"

// After a jump, this much is run with the view watching, so that explosions and smoke are where they would be.
enum { WARM_UP_TICKS = 90 };

static const float BANK_RATE = 0.11f, TOO_DARK_TO_SEE = 0.88f;
static const float SHAKE_KEPT = 0.88f, WHITEOUT_KEPT = 0.9f;

StageView *stage_view_open(Graphics *graphics, const Level *level, const Settings *settings) {
  StageView *view = allocate(sizeof *view);
  view->graphics = graphics;
  view->settings = settings;
  art_load(&view->art, graphics, level);
  return view;
}

void stage_view_close(StageView *view) {
  if (view) art_free(&view->art);
  free(view);
}

static float share_of_waves_begun(const World *world) {
  int begun = 0, count = world->level->waves.count;
  for (int i = 0; i < count; i++) begun += world->waves[i].start.began != NEVER;
  return count ? (float)begun / (float)count : 1;
}

void stage_view_jump(StageView *view, const World *world) {
  particles_jump(&view->particles, world->tick - view->tick, (float)(world->camera.scrolled - view->scrolled));
  view->tick = world->tick;
  view->scrolled = world->camera.scrolled;
  view->progress = share_of_waves_begun(world);
  view->popups.count = 0;
  view->shake = view->whiteout = 0;
  view->jolt = vec2(0, 0);
  memset(view->ships, 0, sizeof view->ships);
}

void stage_view_update(StageView *view, const World *world) {
  // A tick's effects are then the same each time it is run, so rewinding shows them going backwards.
  view->random = random_stream(0, (uint64_t)world->tick);
  view->tick = world->tick;
  view->scrolled = world->camera.scrolled;
  particles_step(&view->particles, (float)(world->camera.scrolled - world->camera.previous_scrolled));
  view->shake *= SHAKE_KEPT;
  view->whiteout *= WHITEOUT_KEPT;
  for (int i = 0; i < world->event_count; i++) effects_react(view, world, &world->events[i]);
  trails_add(view, world);
  view->jolt = view_near(view, vec2(0, 0), vec2(view->shake, view->shake));
  view->progress = lerp(view->progress, share_of_waves_begun(world), 0.02f);
  for (int i = 0; i < MAX_PLAYERS; i++) {
    float sideways = (world->players[i].position.x - world->players[i].previous.x) * TICKS_PER_SECOND /
                     greatest(world->level->rules.ship.speed, 1);
    view->ships[i].bank += clamp(clamp(sideways, -1, 1) - view->ships[i].bank, -BANK_RATE, BANK_RATE);
  }
}

void stage_view_seek(StageView *view, Timeline *timeline, int position) {
  timeline_seek(timeline, least_int(position, timeline_length(timeline)) - WARM_UP_TICKS);
  stage_view_jump(view, timeline->world);
  while (timeline->position < position && timeline_play(timeline)) stage_view_update(view, timeline->world);
}

// The halos are a layer lower, so that their light does not wash over the pickups' letters.
static void draw_items(const Scene *scene, bool as_halos) {
  const World *world = scene->world;
  for (const Item *item = world->items; item < world->items + world->item_count; item++) {
    const ItemType *type = level_item(world->level, item->type);
    const Sprite *sprite = scene->art->of_level[type->sprite];
    float age = scene->ticks - (float)item->born;
    Pose pose = pose_at(vec2_lerp(item->previous, item->position, scene->blend),
                        lerp(0.3f, type->drifts ? 1.15f : 0.9f, eased(0, 12, age)));
    pose.frame = sprite_frame(sprite, age);
    Colour halo = type->weapon ? RGB(level_weapon(world->level, type->weapon)->colour) : RGB(0xffb040);
    if (as_halos)
      sprite_draw_light(scene->canvas, scene->art->glow, pose.at, pose.scale.x * (1.25f + 0.14f * sine(age * 9)),
                        faded(halo, type->drifts ? 1 : 0.55f));
    else
      sprite_draw(scene->canvas, sprite, pose);
  }
}

void draw_bullets(const Scene *scene) {
  const BulletPool *pool = &scene->world->bullets;
  const Level *level = scene->world->level;
  for (int first = 0, end = 0; first < pool->count; first = end) {
    while (end < pool->count && pool->kind[end] == pool->kind[first]) end++;
    const Sprite *sprite = scene->art->of_level[level_bullet(level, pool->kind[first])->sprite];
    sprite_draw_swarm(scene->canvas, sprite, sprite_frame(sprite, scene->ticks),
                      &(Swarm){end - first, pool->x + first, pool->y + first, pool->velocity_x + first,
                               pool->velocity_y + first, scene->blend - 1});
  }
}

static void draw_layers(const Scene *scene) {
  Canvas *canvas = scene->canvas;
  const Particles *particles = &scene->view->particles;
  particles_draw(particles, canvas, ON_THE_GROUND, scene->blend);
  draw_walls(scene);
  draw_enemy_shadows(scene, false);
  draw_enemies(scene, false);
  if (scene->weather.falls != FALLS_STARS) {
    draw_enemy_shadows(scene, true);
    draw_ship_shadows(scene);
  }
  particles_draw(particles, canvas, UNDER_AIRCRAFT, scene->blend);
  draw_weather(scene);
  draw_blasts(scene);
  canvas_end_layer(canvas);

  draw_enemies(scene, true);
  canvas_end_layer(canvas);

  draw_shots(scene);
  draw_items(scene, true);
  particles_draw(particles, canvas, OVER_AIRCRAFT, scene->blend);
  canvas_end_layer(canvas);

  draw_items(scene, false);
  draw_ships(scene);
  if (scene->view->settings->flashes && scene->view->whiteout > 0.02f)
    canvas_stretch(canvas, &canvas->white, rect_grow(FIELD, FIELD_MARGIN), faded(RGB(0xfff2dc), scene->view->whiteout),
                   LIGHT);
  canvas_end_layer(canvas);

  popups_draw(&scene->view->popups, scene->view->graphics, scene->ticks);
}

void stage_view_draw(StageView *view, const World *world, float blend, const HudInfo *hud) {
  Canvas *canvas = &view->graphics->canvas;
  const Camera *camera = &world->camera;
  Scene scene = {view,
                 world,
                 &view->art,
                 canvas,
                 blend,
                 (float)world->tick - 2 + blend,
                 camera->previous_scrolled + (camera->scrolled - camera->previous_scrolled) * blend};
  scene.weather = sky_blend(sky_at(world, scene.ticks));

  // The shake moves the camera over the ground, so it never shows the ground's edge.
  Vec2 jolt = view->settings->shake ? view->jolt : vec2(0, 0);
  jolt.y = greatest(jolt.y, (float)-scene.scrolled);
  canvas_clip(canvas, &VIEW_AREA);
  canvas->shift = vec2(-clamp(lerp(camera->previous_pan, camera->pan, blend) + jolt.x, -MAX_PAN, MAX_PAN), 0);
  Ground *ground = graphics_ground(view->graphics, level_asset(world->level, ASSET_GROUND, world->level->ground));
  double scrolled = fmax(0, scene.scrolled + jolt.y) - world->level->start;
  // A stage begins in the dark, which hides the few frames that its ground takes to decode and upload.
  if (!hud || hud->darkness < TOO_DARK_TO_SEE || ground_get_ready(ground, scrolled, scene.ticks)) {
    ground_draw(ground, canvas, scrolled, scene.ticks,
                tinted(RGB(scene.weather.light), view->settings->dim_ground ? RGB(0x70747c) : WHITE));
    graphics_stream(view->graphics); // not before, or the two decodings together would set the peak of memory
  }
  canvas->shift.y = jolt.y;
  draw_layers(&scene);
  Vec2 field_shift = canvas->shift;
  canvas->shift = vec2(0, 0);
  if (hud && hud->darkness > 0) canvas_fill(canvas, VIEW_AREA, faded(BLACK, hud->darkness));
  if (hud) hud_draw(view, world, hud);

  // Nothing may ever hide an enemy bullet, not even the HUD.
  canvas_clip(canvas, &VIEW_AREA);
  canvas->shift = field_shift;
  draw_hitboxes(&scene);
  draw_bullets(&scene);
  canvas->shift = vec2(0, 0);
  canvas_clip(canvas, NULL);
}
