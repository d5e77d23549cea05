// The keys of an enemy, its moods and its parts.
#include "load/loader.h"

enum { MAX_MOODS = 256, MAX_DROPS = 32, SIGHT_MARGIN = 4 };

static void read_local_name(Reader *reader, const Node *node, const Field *field, void *out) {
  if (expect_scalar(reader, node, field, "a name")) *(LocalName *)out = (LocalName){node->word, node->place};
}

static void finish_condition(Reader *reader, const Node *node, void *out) {
  ((Condition *)out)->is_named = true;
  if (!node->entries.count) report(reader, node, "this condition is empty; write one such as {player_within: 200}");
}

#define OWNER Condition
static const Field CONDITION_FIELDS[] = {
    {VALUE("player_within", player_within, 1, MAX_COORDINATE, "a player is nearer than this")},
    {VALUE("player_beyond", player_beyond, 1, MAX_COORDINATE, "the nearest player is further than this")},
    {VALUE("health_below", health_below, 0.001, 1, "its health is under this fraction")},
    {LIST_OF("parts_lost", parts_lost, read_local_name, "these parts, or 'all', are destroyed"),
     .most_items = MAX_PARTS},
    {0},
};
static const Record CONDITION_RECORD = {"a condition", CONDITION_FIELDS, sizeof(OWNER), &(OWNER){0},
                                        .finish = finish_condition};
#undef OWNER

static void check_mood(Reader *reader, const Node *node, void *out) {
  (void)out;
  const Entry *next = node_entry(node, "next"), *when = node_entry(node, "when");
  const Entry *exit = node_entry(node, "exit"), *exit_to = node_entry(node, "exit_to");
  if (when && !next) report(reader, when->key, "this mood leads nowhere when its condition is met; add 'next'");
  if (exit && !next && !exit_to) report(reader, exit->key, "this mood leads nowhere when it is left; add 'next'");
  if (exit_to && !exit) report(reader, exit_to->key, "'exit_to' is never used without 'exit'");
  if (next && !when && !node_entry(node, "for") && (!exit || exit_to))
    report(reader, next->key, "this mood never goes on to its 'next'; add 'for', 'when' or 'exit'");
}

#define OWNER Mood
static const Field MOOD_FIELDS[] = {
    {SECONDS("for", duration, "how long it lasts")},
    {NESTED("when", when, CONDITION_RECORD, "all of this must hold for it to go on; otherwise it begins again")},
    {CUSTOM("next", next, read_local_name, "the mood that follows; without it, this one lasts forever")},
    {NESTED("exit", exit, CONDITION_RECORD, "any of this ends it early")},
    {CUSTOM("exit_to", exit_to, read_local_name, "where 'exit' leads, if not to 'next'")},
    {ASSET("sound", sound, ASSET_SOUND, "played as it begins")},
    {PLAIN("armoured", armoured, "shots do no harm")},
    {CHOICE("presence", presence, WORDS("solid", "submerged", "absent"),
            "submerged cannot be touched, and absent is not even seen")},
    {SHARED(behaviour, BEHAVIOUR_RECORD)},
    {0},
};
static const Record MOOD_RECORD = {"a mood", MOOD_FIELDS, sizeof(OWNER),
                                   &(OWNER){.duration = UNSET_RANGE, .behaviour.speed = UNSET_RANGE},
                                   .find_missing = check_mood};
#undef OWNER

#define OWNER Part
static const Field PART_FIELDS[] = {
    {REFERENCE("enemy", enemy, KIND_ENEMY, "the type of enemy that the part is"), .required = true},
    {VALUE("at", at, -MAX_SIZE, MAX_SIZE, "where it sits, as [x, y] from the centre of an enemy that faces down")},
    {0},
};
static const Record PART_RECORD = {"a part", PART_FIELDS, sizeof(OWNER), .defaults = &(OWNER){0}};
#undef OWNER

