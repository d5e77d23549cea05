// The keys of bullet patterns and of kinds of bullet.
#include "load/bulletml.h"
#include "load/loader.h"
#include "load/source.h"
#include "load/steps.h"

enum { MAX_VOLLEY = 1000, MAX_TIMES = 1000000, MAX_ANGLE = 36000, MAX_REPEAT_DEPTH = 12 };

// `{easy: 1, hard: 3}`: a difficulty that is left out takes the next easier one's value, or else the easiest given.
static void read_by_difficulty(Reader *reader, const Node *node, const Field *field, Amount *amount) {
  bool given[DIFFICULTY_COUNT] = {0};
  int easiest = DIFFICULTY_COUNT - 1;
  Field number = *field;
  number.words = NULL; // a word stands for every difficulty, or for none
  if (!node->entries.count) report(reader, node, "'%s' has no value", field->key);
  for (int i = 0; i < node->entries.count; i++) {
    int difficulty = UNSET;
    read_choice(reader, node->entries.items[i].key, &(Field){.key = "difficulty", .words = DIFFICULTY_NAMES},
                &difficulty);
    if (difficulty == UNSET) continue;
    field->read_item(reader, node->entries.items[i].value, &number, &amount->by_difficulty[difficulty]);
    given[difficulty] = true;
    easiest = least_int(easiest, difficulty);
  }
  for (int i = 0; i < DIFFICULTY_COUNT; i++)
    if (!given[i]) amount->by_difficulty[i] = amount->by_difficulty[i <= easiest ? easiest : i - 1];
}

static void read_amount(Reader *reader, const Node *node, const Field *field, void *out) {
  Amount *amount = out;
  amount->is_named = true;
  if (node->kind == NODE_MAP) {
    read_by_difficulty(reader, node, field, amount);
    return;
  }
  field->read_item(reader, node, field, &amount->by_difficulty[0]);
  for (int i = 1; i < DIFFICULTY_COUNT; i++) amount->by_difficulty[i] = amount->by_difficulty[0];
}

static void read_times(Reader *reader, const Node *node, const Field *field, void *out) {
  if (strcmp(node->word, "forever") != 0) read_amount(reader, node, field, out);
}

// A word, or else a heading.
static void read_aim(Reader *reader, const Node *node, const Field *field, void *out) {
  static const Basis BASES[] = {BASIS_PLAYER, BASIS_RELATIVE, BASIS_SEQUENCE};
  Aim *aim = out;
  int index = word_index(field->words, node->word);
  if (index >= 0) {
    aim->basis = BASES[index];
  } else {
    aim->basis = BASIS_ABSOLUTE;
    read_amount(reader, node, field, &aim->angle);
  }
}

#define AMOUNT(name, member, least, most, about)                                                                       \
  CUSTOM(name, member, read_amount, about), .read_item = read_range, .low = (least), .high = (most)
#define WHOLE_AMOUNT(name, member, most, about)                                                                        \
  CUSTOM(name, member, read_amount, about), .read_item = read_whole_range, .high = (most)
#define ANGLE(name, member, about) AMOUNT(name, member, -MAX_ANGLE, MAX_ANGLE, about)
#define DURATION(name, member, about) AMOUNT(name, member, 0, MAX_SECONDS, about)
#define AIM(name, member, choices, about)                                                                              \
  CUSTOM(name, member, read_aim, about), .words = (choices), .read_item = read_range, .low = -MAX_ANGLE,               \
                                         .high = MAX_ANGLE

static void check_shot(Reader *reader, const Node *node, void *out) {
  (void)out;
  forbid_both(reader, node, "ring", "count", "both say how many bullets");
  forbid_both(reader, node, "speed", "faster", "both say how fast");
}

static void find_missing_count(Reader *reader, const Node *node, void *out) {
  const Shot *shot = out;
  if (shot->spread.is_named && !shot->count.is_named)
    report(reader, node_entry(node, "spread")->key, "'spread' is the width of a fan, so it needs 'count'");
}

