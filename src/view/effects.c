// Turns what happens in the world into particles.
#include "view/scene.h"

enum { SMALLEST_POPUP = 1000 };

static const Colour WARP_GREEN = {90, 255, 210, 255};

static Colour weapon_colour(const World *world, int weapon) { return RGB(level_weapon(world->level, weapon)->colour); }

static void add_flare(StageView *view, Vec2 at, float size, Colour colour, int life) {
  particles_add(&view->particles, (Particle){view->art.flare, OVER_AIRCRAFT, LIGHT, at, .spin = 3, .size = size,
                                             .colour = colour, .fades = true, .life = life});
}

static void leave_remains(StageView *view, const World *world, const EnemyType *type, const Event *event) {
  Particle remains = {.depth = ON_THE_GROUND, .at = event->position, .scroll = 1};
  if (event->amount == LAYER_WATER) {
    remains.sprite = view->art.splash;
    remains.size = type->radius / 10;
    particles_add(&view->particles, remains);
    for (int i = 0; i < 5; i++) {
      Particle foam = {view->art.foam, ON_THE_GROUND, .scroll = 1, .growth = 1.2f,
                       .fades = true,  .frame = i,    .life = 150};
      foam.at = view_near(view, event->position, vec2(type->radius, type->radius));
      particles_add(&view->particles, foam);
    }
    return;
  }
  remains.life = UNTIL_OUT_OF_SIGHT;
  remains.sprite = view->art.crater;
  remains.size = type->radius / 17;
  remains.frame = (int)view_random(view, 0, 3);
  remains.trail = TRAIL_SMOULDER;
  if (sky_at(world, (float)world->tick).latest->falls != FALLS_STARS) particles_add(&view->particles, remains);
  if (type->wreck_sprite)
    particles_add(&view->particles,
                  (Particle){view->art.of_level[type->wreck_sprite], ON_THE_GROUND, PAINT, event->position, .scroll = 1,
                             .heading = event->heading, .life = UNTIL_OUT_OF_SIGHT});
}

Vec2 effects_point_on(StageView *view, const EnemyType *type, Vec2 at, float share) {
  if (type->length == 0) return view_near(view, at, vec2(type->extent * share, type->extent * share / 2));
  float beam = type->radius + type->span, reach = type->length / 2 * share;
  for (int i = 0; i < type->parts.count; i++) beam = greatest(beam, fabsf(type->parts.items[i].at.x));
  float x = at.x + view_random(view, -beam, beam) * share;
  return vec2(x,
              view_random(view, clamp(0, at.y - reach, at.y + reach), clamp(VIEW_HEIGHT, at.y - reach, at.y + reach)));
}

static void break_water(StageView *view, const EnemyType *type, const Event *event) {
  float reach = greatest(type->radius * 1.6f, type->length / 2);
  for (int i = 0; (float)i * 8 <= reach; i++) {
    float along = (float)i * 16 - reach;
    Vec2 at = view_near(view, vec2_add_scaled(event->position, heading_vector(event->heading), along),
                        vec2(type->radius / 2, 4));
    particles_add(&view->particles,
                  (Particle){view->art.foam, ON_THE_GROUND, PAINT, at, .scroll = 1, .heading = along * 40,
                             .size = type->radius / 18, .growth = 1.1f, .fades = true, .frame = i, .life = 90});
    particles_add(&view->particles, (Particle){view->art.splash, UNDER_AIRCRAFT, PAINT, at, .scroll = 1,
                                               .size = least(type->radius / 22, 1.6f), .colour = faded(WHITE, 0.55f),
                                               .age = -(int)view_random(view, 0, 10)});
  }
}

static void blow_up_boss(StageView *view, const EnemyType *type, Vec2 at) {
  for (int i = 0; i < 14; i++) {
    Burst burst = {effects_point_on(view, type, at, 0.8f), .depth = OVER_AIRCRAFT, .delay = i * 2};
    burst.radius = view_random(view, 30, 58);
    (i % 2 ? explosion_add : explosion_add_fireball)(view, burst);
  }
  explosion_add_ring(view, at, 520, WHITE, 44);
  explosion_add_ring(view, at, 360, RGB(0xffa040), 64);
  view->shake = 12;
  view->whiteout = 0.8f;
}

// An aircraft or a boss that has burned for a while, and has no wreck to leave, falls away charred and smoking.
static void let_fall(StageView *view, const EnemyType *type, const Event *event) {
  int sprite = type->damaged_sprite ? type->damaged_sprite : type->behaviour.sprite;
  for (int i = 0; i < type->moods.count && type->boss; i++)
    if (type->moods.items[i].behaviour.sprite) sprite = type->moods.items[i].behaviour.sprite;
  particles_add(&view->particles, (Particle){view->art.of_level[sprite],
                                             UNDER_AIRCRAFT,
                                             PAINT,
                                             event->position,
                                             {14, 30},
                                             .scroll = 0.5f,
                                             .heading = event->heading,
                                             .growth = -0.6f,
                                             .colour = RGB(0xb89c88),
                                             .fades = true,
                                             .life = 260,
                                             .trail = TRAIL_BLAZE});
}

