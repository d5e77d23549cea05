// The keys of waves and cues, and the key of each wave's random stream.
#include <inttypes.h>

#include "load/loader.h"

enum { MAX_COUNT = 1000000, MAX_FORMATION = 256 };

static void read_wait(Reader *reader, const Node *node, const Field *field, void *out) {
  if (strcmp(node->word, "clear") == 0)
    *(int *)out = WAIT_FOR_CLEAR;
  else if (expect_scalar(reader, node, field, "'clear' or the name of an enemy"))
    read_reference(reader, node, field, out);
}

static void check_timing(Reader *reader, const Node *node, void *out) {
  (void)out;
  forbid_both(reader, node, "at", "after", "both say when it starts");
}

#define OWNER Timing
#define DEFAULT_TIMING                                                                                                 \
  { .after = UNSET_RANGE, .ground = INFINITY }
static const Field TIMING_FIELDS[] = {
    {SECONDS("at", at, "when it starts, in stage time")},
    {SECONDS("after", after, "when it starts, counting from the start of the one above")},
    {POSITION("ground", ground, "it starts once this ground y reaches the top of the view")},
    {CUSTOM("wait_for", wait_for, read_wait,
            "stage time stands still until the screen is 'clear' or this enemy is dead"),
     .kind = KIND_ENEMY, .words = WORDS("clear")},
    {0},
};
static const Record TIMING_RECORD = {.fields = TIMING_FIELDS, .finish = check_timing};
#undef OWNER

// FORMATION_NONE is not a word that files use.
static void read_shape(Reader *reader, const Node *node, const Field *field, void *out) {
  int index = 0;
  read_choice(reader, node, field, &index);
  *(int *)out = FORMATION_LINE + index;
}

#define OWNER Formation
static const Field FORMATION_FIELDS[] = {
    {CUSTOM("shape", shape, read_shape, "line, v, column or ring"), .words = WORDS("line", "v", "column", "ring"),
     .required = true},
    {VALUE("size", size, 1, MAX_FORMATION, "how many enemies appear at once")},
    {VALUE("spacing", spacing, 0, MAX_SIZE, "the distance between neighbours")},
    {0},
};
static const Record FORMATION_RECORD = {"a formation", FORMATION_FIELDS, sizeof(OWNER),
                                        &(OWNER){.size = 5, .spacing = 44}, .shorthand = "shape"};
#undef OWNER

static void finish_wave(Reader *reader, const Node *node, void *out) {
  Wave *wave = out;
  wave->written_at = node->place;
  wave->is_placed = node_entry(node, "place") != NULL;
  wave->names_y = node_entry(node, "y") != NULL;
  if (!range_is_set(wave->count) && !range_is_set(wave->until)) wave->count = (Range){1, 1};
  forbid_both(reader, node, "place", "x", "both say where it appears");
  forbid_both(reader, node, "place", "y", "both say where it appears");
  const Entry *until = node_entry(node, "until");
  if (until && range_is_set(wave->until) && wave->until.high <= wave->timing.at.low)
    report(reader, until->value,
           "'until' is not later than 'at', so nothing would appear; it counts from the start of the stage");
}

#define OWNER Wave
static const Field WAVE_FIELDS[] = {
    {REFERENCE("enemy", enemy, KIND_ENEMY, "the type of enemy that appears"), .required = true},
    {SHARED(timing, TIMING_RECORD)},
    {SECONDS("until", until, "none appears at or after this stage time")},
    {CUSTOM("count", count, read_whole_range, "how many enemies, or formations, appear"), .low = 0, .high = MAX_COUNT},
    {SECONDS("every", every, "the time between them")},
    {POSITION("x", x, "where across the field they appear")},
    {POSITION("y", y, "where down the field they appear")},
    {POSITION("place", place, "[x, y] on the ground; it comes alive just before that scrolls into view")},
    {PLAIN("together", together, "draw the position once, for a follow-the-leader line")},
    {PLAIN("mirror", mirror, "flip the path left to right")},
    {NESTED("formation", formation, FORMATION_RECORD, "each spawn is a group in this shape")},
    {REFERENCE("path", path, KIND_PATH, "in place of the enemy's own movement")},
    {SPEED("speed", speed, "in place of the enemy's own speed")},
    {PLAIN("section", section, "names the part of the stage that begins here, so that practice can start at it")},
    {0},
};
static const Wave DEFAULT_WAVE = {.timing = DEFAULT_TIMING,
                                  .until = UNSET_RANGE,
                                  .count = UNSET_RANGE,
                                  .every = {1, 1},
                                  .x = {40, 440},
                                  .speed = UNSET_RANGE};
