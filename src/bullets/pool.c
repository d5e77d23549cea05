#include "bullets/pool.h"

#include "base/trig.h"

// Where a script's bullet is put to vanish, so that one test finds every bullet to remove.
static const float NOWHERE = -1e9f;

void bullets_begin(BulletPool *pool) { pool->launch_count = pool->launch_scripts = 0; }

Script *bullets_launch(BulletPool *pool, Launch launch, bool is_scripted) {
  int slot = pool->scripted + pool->launch_scripts;
  if (pool->count + pool->launch_count == MAX_BULLETS || (is_scripted && slot == MAX_SCRIPTED_BULLETS)) {
    pool->dropped++;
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

static void set_velocity(BulletPool *pool, int i, const Course *course, float factor) {
  Vec2 forward = heading_vector(course->values[COURSE_DIRECTION]);
  pool->velocity_x[i] = (float)(forward.x * course->values[COURSE_SPEED] + course->values[COURSE_DRIFT_X]) * factor;
  pool->velocity_y[i] = (float)(forward.y * course->values[COURSE_SPEED] + course->values[COURSE_DRIFT_Y]) * factor;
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

// Makes a scripted bullet plain and returns its new index.
static int drop_script(BulletPool *pool, int i) {
  int last = --pool->scripted;
  if (i == last) return i;
  Row row = get_row(pool, i);
  set_row(pool, i, get_row(pool, last));
  set_row(pool, last, row);
  pool->scripts[i] = pool->scripts[last];
  return last;
}

// Only bullets after `i` change place, so a loop that runs backwards sees each once.
static void remove_bullet(BulletPool *pool, int i) {
  if (i < pool->scripted) i = drop_script(pool, i);
  set_row(pool, i, get_row(pool, --pool->count));
}

static void run_scripts(BulletPool *pool, ScriptContext *context) {
  for (int i = 0; i < pool->scripted; i++) {
    ScriptedBullet *bullet = &pool->scripts[i];
    if (script_is_idle(&bullet->script, context->tick)) continue;
    ScriptResult result = script_run(&bullet->script, &bullet->course, vec2(pool->x[i], pool->y[i]), false, context);
    if (result.steered) set_velocity(pool, i, &bullet->course, bullet->speed_factor);
    if (result.vanished) pool->x[i] = NOWHERE;
  }
}

// Written so that a position that is not a number counts as outside.
static inline bool is_inside(float x, float y) {
  Rect bounds = rect_grow(FIELD, FIELD_MARGIN);
  return (x >= bounds.x) & (x <= bounds.x + bounds.width) & (y >= bounds.y) & (y <= bounds.y + bounds.height);
}

// Returns how many have left the field.
static int move_all(BulletPool *pool) {
  int outside = 0;
  for (int i = 0, count = pool->count; i < count; i++) {
    pool->x[i] += pool->velocity_x[i];
    pool->y[i] += pool->velocity_y[i];
    outside += !is_inside(pool->x[i], pool->y[i]);
  }
  return outside;
}

static void admit_launches(BulletPool *pool, const Level *level, int first_script) {
  for (int n = 0; n < pool->launch_count; n++) {
    const Launch *launch = &pool->launches[n];
    int i = pool->count++;
    if (launch->is_scripted) {
      set_row(pool, i, get_row(pool, pool->scripted));
      i = pool->scripted++;
      if (i != first_script) pool->scripts[i] = pool->scripts[first_script];
      first_script++;
    }
    float radius = level_bullet(level, launch->bullet)->radius;
    set_row(pool, i, (Row){launch->position.x, launch->position.y, .radius = radius, .kind = (uint16_t)launch->bullet});
    set_velocity(pool, i, &(Course){{[COURSE_DIRECTION] = launch->direction, [COURSE_SPEED] = launch->speed}},
                 launch->speed_factor);
  }
}

void bullets_step(BulletPool *pool, ScriptContext *context) {
  int first_new_script = pool->scripted;
  run_scripts(pool, context);
  int outside = move_all(pool);
  for (int i = pool->count - 1; outside; i--) {
    if (is_inside(pool->x[i], pool->y[i])) continue;
    remove_bullet(pool, i);
    outside--;
  }
  for (int i = pool->scripted - 1; i >= 0; i--)
    if (script_is_finished(&pool->scripts[i].script)) drop_script(pool, i);
  admit_launches(pool, context->level, first_new_script);
}

int bullets_touching(const BulletPool *pool, Vec2 centre, float radius) {
  int touching = 0;
  for (int i = 0; i < pool->count; i++)
    touching += vec2_within(vec2(pool->x[i], pool->y[i]), centre, radius + pool->radius[i]);
  return touching;
}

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