static void destroy_enemy(StageView *view, const World *world, const Event *event) {
  const EnemyType *type = level_enemy(world->level, event->subject);
  bool in_the_air = event->amount == LAYER_AIR;
  if (!in_the_air) leave_remains(view, world, type, event);
  if ((type->layer == LAYER_AIR || (type->boss && type->layer == LAYER_GROUND)) && type->death > 0 &&
      !type->wreck_sprite)
    let_fall(view, type, event);
  explosion_add(view, (Burst){event->position, vec2_scale(event->velocity, 0.45f),
                              clamp(type->radius + type->span * 0.4f, 10, 70),
                              in_the_air ? OVER_AIRCRAFT : UNDER_AIRCRAFT, 0});
  if (type->boss) blow_up_boss(view, type, event->position);
}

static void land_shot(StageView *view, const World *world, const Event *event) {
  bool bounced = event->kind == EVENT_SHOT_BOUNCED;
  const Weapon *weapon = level_weapon(world->level, event->subject);
  Particle impact = {view->art.impact, OVER_AIRCRAFT, LIGHT, view_near(view, event->position, vec2(3, 5)),
                     .size = bounced ? 0.6f : 1.1f};
  impact.colour = bounced ? RGB(0x90a8d0) : mixed(weapon_colour(world, event->subject), WHITE, 0.5f);
  impact.heading = view_random(view, 0, 360);
  particles_add(&view->particles, impact);
  if (view_chance(view, 0.5f))
    explosion_add_sparks(view, (Burst){event->position, vec2(0, 90), 5, OVER_AIRCRAFT, 0}, 1);
  if (weapon->slot == SLOT_MISSILE)
    explosion_add_fireball(
        view, (Burst){event->position, .radius = greatest(7, weapon->splash * 0.35f), .depth = OVER_AIRCRAFT});
}

static void detonate(StageView *view, const World *world, const Event *event) {
  const Bomb *bomb = level_bomb(world->level, event->subject);
  explosion_add(view, (Burst){event->position, .radius = least(bomb->radius * 0.4f, 76), .depth = OVER_AIRCRAFT});
  view->shake = greatest(view->shake, bomb->radius / 22);
  if (bomb->blasts > 1) return;
  explosion_add_ring(view, event->position, bomb->radius * 1.7f, WHITE, 34);
  view->whiteout = 0.7f;
}

static void lose_ship(StageView *view, const Event *event) {
  explosion_add(view, (Burst){event->position, .radius = 36, .depth = OVER_AIRCRAFT});
  explosion_add_sparks(view, (Burst){event->position, .radius = 60, .depth = OVER_AIRCRAFT}, 50);
  explosion_add_ring(view, event->position, 420, RGB(0xb0dcff), 36);
  view->shake = 9;
  view->whiteout = 0.35f;
}

static void note_points(StageView *view, const World *world, const Event *event) {
  if (event->amount < SMALLEST_POPUP && event->subject == 1) return;
  popups_add(&view->popups, (Popup){event->position, event->amount, event->subject, world->tick});
}

void effects_react(StageView *view, const World *world, const Event *event) {
  Vec2 at = event->position;
  switch (event->kind) {
  case EVENT_SALVO:
    if (level_weapon(world->level, event->subject)->slot == SLOT_MAIN)
      view->ships[event->player].last_salvo = world->tick;
    break;
  case EVENT_SHOT_HIT:
  case EVENT_SHOT_BOUNCED: land_shot(view, world, event); break;
  case EVENT_GUN_FIRED:
    explosion_add_glow(view, at, 24, event->amount ? RGB(0xffb060) : RGB(0xff70c0), 10);
    if (event->amount) explosion_add_smoke(view, at, 0.5f, PALE_SMOKE, UNDER_AIRCRAFT);
    break;
  case EVENT_BROKE_WATER: break_water(view, level_enemy(world->level, event->subject), event); break;
  case EVENT_MOOD_BEGAN:
    if (event->subject) explosion_add_glow(view, at, 44, faded(WHITE, 0.4f), 12);
    break;
  case EVENT_WARPED:
    particles_add(&view->particles, (Particle){view->art.warp, OVER_AIRCRAFT, LIGHT, at, .spin = 7, .size = 1.5f,
                                               .growth = -0.8f, .fades = true, .life = 34});
    explosion_add_glow(view, at, 70, faded(WARP_GREEN, 0.7f), 26);
    break;
  case EVENT_ENEMY_STRICKEN:
    explosion_add(view, (Burst){at, .radius = 26, .depth = OVER_AIRCRAFT});
    if (level_enemy(world->level, event->subject)->boss) view->whiteout = 0.6f;
    break;
  case EVENT_ENEMY_DESTROYED: destroy_enemy(view, world, event); break;
  case EVENT_SCORED: note_points(view, world, event); break;
  case EVENT_BULLET_CLEARED: add_flare(view, at, 0.5f, RGB(0xffe0a0), 22); break;
  case EVENT_BLAST: detonate(view, world, event); break;
  case EVENT_ITEM_TAKEN:
    add_flare(view, at, 1.1f, RGB(0xfff0c0), 18);
    explosion_add_ring(view, at, 42, RGB(0xffe8a0), 16);
    break;
  case EVENT_EXTRA_LIFE: explosion_add_ring(view, at, 150, RGB(0x80ff90), 40); break;
  case EVENT_PLAYER_ARRIVED:
    explosion_add_ring(view, at, 110, RGB(0x90ccff), 26);
    add_flare(view, at, 2.4f, RGB(0xb0dcff), 22);
    break;
  case EVENT_PLAYER_DIED: lose_ship(view, event); break;
  default: break; // heard, or shown by the HUD
  }
}
