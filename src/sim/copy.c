#include "sim/copy.h"

#include "sim/rules.h"

typedef struct {
  size_t offset, size;
} Span;

enum { SPAN_COUNT = 21 };

typedef struct {
  Span of[SPAN_COUNT];
} Spans;

struct Keepsake {
  size_t size;
  Spans spans;
  char bytes[];
};

#define LIVE(array, count)                                                                                             \
  { offsetof(World, array), sizeof *world->array *(size_t)(count) }
#define UP_TO(first, end)                                                                                              \
  { offsetof(World, first), offsetof(World, end) - offsetof(World, first) }

// Every part of a world that holds state.
static Spans live_spans(const World *world) {
  int shots = world->shots.count, bullets = world->bullets.count;
  return (Spans){{
      UP_TO(level, enemies),
      LIVE(enemies, world->enemy_count),
      LIVE(volleys, world->volley_count),
      LIVE(items, world->item_count),
      LIVE(blasts, world->blast_count),
      LIVE(waves, world->level->waves.count),
      LIVE(cues, world->level->cues.count),
      LIVE(events, world->event_count),
      UP_TO(shots.count, shots.position),
      LIVE(shots.position, shots),
      LIVE(shots.velocity, shots),
      LIVE(shots.origin, shots),
      UP_TO(bullets.count, bullets.launch_count),
      LIVE(bullets.x, bullets),
      LIVE(bullets.y, bullets),
      LIVE(bullets.velocity_x, bullets),
      LIVE(bullets.velocity_y, bullets),
      LIVE(bullets.radius, bullets),
      LIVE(bullets.kind, bullets),
      LIVE(bullets.helms, blocks_for(world->bullets.scripted)),
      LIVE(bullets.scripts, world->bullets.scripted),
  }};
}

void world_copy(World *to, const World *from) {
  Spans spans = live_spans(from);
  for (const Span *span = spans.of; span < spans.of + SPAN_COUNT; span++)
    memcpy((char *)to + span->offset, (const char *)from + span->offset, span->size);
  bullets_begin(&to->bullets);
}

Keepsake *world_pack(const World *world) {
  Spans spans = live_spans(world);
  size_t size = sizeof(Keepsake);
  for (int i = 0; i < SPAN_COUNT; i++) size += spans.of[i].size;
  Keepsake *keepsake = allocate(size);
  keepsake->size = size;
  keepsake->spans = spans;
  char *out = keepsake->bytes;
  for (const Span *span = spans.of; span < spans.of + SPAN_COUNT; out += span->size, span++)
    memcpy(out, (const char *)world + span->offset, span->size);
  return keepsake;
}

void world_unpack(World *world, const Keepsake *keepsake) {
  const char *in = keepsake->bytes;
  for (const Span *span = keepsake->spans.of; span < keepsake->spans.of + SPAN_COUNT; in += span->size, span++)
    memcpy((char *)world + span->offset, in, span->size);
  bullets_begin(&world->bullets);
}

size_t keepsake_size(const Keepsake *keepsake) { return keepsake->size; }

void world_reseed(World *world, uint64_t seed) {
  Random source = random_stream(seed, 0);
  world->random = random_fork(&source);
  for (int i = 0; i < world->level->waves.count; i++) world->waves[i].random = random_fork(&source);
  for (int i = 0; i < world->enemy_count; i++) world->enemies[i].random = random_fork(&source);
  for (int i = 0; i < world->volley_count; i++) world->volleys[i].script.random = random_fork(&source);
  for (int i = 0; i < world->bullets.scripted; i++) world->bullets.scripts[i].script.random = random_fork(&source);
}

void world_forget_unseen(World *world) {
  world->schedule = (Schedule){
      .stage_tick = world->schedule.stage_tick, .waves_left = 1, .next_tick = NEVER, .next_scrolled = INFINITY};
  world->volley_count = 0;
  world->bullets.scripted = 0; // every bullet seems set to go straight on
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    bool is_partly_in_view = enemy->seen != NEVER && level_enemy(world->level, enemy->type)->length > 0;
    if (!(enemy->in_view || is_partly_in_view) || enemy_is_concealed(world->level, enemy)) enemy->state = ENEMY_GONE;
    enemy->mood_ends = NEVER;
    for (int i = 0; i < MAX_GUNS; i++) enemy->gun_due[i] = NEVER;
  }
  enemies_sweep(world);
}
