// The ships, and what comes from them: shots, beams and bombs.
#include "view/scene.h"

enum { TAKE_OFF_BEGINS = 40, TAKE_OFF_ENDS = 170, SHIELD_FADE_TICKS = 50, MUZZLE_TICKS = 4 };

static const float GLOWING_SHOT_RADIUS = 7; // the hit radius that a glowing shot's picture stands for
static const float GLOWING_SHOT_PITCH = 48; // its pictures this far apart merge into an even line

static const Sprite *ship_sprite(const Scene *scene, int player) {
  return scene->art->of_level[scene->world->level->rules.ship.sprites.items[player]];
}

// From 0 on the deck to 1 at cruising height.
static float climb(const Scene *scene) {
  return !level_has_runway(scene->world->level) ? 1 : eased(TAKE_OFF_BEGINS, TAKE_OFF_ENDS, scene->ticks);
}

static Pose ship_pose(const Scene *scene, int index) {
  const Player *player = &scene->world->players[index];
  Pose pose = pose_at(vec2_lerp(player->previous, player->position, scene->blend), lerp(0.74f, 1, climb(scene)));
  pose.frame = (int)((scene->view->ships[index].bank + 1) / 2 * (float)(ship_sprite(scene, index)->frames - 1) + 0.5f);
  return pose;
}

void draw_ship_shadows(const Scene *scene) {
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (player_is_present(&scene->world->players[i]))
      sprite_draw_shadow(scene->canvas, ship_sprite(scene, i), ship_pose(scene, i),
                         lerp(3, ship_sprite(scene, i)->altitude, climb(scene)));
}

static void draw_beam(const Scene *scene, int index) {
  const Player *player = &scene->world->players[index];
  const Weapon *weapon = level_weapon(scene->world->level, player->standing.weapon[SLOT_MAIN]);
  const WeaponLevel *strength = &weapon->levels.items[player->standing.power[SLOT_MAIN] - 1];
  const Sprite *bead = scene->art->of_level[strength->sprite];
  Vec2 nose = ship_pose(scene, index).at;
  nose.y -= NOSE_LENGTH;
  float spacing = clamp(strength->radius * 0.4f, 2, 4);
  int beads =
      (int)((vec2_distance(nose, player->beam.bend) + vec2_distance(player->beam.bend, player->beam.tip)) / spacing) +
      1;
  Vec2 before = vec2(nose.x, nose.y + 1);
  for (int i = 0; i <= beads; i++) {
    Vec2 at = beam_point(nose, &player->beam, (float)i / (float)beads),
         side = vec2_turn(vec2(1, 0), vec2_unit(vec2_sub(at, before)));
    float width = strength->radius * lerp(0.4f, 1, eased(0, 50, (float)i * spacing)),
          phase = (float)i * spacing * 5 - scene->ticks * 34;
    before = at;
    Pose pose = {.at = at,
                 .heading = (float)i * 77,
                 .frame = sprite_frame(bead, scene->ticks) + i,
                 .colour = faded(WHITE, 0.45f),
                 .blend = LIGHT};
    pose.scale.x = pose.scale.y = (width + 3) / 11;
    sprite_draw(scene->canvas, bead, pose);
    // Two strands wind round the core.
    pose.scale = vec2_scale(pose.scale, 0.42f);
    for (int strand = -1; strand <= 1; strand += 2) {
      pose.at = vec2_add_scaled(at, side, (float)strand * sine(phase) * (width + 2) * 1.2f);
      sprite_draw(scene->canvas, bead, pose);
    }
  }
  if (player->beam.target)
    sprite_draw_light(scene->canvas, scene->art->flare, player->beam.tip, 0.9f + 0.15f * sine(scene->ticks * 70),
                      RGB(weapon->colour));
}

void draw_shots(const Scene *scene) {
  const World *world = scene->world;
  for (int i = 0; i < world->shots.count; i++) {
    const WeaponLevel *strength = shot_strength(world, i);
    const Sprite *sprite = scene->art->of_level[strength->sprite];
    Pose pose =
        pose_at(scene_behind(scene, world->shots.position[i], vec2_scale(world->shots.velocity[i], TICK_SECONDS)), 1);
    pose.heading = (float)heading_of(world->shots.velocity[i]);
    pose.frame = sprite_frame(sprite, scene->ticks);
    if (level_weapon(world->level, world->shots.origin[i].weapon)->glows) {
      pose.blend = LIGHT;
      pose.scale = vec2(strength->radius / GLOWING_SHOT_RADIUS,
                        vec2_length(world->shots.velocity[i]) * (float)strength->every / GLOWING_SHOT_PITCH);
      pose.at.y -= NOSE_LENGTH; // or its tail would show behind the ship
    }
    sprite_draw(scene->canvas, sprite, pose);
    craft_draw_flames(scene->canvas, sprite, pose, scene_burn(scene, 0.7f));
  }
  for (int i = 0; i < MAX_PLAYERS; i++) {
    const Player *player = &world->players[i];
    if (player->beam.is_on && player_is_present(player)) draw_beam(scene, i);
  }
}

