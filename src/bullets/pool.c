#include "bullets/pool.h"

// In place of the tick on which a script is due. They are earlier than any tick, and never outlast a step.
enum { DUE_TO_VANISH = -2, DUE_TO_GO_PLAIN = -1 };

enum {
  BATCH = 128 * BLOCK, // bullets whose helms fit the cache together
  FETCH_AHEAD = 3,     // scripts
  CACHE_LINE = 64,
  USUAL_SCRIPT_SIZE = offsetof(ScriptedBullet, script.stack[4]),
};

void bullets_begin(BulletPool *pool) { pool->launch_count = pool->launch_scripts = 0; }

Script *bullets_launch(BulletPool *pool, Launch launch, bool is_scripted) {
  int slot = pool->scripted + pool->launch_scripts;
  if (pool->count + pool->launch_count == MAX_BULLETS || (is_scripted && slot == MAX_SCRIPTED_BULLETS)) {
    count_dropped(&pool->dropped);
    return NULL;
  }
  launch.is_scripted = is_scripted;
  pool->launches[pool->launch_count++] = launch;
  if (!is_scripted) return NULL;
  pool->launch_scripts++;
  pool->scripts[slot].course = (Course){{[COURSE_DIRECTION] = launch.direction, [COURSE_SPEED] = launch.speed}};
  pool->scripts[slot].speed_factor = launch.speed_factor;
  return &pool->scripts[slot].script;
}

typedef struct {
  float x, y, velocity_x, velocity_y, radius;
  uint16_t kind;
} Row;

static Row get_row(const BulletPool *pool, int i) {
  return (Row){pool->x[i], pool->y[i], pool->velocity_x[i], pool->velocity_y[i], pool->radius[i], pool->kind[i]};
}

static void set_row(BulletPool *pool, int i, Row row) {
  pool->x[i] = row.x;
  pool->y[i] = row.y;
  pool->velocity_x[i] = row.velocity_x;
  pool->velocity_y[i] = row.velocity_y;
  pool->radius[i] = row.radius;
  pool->kind[i] = row.kind;
}

static Helms *helms_of(BulletPool *pool, int i) { return &pool->helms[i / BLOCK]; }

// Most of a stack is empty, and is left behind.
static void move_script(BulletPool *pool, int to, int from) {
  const ScriptedBullet *source = &pool->scripts[from];
  size_t size = offsetof(ScriptedBullet, script.stack) + sizeof(Slot) * source->script.top;
  if (to != from) memcpy(&pool->scripts[to], source, size);
}

// Makes a scripted bullet plain and returns its new index.
static int drop_script(BulletPool *pool, int i) {
  int last = --pool->scripted;
  if (i == last) return i;
  Row row = get_row(pool, i);
  set_row(pool, i, get_row(pool, last));
  set_row(pool, last, row);
  move_script(pool, i, last);
  helm_copy(helms_of(pool, i), i % BLOCK, helms_of(pool, last), last % BLOCK);
  return last;
}

// Only bullets after `i` change place, so a loop that runs backwards sees each once.
static void remove_bullet(BulletPool *pool, int i) {
  if (i < pool->scripted) i = drop_script(pool, i);
  set_row(pool, i, get_row(pool, --pool->count));
}

static void run_script(BulletPool *pool, int i, ScriptContext *context) {
  ScriptedBullet *bullet = &pool->scripts[i];
  ScriptResult result = script_run(&bullet->script, &bullet->course, vec2(pool->x[i], pool->y[i]), false, context);
  Course rates;
  int due = script_look_ahead(&bullet->script, &bullet->course, context->tick, &rates);
  helm_set(helms_of(pool, i), i % BLOCK, &bullet->course, &rates, bullet->speed_factor, context->tick);
  helms_of(pool, i)->due[i % BLOCK] = result.vanished ? DUE_TO_VANISH : due == NEVER ? DUE_TO_GO_PLAIN : due;
}

// Starts to fetch a script, which is seldom in the cache.
INLINED void prefetch_script(const ScriptedBullet *bullet) {
  for (int offset = 0; offset < USUAL_SCRIPT_SIZE + CACHE_LINE; offset += CACHE_LINE)
    __builtin_prefetch((const char *)bullet + offset);
}

// Runs the scripts that are due, and then sets every velocity.
INLINED void steer_batch(BulletPool *pool, int start, int end, ScriptContext *context) {
  int due[BATCH], due_count = 0;
  for (int first = start; first < end; first += BLOCK)
    for (uint32_t lanes = helms_due(helms_of(pool, first), end - first, context->tick); lanes; lanes &= lanes - 1)
      due[due_count++] = first + lowest_lane(lanes);
  for (int n = 0; n < due_count; n++) {
    if (n + FETCH_AHEAD < due_count) prefetch_script(&pool->scripts[due[n + FETCH_AHEAD]]);
    run_script(pool, due[n], context);
  }
  for (int first = start; first < end; first += BLOCK)
    helms_steer(helms_of(pool, first), least_int(BLOCK, end - first), context->tick, &pool->velocity_x[first],
                &pool->velocity_y[first]);
}