const Record WAVE_RECORD = {"a wave", WAVE_FIELDS, sizeof(OWNER), &DEFAULT_WAVE, .finish = finish_wave};
#undef OWNER

static void read_pan(Reader *reader, const Node *node, const Field *field, void *out) {
  if (strcmp(node->word, "player") == 0)
    *(float *)out = PAN_WITH_PLAYER;
  else
    read_float(reader, node, field, out);
}

#define OWNER Cue
static const Field CUE_FIELDS[] = {
    {SHARED(timing, TIMING_RECORD)},
    {VALUE("scroll", scroll, 0, 2000, "the ground's new speed")},
    {SECONDS("over", over, "how long the change of speed or weather takes")},
    {CUSTOM("pan", pan, read_pan, "hold the view this far right of centre, or give it back to the 'player'"),
     .words = WORDS("player"), .low = -MAX_PAN, .high = MAX_PAN},
    {PLAIN("cut", cut, "pan at once instead of gliding")},
    {ASSET("music", music, ASSET_MUSIC, "a new tune")},
    {NESTED("weather", weather, WEATHER_RECORD, "new weather")},
    {0},
};
const Record CUE_RECORD = {"a cue", CUE_FIELDS, sizeof(OWNER),
                           .defaults =
                               &(OWNER){.timing = DEFAULT_TIMING, .scroll = UNSET, .over = 1, .pan = PAN_UNCHANGED}};

static uint64_t hash_enemy_name(Loader *loader, uint64_t hash, int id) {
  if (id <= 0) return hash_integer(hash, id == WAIT_FOR_CLEAR);
  return hash_text(hash, text_fold(loader->reader.arena, level_enemy(loader->level, id)->name));
}

// A named path counts by its name, so that reshaping it leaves the wave's timing alone.
static uint64_t hash_path(Loader *loader, uint64_t hash, int id) {
  if (!id) return hash;
  const PathType *path = level_definition(loader->level, KIND_PATH, id);
  if (path->name) return hash_text(hash, text_fold(loader->reader.arena, path->name));
  for (int i = 0; i < path->points.count; i++)
    hash = hash_number(hash_number(hash, path->points.items[i].x), path->points.items[i].y);
  return hash_integer(hash_integer(hash, (uint64_t)path->curve), (uint64_t)path->end);
}

// From the values, not the text, so that spelling, key order and spacing change nothing.
static uint64_t wave_key(Loader *loader, const Wave *wave) {
  const Range ranges[] = {wave->timing.at, wave->timing.after, wave->until, wave->count, wave->every, wave->x,
                          wave->y,         wave->speed};
  const double numbers[] = {wave->timing.ground,  wave->place.x,          wave->place.y, wave->is_placed,
                            wave->names_y,        wave->together,         wave->mirror,  wave->formation.shape,
                            wave->formation.size, wave->formation.spacing};
  uint64_t key = hash_enemy_name(loader, hash_enemy_name(loader, 0, wave->enemy), wave->timing.wait_for);
  for (int i = 0; i < COUNT_OF(ranges); i++) key = hash_number(hash_number(key, ranges[i].low), ranges[i].high);
  for (int i = 0; i < COUNT_OF(numbers); i++) key = hash_number(key, numbers[i]);
  return hash_path(loader, key, wave->path);
}

void waves_link(Loader *loader) {
  Names copies = {0};
  for (int i = 0; i < loader->level->waves.count; i++) {
    Wave *wave = &loader->level->waves.items[i];
    uint64_t key = wave_key(loader, wave);
    // Identical waves would otherwise fly exactly on top of each other.
    const char *label = arena_format(loader->reader.arena, "%" PRIx64, key);
    int earlier = names_get(&copies, label);
    names_set(&copies, loader->reader.arena, label, earlier + 1);
    wave->key = hash_integer(key, (uint64_t)earlier);
  }
}
