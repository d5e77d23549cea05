// Enemies' guns: their clocks, and the patterns that they are in the middle of firing.
#include "base/trig.h"
#include "sim/rules.h"

void guns_arm(World *world, Enemy *enemy) {
  const GunList *guns = enemy_guns(world->level, enemy);
  enemy->armament++;
  for (int i = 0; i < guns->count; i++) {
    int first = ticks_from_seconds(random_in(&enemy->random, guns->items[i].first));
    enemy->gun_due[i] = world->tick + greatest_int(first, ticks_from_seconds(guns->items[i].warn));
  }
}

static void start_volley(World *world, Enemy *enemy, int gun_index, const Gun *gun) {
  const Pattern *pattern = level_pattern(world->level, gun->pattern);
  if (!world_has_room(world, world->volley_count, pattern->entries.count, MAX_VOLLEYS)) return;
  for (int i = 0; i < pattern->entries.count; i++) {
    Volley *volley = &world->volleys[world->volley_count++];
    volley->owner = enemy->id;
    volley->armament = enemy->armament;
    volley->gun = gun_index;
    volley->leads = i == 0;
    volley->last_aim = enemy->aim;
    volley->course = (Course){{[COURSE_DIRECTION] = enemy->aim}};
    script_start(&volley->script, gun->pattern, pattern->entries.items[i], world->tick, random_fork(&enemy->random));
  }
}

static bool holds_fire(const World *world, const Enemy *enemy) {
  if (!enemy->in_view || enemy->opacity < 1 || enemy->presence == PRESENCE_ABSENT || enemy->is_leaving) return true;
  const MercyRules *mercy = &world->level->rules.mercy;
  if (enemy->layer == LAYER_AIR || level_enemy(world->level, enemy->type)->radius > mercy->small_radius) return false;
  const Player *player = players_nearest(world, enemy->position);
  return enemy->position.y > VIEW_HEIGHT - mercy->bottom_strip ||
         (player && vec2_within(player->position, enemy->position, mercy->point_blank));
}

static void note_firing(World *world, Enemy *enemy, const Gun *gun) {
  int sound = gun->sound ? gun->sound : world->level->rules.gun_sound;
  world_emit(world, (Event){.kind = EVENT_GUN_FIRED,
                            .position = enemy_muzzle(enemy, gun),
                            .heading = enemy->aim,
                            .subject = sound,
                            .amount = gun->launch});
  if (enemy->moving == MOVE_PATROL)
    patrol_fire(&enemy->patrol, ticks_from_seconds(enemy_movement(world->level, enemy)->patrol.pause));
}

static void launch(World *world, Enemy *enemy, const Gun *gun) {
  if (holds_fire(world, enemy)) return;
  Spawn spawn = {.type = gun->launch,
                 .wave = enemy->wave,
                 .position = enemy_muzzle(enemy, gun),
                 .speed = UNSET_RANGE,
                 .mirrored = gun->mirror,
                 .arrival = CAME_LAUNCHED,
                 .heading = enemy->aim};
  enemies_spawn(world, spawn, random_fork(&enemy->random));
  note_firing(world, enemy, gun);
}

static int next_firing(const World *world, Enemy *enemy, const Gun *gun) {
  if (!range_is_set(gun->every)) return NEVER;
  return world->tick + interval_from_seconds(random_in(&enemy->random, gun->every) / world->pressure.fire_rate);
}

void guns_step(World *world, Enemy *enemy) {
  const GunList *guns = enemy_guns(world->level, enemy);
  for (int i = 0; i < guns->count; i++) {
    const Gun *gun = &guns->items[i];
    bool fires = world->tick >= enemy->gun_due[i];
    if (fires) {
      if (gun->launch)
        launch(world, enemy, gun);
      else
        start_volley(world, enemy, i, gun);
      enemy->gun_due[i] = next_firing(world, enemy, gun);
    }
    // A hard difficulty can leave less time between firings than the warning takes, and then it begins at once.
    int time_left = enemy->gun_due[i] - world->tick, warning = ticks_from_seconds(gun->warn);
    if (enemy->in_view && (time_left == warning || (fires && time_left < warning)))
      world_emit(world, (Event){.kind = EVENT_GUN_CHARGING, .position = enemy->position});
  }
}

// Runs the `count` scripts of one firing, and returns whether any has more to do.
static bool run_volley(World *world, Volley *first, int count, ScriptContext *context) {
  Enemy *enemy = enemies_find(world, first->owner);
  if (!enemy || enemy->state != ENEMY_ALIVE || enemy->armament != first->armament) return false;
  const Gun *gun = &enemy_guns(world->level, enemy)->items[first->gun];
  if (enemy->aim != first->last_aim)
    first->course.values[COURSE_DIRECTION] += heading_difference(first->last_aim, enemy->aim);
  first->last_aim = enemy->aim;

  Vec2 muzzle = enemy_muzzle(enemy, gun);
  bool muted = holds_fire(world, enemy), fired = false, vanished = false, goes_on = false;
  for (Volley *volley = first; volley < first + count; volley++) {
    ScriptResult result = script_run(&volley->script, &first->course, muzzle, muted, context);
    fired |= result.fired;
    vanished |= result.vanished;
    goes_on |= !script_is_finished(&volley->script);
  }
  if (fired) note_firing(world, enemy, gun);
  return goes_on && !vanished;
}

static ScriptContext script_context(World *world) {
  ScriptContext context = {.level = world->level,
                           .tick = world->tick,
                           .difficulty = world->setup.difficulty,
                           .rank = world->pressure.rank,
                           .held_rand = world->setup.holds_rand ? &world->setup.rand : NULL,
                           .target_radius = world->level->rules.ship.radius,
                           .speed_factor = world->pressure.bullet_speed,
                           .steps_left = STEPS_FOR_ALL_SCRIPTS,
                           .pool = &world->bullets,
                           .targets = {PLAYER_START}};
  // The second loop plays the next difficulty's patterns.
  if (world->setup.second_loop && context.difficulty < DIFFICULTY_INSANE) context.difficulty++;
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (player_is_present(&world->players[i])) context.targets[context.target_count++] = world->players[i].position;
  context.target_count = greatest_int(context.target_count, 1);
  return context;
}

void guns_run_patterns(World *world) {
  ScriptContext context = script_context(world);
  int kept = 0;
  for (int first = 0, count; first < world->volley_count; first += count) {
    for (count = 1; first + count < world->volley_count && !world->volleys[first + count].leads;) count++;
    if (!run_volley(world, &world->volleys[first], count, &context)) continue;
    if (kept != first) memmove(&world->volleys[kept], &world->volleys[first], sizeof(Volley) * (size_t)count);
    kept += count;
  }
  world->volley_count = kept;
  bullets_step(&world->bullets, &context);
  world_count_looks(world, kept + world->bullets.scripted + STEPS_FOR_ALL_SCRIPTS - context.steps_left);
}