WITH_AVX2 static void steer_all(BulletPool *pool, ScriptContext *context) {
  for (int start = 0; start < pool->scripted; start += BATCH)
    steer_batch(pool, start, least_int(start + BATCH, pool->scripted), context);
}

// Written so that a position that is not a number counts as outside.
INLINED bool is_inside(float x, float y) {
  Rect bounds = rect_grow(FIELD, FIELD_MARGIN);
  Vec2 centre = rect_centre(bounds);
  return (int)(fabsf(x - centre.x) <= bounds.width / 2) & (int)(fabsf(y - centre.y) <= bounds.height / 2);
}

INLINED bool touches(const BulletPool *pool, int i, Vec2 centre, float radius) {
  return vec2_within(vec2(pool->x[i], pool->y[i]), centre, radius + pool->radius[i]);
}

// Moves a whole block, the unused rows at the pool's end too. Returns those that have left or are near the target.
INLINED uint32_t move_block(BulletPool *pool, ptrdiff_t first, Vec2 target, float near) {
  uint32_t notable = 0;
  for (int lane = 0; lane < BLOCK; lane++) {
    float x = pool->x[first + lane] += pool->velocity_x[first + lane];
    float y = pool->y[first + lane] += pool->velocity_y[first + lane];
    notable |= lane_bit_if(lane, (int)!is_inside(x, y) | (int)vec2_within(vec2(x, y), target, near));
  }
  return notable & first_lanes(pool->count - (int)first);
}

// What becomes of a bullet that has just moved.
static void settle(BulletPool *pool, int i, const ScriptContext *context) {
  int due = i < pool->scripted ? helms_of(pool, i)->due[i % BLOCK] : NEVER;
  bool has_left = !is_inside(pool->x[i], pool->y[i]);
  pool->hits += !has_left && touches(pool, i, context->targets[0], context->target_radius);
  if (has_left || due == DUE_TO_VANISH)
    remove_bullet(pool, i);
  else if (due == DUE_TO_GO_PLAIN)
    drop_script(pool, i);
}

// One pass moves, collides and removes, since a large pool does not fit the cache.
WITH_AVX2 static void move_all(BulletPool *pool, const ScriptContext *context) {
  Vec2 target = context->targets[0];
  float near = context->target_radius + pool->largest_radius;
  for (int first = (blocks_for(pool->count) - 1) * BLOCK; first >= 0; first -= BLOCK) {
    uint32_t notable = move_block(pool, first, target, near);
    if (first < pool->scripted) notable |= helms_due(helms_of(pool, first), pool->scripted - first, DUE_TO_GO_PLAIN);
    for (; notable; notable ^= LANE_BITS[highest_lane(notable)]) settle(pool, first + highest_lane(notable), context);
  }
}

static void admit_launches(BulletPool *pool, const ScriptContext *context, int first_script) {
  for (int n = 0; n < pool->launch_count; n++) {
    const Launch *launch = &pool->launches[n];
    int i = pool->count++;
    if (launch->is_scripted) {
      set_row(pool, i, get_row(pool, pool->scripted));
      i = pool->scripted++;
      move_script(pool, i, first_script++);
      helms_of(pool, i)->due[i % BLOCK] = context->tick + 1; // which sets the rest of its helm
    }
    float radius = level_bullet(context->level, launch->bullet)->radius;
    Vec2 velocity =
        vec2_scale(heading_vector_quick((float)launch->direction), (float)launch->speed * launch->speed_factor);
    set_row(pool, i,
            (Row){launch->position.x, launch->position.y, velocity.x, velocity.y, radius, (uint16_t)launch->bullet});
    pool->largest_radius = greatest(pool->largest_radius, radius);
    if (vec2_within(launch->position, context->targets[0], context->target_radius + radius)) pool->is_harmless = false;
  }
}

void bullets_step(BulletPool *pool, ScriptContext *context) {
  int first_new_script = pool->scripted;
  pool->hits = 0;
  steer_all(pool, context);
  move_all(pool, context);
  pool->is_harmless = !pool->hits && context->target_count == 1;
  admit_launches(pool, context, first_new_script);
}

WITH_AVX2 static int count_touching(const BulletPool *pool, Vec2 centre, float radius) {
  int touching = 0;
  for (int i = 0; i < pool->count; i++) touching += touches(pool, i, centre, radius);
  return touching;
}

// Apart from the loop, because compilers disagree on how other files may call a function that is compiled twice.
int bullets_touching(const BulletPool *pool, Vec2 centre, float radius) { return count_touching(pool, centre, radius); }

int bullets_clear(BulletPool *pool, Vec2 centre, float radius, Vec2 *cleared, int capacity) {
  int written = 0;
  for (int i = pool->count - 1; i >= 0; i--) {
    Vec2 position = vec2(pool->x[i], pool->y[i]);
    if (!vec2_within(position, centre, radius)) continue;
    if (written < capacity) cleared[written++] = position;
    remove_bullet(pool, i);
  }
  return written;
}