static void draw_muzzle_flash(const Scene *scene, int index, Pose ship) {
  float since = scene->ticks + 1 - (float)scene->view->ships[index].last_salvo;
  if (since >= MUZZLE_TICKS || !scene->view->ships[index].last_salvo) return;
  const Weapon *weapon = level_weapon(scene->world->level, scene->world->players[index].standing.weapon[SLOT_MAIN]);
  Colour colour = faded(RGB(weapon->colour), 1 - greatest(0, since) / MUZZLE_TICKS);
  if (weapon->glows) {
    sprite_draw_light(scene->canvas, scene->art->flare, vec2(ship.at.x, ship.at.y - NOSE_LENGTH - 4), 0.8f, colour);
    return;
  }
  for (int side = -1; side <= 1; side += 2) {
    Vec2 gun = vec2(ship.at.x + (float)side * 11 * ship.scale.x, ship.at.y - 6);
    sprite_draw(
        scene->canvas, scene->art->muzzle,
        (Pose){gun, 0, {0.8f, 0.9f}, scene->view->ships[index].last_salvo, faded(WHITE, (float)colour.a / 200), LIGHT});
    sprite_draw_light(scene->canvas, scene->art->glow, vec2(gun.x, gun.y - 6), 0.55f, faded(colour, 0.7f));
  }
}

void draw_ships(const Scene *scene) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    const Player *player = &scene->world->players[i];
    if (!player_is_present(player)) continue;
    const Sprite *sprite = ship_sprite(scene, i);
    Pose pose = ship_pose(scene, i);
    float afterburner = sine(180 * climb(scene)), forward = clamp((player->previous.y - player->position.y) / 4, -1, 1);
    craft_draw(scene->canvas, sprite, pose, scene->ticks);
    craft_draw_flames(scene->canvas, sprite, pose, scene_burn(scene, 1 + afterburner + forward * 0.4f));
    draw_muzzle_flash(scene, i, pose);
    float safe = ((float)player->safe_until - scene->ticks) / SHIELD_FADE_TICKS;
    if (safe > 0 && player->safe_until)
      sprite_draw_light(scene->canvas, scene->art->shield, pose.at, 1.05f + 0.04f * sine(scene->ticks * 14),
                        faded(WHITE, safe));
    if (player->state == PLAYER_STRUCK)
      sprite_draw_light(scene->canvas, scene->art->flare, pose.at, 2.2f, RGB(0xff9070));
  }
}

void draw_blasts(const Scene *scene) {
  const World *world = scene->world;
  for (const Blast *blast = world->blasts; blast < world->blasts + world->blast_count; blast++) {
    const Bomb *bomb = level_bomb(world->level, blast->bomb);
    if (world->tick <= blast->begins) {
      // It is lobbed from the ship, and shrinks as it falls.
      float fall =
          clamp((scene->ticks - (float)blast->dropped) / (float)greatest_int(1, blast->begins - blast->dropped), 0, 1);
      Vec2 at = vec2_lerp(blast->from, blast->position, 1 - (1 - fall) * (1 - fall));
      float size = lerp(1.1f, 0.5f, fall) / sqrtf(sqrtf((float)bomb->blasts));
      if (bomb->icon) sprite_draw(scene->canvas, scene->art->of_level[bomb->icon], pose_at(at, size));
      sprite_draw_light(scene->canvas, scene->art->glow, at, size, faded(RGB(0xffb060), fall));
      continue;
    }
    float radius = blast_radius(world, blast),
          heat = eased(0, 24, (float)blast->ends - scene->ticks) * (scene->view->settings->flashes ? 1 : 0.4f);
    sprite_draw_light(scene->canvas, scene->art->glow, blast->position, radius / 22, faded(RGB(0xff8a30), heat * 0.6f));
    if (bomb->blasts == 1)
      sprite_draw_light(scene->canvas, scene->art->shockwave, blast->position, radius / 56,
                        faded(RGB(0xffc070), heat * 0.8f));
  }
}

void draw_hitboxes(const Scene *scene) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    const Player *player = &scene->world->players[i];
    if (player_is_present(player) && (player->command.buttons & BUTTON_FOCUS || scene->view->settings->show_hitbox))
      sprite_draw(scene->canvas, scene->art->hitbox,
                  pose_at(ship_pose(scene, i).at, scene->world->level->rules.ship.radius / 3));
  }
}