#define OWNER Turret
static const Field TURRET_FIELDS[] = {
    {ASSET("sprite", sprite, ASSET_SPRITE, "its picture"), .required = true},
    {VALUE("turn", turn, 0, 36000, "degrees a second toward the player; 0 fixes it to the hull")},
    {0},
};
static const Record TURRET_RECORD = {"a turret", TURRET_FIELDS, sizeof(OWNER), &(OWNER){.turn = 120},
                                     .shorthand = "sprite"};
#undef OWNER

// An enemy's moods or its parts, by their names in lower case.
typedef struct {
  const char *noun;
  Arena arena;
  Names numbers; // to an index, counting from 1
  LIST(const char *) words;
} Scope;

static void scope_add(Scope *scope, const char *name) {
  const char *word = text_fold(&scope->arena, name);
  LIST_PUSH(&scope->arena, scope->words, word);
  names_set(&scope->numbers, &scope->arena, word, scope->words.count);
}

// UNSET if no name is given, or after reporting.
static int scope_find(Reader *reader, const Scope *scope, LocalName wanted) {
  if (!wanted.name) return UNSET;
  int number = names_get(&scope->numbers, wanted.name);
  if (number) return number - 1;
  if (diagnostics_add_unsaid(reader->diagnostics, wanted.place)) return UNSET;
  Suggestion suggestion = {.word = wanted.name};
  for (int i = 0; i < scope->words.count; i++) suggestion_offer(&suggestion, scope->words.items[i]);
  diagnostics_add(reader->diagnostics, wanted.place, "this enemy has no %s '%s'%s", scope->noun, wanted.name,
                  did_you_mean(reader, &suggestion));
  return UNSET;
}

static void link_moods(Reader *reader, EnemyType *type) {
  Scope moods = {"mood"};
  for (int i = 0; i < type->moods.count; i++) scope_add(&moods, type->moods.items[i].name);
  for (int i = 0; i < type->moods.count; i++) {
    Mood *mood = &type->moods.items[i];
    mood->word = text_fold(reader->arena, mood->name);
    mood->next_index = scope_find(reader, &moods, mood->next);
    mood->exit_index = mood->exit_to.name ? scope_find(reader, &moods, mood->exit_to) : mood->next_index;
  }
  arena_free(&moods.arena);
}

// `new_parts` is the key that gave other parts to moods taken over through `like`, or NULL.
static void link_condition(Reader *reader, const Scope *parts, const Node *new_parts, Condition *condition) {
  condition->lost_mask = 0;
  for (int i = 0; i < condition->parts_lost.count; i++) {
    LocalName name = condition->parts_lost.items[i];
    if (!name.name) continue;
    if (strcmp(name.name, "all") == 0 && parts->words.count) {
      condition->lost_mask = UINT32_MAX >> (MAX_PARTS - parts->words.count);
    } else if (new_parts && !names_get(&parts->numbers, name.name)) {
      report(reader, new_parts, "the moods that come with 'like' need a part '%s'; add it, or give 'moods' too",
             name.name);
    } else {
      int part = scope_find(reader, parts, name);
      if (part != UNSET) condition->lost_mask |= 1u << part;
    }
  }
}

static void link_parts(Reader *reader, EnemyType *type, const Node *new_parts) {
  Scope parts = {"part"};
  for (int i = 0; i < type->parts.count; i++) scope_add(&parts, type->parts.items[i].name);
  for (int i = 0; i < type->moods.count; i++) {
    link_condition(reader, &parts, new_parts, &type->moods.items[i].when);
    link_condition(reader, &parts, new_parts, &type->moods.items[i].exit);
  }
  arena_free(&parts.arena);
}

static void resolve_moods(Reader *reader, const Node *node, void *out) {
  EnemyType *type = out;
  const Entry *parts = node_entry(node, "parts");
  if (node_entry(node, "moods")) {
    link_moods(reader, type);
    link_parts(reader, type, NULL);
  } else if (parts) {
    // Moods taken over through `like` now stand beside other parts, so this type needs a copy of its own.
    type->moods.items = arena_copy(reader->arena, type->moods.items, sizeof(Mood) * (size_t)type->moods.count);
    link_parts(reader, type, parts->key);
  }
}