#define OWNER Shot
static const Field SHOT_FIELDS[] = {
    {AIM("aim", aim, WORDS("player", "heading", "previous"),
         "at the player, along the shooter's heading, as the previous shot, or a fixed heading")},
    {ANGLE("offset", offset, "degrees added to the aim")},
    {WHOLE_AMOUNT("count", count, MAX_VOLLEY, "how many bullets in a fan")},
    {ANGLE("spread", spread, "degrees from a fan's first bullet to its last")},
    {WHOLE_AMOUNT("ring", ring, MAX_VOLLEY, "how many bullets in a full circle")},
    {AMOUNT("speed", speed, 0, MAX_SPEED, "units a second")},
    {AMOUNT("faster", faster, -MAX_SPEED, MAX_SPEED, "the previous shot's speed plus this")},
    {DURATION("expire", expire, "how long each bullet lasts")},
    {REFERENCE("bullet", bullet, KIND_BULLET, "the kind of bullet")},
    {REFERENCE("then", then, KIND_PATTERN, "a pattern that each bullet runs")},
    {0},
};
static const Record SHOT_RECORD = {"'fire'",
                                   SHOT_FIELDS,
                                   sizeof(OWNER),
                                   &(OWNER){.aim.basis = BASIS_PLAYER},
                                   .finish = check_shot,
                                   .find_missing = find_missing_count};
static const Record SPLIT_RECORD = {"'split'",
                                    SHOT_FIELDS,
                                    sizeof(OWNER),
                                    &(OWNER){.aim.basis = BASIS_RELATIVE},
                                    .finish = check_shot,
                                    .find_missing = find_missing_count};
#undef OWNER

static void check_change(Reader *reader, const Node *node, void *out) {
  (void)out;
  forbid_both(reader, node, "to", "by", "both say how far");
  if (!node_entry(node, "to") && !node_entry(node, "by")) report(reader, node, "this change needs 'to' or 'by'");
}

#define OWNER Turn
static const Field TURN_FIELDS[] = {
    {AIM("to", to, WORDS("player"), "toward the player, or a fixed heading")},
    {ANGLE("by", by, "degrees clockwise")},
    {DURATION("over", over, "how long the turn takes")},
    {0},
};
static const Record TURN_RECORD = {.noun = "'turn'", .fields = TURN_FIELDS, .find_missing = check_change};
#undef OWNER

#define OWNER Acceleration
static const Field ACCELERATION_FIELDS[] = {
    {AMOUNT("to", to, 0, MAX_SPEED, "the new speed")},
    {AMOUNT("by", by, -MAX_SPEED, MAX_SPEED, "the change of speed")},
    {DURATION("over", over, "how long the change takes")},
    {0},
};
static const Record ACCELERATION_RECORD = {
    .noun = "'accelerate'", .fields = ACCELERATION_FIELDS, .find_missing = check_change};
#undef OWNER

static bool ever_waits(const Steps *steps) {
  for (int i = 0; i < steps->count; i++)
    if (steps->items[i].kind == STEP_WAIT || ever_waits(&steps->items[i].repeat.steps)) return true;
  return false;
}

static int repeat_depth(const Steps *steps) {
  int deepest = 0;
  for (int i = 0; i < steps->count; i++) deepest = greatest_int(deepest, repeat_depth(&steps->items[i].repeat.steps));
  return steps->count ? deepest + 1 : 0;
}

static void check_repeat(Reader *reader, const Node *node, void *out) {
  const Repeat *repeat = out;
  if (!repeat->times.is_named && repeat->steps.count && !ever_waits(&repeat->steps))
    report(reader, node, "this repeats forever without waiting; add a step such as 'wait: 0.1', or give 'times'");
  if (!repeat->steps.count && node_entry(node, "do"))
    report(reader, node, "this repeats nothing; put steps under 'do'");
  if (repeat_depth(&repeat->steps) == MAX_REPEAT_DEPTH + 1)
    report(reader, node, "repeats are nested more than %d deep", MAX_REPEAT_DEPTH);
}

static const Record STEP_RECORD;

#define OWNER Repeat
static const Field REPEAT_FIELDS[] = {
    {CUSTOM("times", times, read_times, "how many times, or 'forever'"), .words = WORDS("forever"),
     .read_item = read_whole_range, .low = 1, .high = MAX_TIMES},
    {LIST_OF("do", steps, read_nested, "the steps to repeat"), .record = &STEP_RECORD, .required = true},
    {0},
};
static const Record REPEAT_RECORD = {.noun = "'repeat'", .fields = REPEAT_FIELDS, .find_missing = check_repeat};
#undef OWNER

