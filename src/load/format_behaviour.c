// The keys that enemies and their moods share: one movement, a speed, guns and a sprite. Paths are here too.
#include "load/loader.h"
#include "motion/patrol.h"

enum { MAX_WAYPOINTS = 10000 };

static void build_path(Reader *reader, const Node *node, void *out) {
  PathType *path = out;
  const Entry *points = node_entry(node, "points");
  if (points && node_is_blank(points->value)) report(reader, node, "a path needs at least one point, as in [[0, 200]]");
  path->place = node->place;
  path->built =
      path_build(reader->arena, path->points.items, path->points.count, (PathCurve)path->curve, (PathEnd)path->end);
}

#define OWNER PathType
static const Field PATH_FIELDS[] = {
    {LIST_OF("points", points, read_point, "the waypoints, as [x, y] offsets from the spawn point"), COORDINATES,
     .most_items = MAX_WAYPOINTS, .required = true},
    {CHOICE("curve", curve, WORDS("straight", "smooth"), "how the points are joined")},
    {CHOICE("end", end, WORDS("exit", "stop", "loop", "bounce"), "what happens after the last point")},
    {0},
};
const Record PATH_RECORD = {"a path",    PATH_FIELDS,           sizeof(OWNER),
                            &(OWNER){0}, .shorthand = "points", .finish = build_path};
#undef OWNER

#define OWNER SteerOrders
#define WEIGHT(name, member, about) VALUE(name, member, -1000, 1000, about)
static const Field STEER_FIELDS[] = {
    {WEIGHT("chase", chase, "how strongly the players attract it")},
    {WEIGHT("avoid_shots", avoid_shots, "how strongly the players' shots repel it")},
    {WEIGHT("avoid_enemies", avoid_enemies, "how strongly other enemies repel it")},
    {WEIGHT("avoid_walls", avoid_walls, "how strongly walls repel it")},
    {WEIGHT("avoid_items", avoid_items, "how strongly pickups repel it")},
    {VALUE("sensor", sensor, 0, MAX_SIZE, "how far it senses what it avoids")},
    {VALUE("threshold", threshold, 0, 1000, "it idles unless the summed priorities exceed this")},
    {SPEED("agility", agility, "its acceleration for each unit of priority")},
    {CHOICE("idle", idle, WORDS("stop", "wander"), "what it does below the threshold")},
    {0},
};
static const Record STEER_RECORD = {"'steer'", STEER_FIELDS, sizeof(OWNER),
                                    .defaults = &(OWNER){.sensor = 90, .agility = 120}};
#undef OWNER

void read_random_point(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_tuple(reader, node, field, 2, "[x, y]")) return;
  RandomPoint *point = out;
  read_range(reader, node->items.items[0], field, &point->x);
  read_range(reader, node->items.items[1], field, &point->y);
}

#define OWNER GlideOrders
static const Field GLIDE_FIELDS[] = {
    {CUSTOM("to", to, read_random_point, "the target, as [x, y] in the field"), COORDINATES, .required = true},
    {SECONDS("every", every, "how often it draws a new target")},
    {PLAIN("cut", cut, "jump straight to the target")},
    {0},
};
static const Record GLIDE_RECORD = {"'glide'", GLIDE_FIELDS, sizeof(OWNER), &(OWNER){.every = UNSET_RANGE},
                                    .shorthand = "to"};
#undef OWNER

#define OWNER PatrolOrders
static const Field PATROL_FIELDS[] = {
    {CHOICE("start", start, WORDS("up", "right", "down", "left"), "the direction that it first drives in")},
    {SECONDS("pause", pause, "how long it halts to fire")},
    {0},
};
static const Record PATROL_RECORD = {"'patrol'", PATROL_FIELDS, sizeof(OWNER), &(OWNER){.start = PATROL_DOWN},
                                     .shorthand = "start"};
#undef OWNER

#define OWNER SwoopOrders
static const Field SWOOP_FIELDS[] = {
    {VALUE("depth", depth, -MAX_SIZE, MAX_SIZE, "how far down it dives")},
    {VALUE("sideways", sideways, -MAX_SIZE, MAX_SIZE, "how far toward the player it moves on the way down")},
    {0},
};
static const Record SWOOP_RECORD = {"'swoop'", SWOOP_FIELDS, sizeof(OWNER), .defaults = &(OWNER){.depth = {200, 200}}};
#undef OWNER