#define OWNER EnemyType
static const Field ENEMY_FIELDS[] = {
    {.key = "like", .read = read_like, .kind = KIND_ENEMY, .help = "start from another enemy's definition"},
    {SHARED(behaviour, BEHAVIOUR_RECORD)},
    {VALUE("health", health, 0.01, 1e9, "the damage that destroys it")},
    {VALUE("score", score, 0, MAX_SCORE, "points for destroying it")},
    {VALUE("radius", radius, 0, MAX_SIZE, "the size of its hit circle; 0 cannot be touched")},
    {VALUE("span", span, 0, MAX_SIZE, "stretches the hit circle this far to each side")},
    {VALUE("length", length, 0, 2 * MAX_SIZE, "fore to aft, so that a long hull comes and goes by its ends")},
    {CHOICE("layer", layer, WORDS("air", "ground", "water"),
            "ground and water units move with the ground, under aircraft")},
    {CHOICE("face", face, WORDS("heading", "player", "down"), "which way it points")},
    {SECONDS("leave", leave, "the time until it gives up and flies off")},
    {NESTED("turret", turret, TURRET_RECORD, "a turret that aims by itself")},
    {CUSTOM("moods", moods, read_named_list, "its moods, by name; it starts in the first"), .record = &MOOD_RECORD,
     .most_items = MAX_MOODS},
    {CUSTOM("parts", parts, read_named_list, "enemies fixed to it, by name"), .record = &PART_RECORD,
     .most_items = MAX_PARTS},
    {LIST_OF("drops", drops, read_reference, "the pickups that it leaves"), .kind = KIND_ITEM, .most_items = MAX_DROPS},
    {LIST_OF("releases", releases, read_reference, "the enemies that appear where it blows up"), .kind = KIND_ENEMY,
     .most_items = MAX_DROPS},
    {ASSET("damaged", damaged_sprite, ASSET_SPRITE, "its picture under half health")},
    {ASSET("wreck", wreck_sprite, ASSET_SPRITE, "what is left of a ground unit or a part")},
    {VALUE("death", death, 0, 60, "how long it burns before its last explosion")},
    {PLAIN("hidden", hidden, "unseen until it is shot")},
    {PLAIN("boss", boss, "gives it a warning, a gauge and music, and the stage waits for it")},
    {PLAIN("title", title, "the name on a boss's gauge")},
    {ASSET("music", music, ASSET_MUSIC, "a boss's tune")},
    {0},
};
const Record ENEMY_RECORD = {
    "an enemy", ENEMY_FIELDS, sizeof(OWNER),
    &(OWNER){.behaviour.speed = {120, 120}, .health = 1, .radius = 14, .score = 100, .leave = UNSET_RANGE},
    .finish = resolve_moods};

// Pictures are larger than hit circles, but the rules may not depend on pictures.
static float own_extent(const EnemyType *type) { return 2 * type->radius + SIGHT_MARGIN; }

void enemies_link(Loader *loader) {
  const Level *level = loader->level;
  for (int id = 1; id <= level->definitions[KIND_ENEMY].count; id++) {
    EnemyType *type = level_definition(level, KIND_ENEMY, id);
    if (!type->behaviour.sprite) type->behaviour.sprite = level->rules.sprite;
    type->extent = greatest(own_extent(type) + type->span / 2, type->length / 2 + SIGHT_MARGIN);
    for (int i = 0; i < type->parts.count; i++) {
      const Part *part = &type->parts.items[i];
      if (!part->enemy) continue;
      const EnemyType *part_type = level_enemy(level, part->enemy);
      if (part_type->parts.count)
        diagnostics_add(loader->reader.diagnostics, part->place,
                        "the part '%s' has parts of its own; fix them all to the one hull", part->name);
      type->extent = greatest(type->extent, vec2_length(part->at) + own_extent(part_type));
    }
  }
}