static void read_vanish(Reader *reader, const Node *node, const Field *field, void *out) {
  (void)out;
  bool vanishes = true;
  if (node->kind != NODE_EMPTY) read_bool(reader, node, field, &vanishes);
  if (!vanishes) report(reader, node, "to keep the bullet, leave this step out");
}

static void choose_step(Reader *reader, const Node *node, void *out) {
  if (!node->entries.count) report(reader, node, "this step is empty; write one such as 'wait: 0.2'");
  const Entry *chosen = NULL;
  // The table is in the order of StepKind.
  for (int kind = STEP_FIRE; kind <= STEP_VANISH; kind++) {
    const Entry *entry = node_entry(node, STEP_RECORD.fields[kind].key);
    if (!entry) continue;
    if (chosen)
      report(reader, (entry > chosen ? entry : chosen)->key, "a step does one thing; begin the next with '- '");
    chosen = entry;
    ((Step *)out)->kind = (StepKind)kind;
  }
}

#define OWNER Step
static const Field STEP_FIELDS[] = {
    [STEP_FIRE] = {NESTED("fire", shot, SHOT_RECORD, "fire a bullet, a fan or a ring")},
    [STEP_SPLIT] = {NESTED("split", shot, SPLIT_RECORD, "fire, then vanish")},
    [STEP_WAIT] = {DURATION("wait", wait, "pause for this long")},
    [STEP_REPEAT] = {NESTED("repeat", repeat, REPEAT_RECORD, "run some steps again and again")},
    [STEP_TURN] = {NESTED("turn", turn, TURN_RECORD, "start to turn the bullet")},
    [STEP_ACCELERATE] = {NESTED("accelerate", acceleration, ACCELERATION_RECORD, "start to change the bullet's speed")},
    [STEP_VANISH] = {.key = "vanish", .read = read_vanish, .help = "remove the bullet"},
    {0},
};
// A step that cannot be read counts as a wait, so that its loop is not also blamed for having none.
static const Record STEP_RECORD = {"a step", STEP_FIELDS, sizeof(OWNER), &(OWNER){.kind = STEP_WAIT},
                                   .finish = choose_step};
#undef OWNER

static void read_steps(Reader *reader, const Node *node, const Field *field, void *out) {
  if (path_has_extension(node->text, ".xml")) {
    report(reader, node, "to use a BulletML file, write {bulletml: %.60s}", node->text);
    return;
  }
  Steps steps = {0};
  read_list(reader, node, field, &steps);
  steps_compile(reader->arena, &steps, out);
}

static void read_bulletml(Reader *reader, const Node *node, const Field *field, void *out) {
  const char *path = side_file_path(reader, node, field);
  Source *source = path ? loader_read(reader->loader, path, node->place.source->is_stock, node->place) : NULL;
  if (source) bulletml_compile(reader->arena, source, out, reader->diagnostics);
}

static void check_pattern(Reader *reader, const Node *node, void *out) {
  (void)out;
  forbid_both(reader, node, "steps", "bulletml", "each make a whole pattern");
  if (!node_entry(node, "steps") && !node_entry(node, "bulletml"))
    report(reader, node, "a pattern is a list of steps, as in [fire: {speed: 160}], or {bulletml: FILE}");
}

#define OWNER Pattern
static const Field PATTERN_FIELDS[] = {
    {.key = "steps",
     .read = read_steps,
     .help = "what it does, in order",
     .read_item = read_nested,
     .item_size = sizeof(Step),
     .record = &STEP_RECORD},
    {.key = "bulletml", .read = read_bulletml, .help = "a BulletML file, relative to this one"},
    {REFERENCE("bullet", bullet, KIND_BULLET, "the kind of bullet for shots that name none")},
    {0},
};
const Record PATTERN_RECORD = {"a pattern", PATTERN_FIELDS,       sizeof(OWNER),
                               &(OWNER){0}, .shorthand = "steps", .find_missing = check_pattern};
#undef OWNER

#define OWNER BulletType
static const Field BULLET_FIELDS[] = {
    {ASSET("sprite", sprite, ASSET_SPRITE, "its picture"), .required = true},
    {VALUE("radius", radius, 0, MAX_SIZE, "the size of its hitbox")},
    {0},
};
const Record BULLET_RECORD = {"a bullet", BULLET_FIELDS, sizeof(OWNER), .defaults = &(OWNER){.radius = 3}};