#define OWNER WarpOrders
static const Field WARP_FIELDS[] = {
    {VALUE("distance", distance, 0, MAX_SIZE, "how far from the player it reappears")},
    {SECONDS("fade", fade, "how long it takes to fade out, and again to fade in")},
    {0},
};
static const Record WARP_RECORD = {"'warp'", WARP_FIELDS, sizeof(OWNER), .defaults = &(OWNER){{120, 200}, 0.3}};
#undef OWNER

static void check_gun(Reader *reader, const Node *node, void *out) {
  (void)out;
  forbid_both(reader, node, "pattern", "launch", "both say what it fires");
}

static void find_missing_load(Reader *reader, const Node *node, void *out) {
  (void)out;
  if (!node_entry(node, "pattern") && !node_entry(node, "launch"))
    report(reader, node, "a gun needs 'pattern', or 'launch' to send out an enemy");
}

#define OWNER Gun
static const Field GUN_FIELDS[] = {
    {REFERENCE("pattern", pattern, KIND_PATTERN, "what it fires")},
    {REFERENCE("launch", launch, KIND_ENEMY, "an enemy that it sends out instead")},
    {PLAIN("mirror", mirror, "flip a launched enemy's path left to right")},
    {SECONDS("first", first, "the wait before it first fires")},
    {SECONDS("every", every, "the time between firings; without it, it fires once")},
    {VALUE("at", at, -MAX_SIZE, MAX_SIZE, "where it sits, as [x, y] from the centre of an enemy that faces down")},
    {VALUE("barrel", barrel, 0, MAX_SIZE, "how far along the enemy's aim the shots start")},
    {SECONDS("warn", warn, "how long it glows before it fires")},
    {ASSET("sound", sound, ASSET_SOUND, "the sound of its shots")},
    {0},
};
static const Record GUN_RECORD = {"a gun",
                                  GUN_FIELDS,
                                  sizeof(OWNER),
                                  &(OWNER){.every = UNSET_RANGE},
                                  .shorthand = "pattern",
                                  .finish = check_gun,
                                  .find_missing = find_missing_load};
#undef OWNER

static void choose_movement(Reader *reader, const Node *node, void *out) {
  // In the order of MovementKind, after MOVE_NONE.
  const char *const *movements = WORDS("path", "steer", "glide", "patrol", "swoop", "warp", "hold");
  Behaviour *behaviour = out;
  const Node *chosen = NULL;
  for (int i = 0; i < node->entries.count; i++) {
    const Node *key = node->entries.items[i].key;
    int index = word_index(movements, key->word);
    if (index < 0) continue;
    if (chosen) {
      report(reader, key, "two movements, '%s' and '%s'; keep one, or give each a mood of its own", chosen->text,
             key->text);
      continue;
    }
    chosen = key;
    behaviour->movement.kind = (MovementKind)(MOVE_PATH + index);
  }
  behaviour->names_guns |= node_entry(node, "guns") != NULL;
}

#define OWNER Behaviour
static const Field BEHAVIOUR_FIELDS[] = {
    {ASSET("sprite", sprite, ASSET_SPRITE, "its picture or animation")},
    {SPEED("speed", speed, "units a second")},
    {REFERENCE("path", movement.path, KIND_PATH, "fly a path")},
    {NESTED("steer", movement.steer, STEER_RECORD, "chase and avoid")},
    {NESTED("glide", movement.glide, GLIDE_RECORD, "move smoothly to a place")},
    {NESTED("patrol", movement.patrol, PATROL_RECORD, "drive, turning clockwise at obstacles")},
    {NESTED("swoop", movement.swoop, SWOOP_RECORD, "dive and climb back")},
    {NESTED("warp", movement.warp, WARP_RECORD, "vanish and reappear near the player")},
    {CHOICE("hold", movement.hold, WORDS("screen", "ground"), "stand still on the screen or on the ground")},
    {LIST_OF("guns", guns, read_nested, "what it fires, and when"), .record = &GUN_RECORD, .most_items = MAX_GUNS},
    {0},
};
const Record BEHAVIOUR_RECORD = {.fields = BEHAVIOUR_FIELDS, .finish = choose_movement};
