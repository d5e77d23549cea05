// The keys of the game's own rules, and of weapons, bombs and pickups.

#include "load/loader.h"

enum { MAX_WEAPON_LEVELS = 16, MAX_STREAMS = 32, MAX_LIVES = 99, MAX_BLASTS = 32, MAX_STEPS = 64 };

#define SCORE(name, member, about) VALUE(name, member, 0, MAX_SCORE, about)
#define SIZE(name, member, about) VALUE(name, member, 0, MAX_SIZE, about)
#define SCORES(name, member, about) LIST_OF(name, member, read_int, about), .high = MAX_SCORE, .most_items = MAX_STEPS

#define OWNER WeaponLevel
static const Field WEAPON_LEVEL_FIELDS[] = {
    {SECONDS("every", every, "the time between salvos")},
    {VALUE("damage", damage, 0, 1e9, "what each shot does")},
    {SIZE("radius", radius, "the size of each shot")},
    {ASSET("sprite", sprite, ASSET_SPRITE, "each shot's picture"), .required = true},
    {LIST_OF("streams", streams, read_point, "for each shot, [distance right of the nose, heading]"), .low = -360,
     .high = 360, .most_items = MAX_STREAMS},
    {0},
};
static const Record WEAPON_LEVEL_RECORD = {"a weapon's level", WEAPON_LEVEL_FIELDS, sizeof(OWNER),
                                           .defaults = &(OWNER){.every = 0.1, .damage = 1, .radius = 6}};
#undef OWNER

static void check_weapon(Reader *reader, const Node *node, void *out) {
  const Entry *levels = node_entry(node, "levels");
  const Weapon *weapon = out;
  if (levels && node_is_blank(levels->value)) report(reader, levels->key, "a weapon needs at least one level");
  if (weapon->flight == FLIGHT_BEAM && weapon->slot != SLOT_MAIN)
    report(reader, node, "a beam can only be a main weapon");
}

// Only the first is reported, since a mistake in `flight` would blame every level.
static void find_missing_streams(Reader *reader, const Node *node, void *out) {
  const Weapon *weapon = out;
  for (int i = 0; i < weapon->levels.count && weapon->flight != FLIGHT_BEAM; i++) {
    const Node *levels = node_entry(node, "levels")->value;
    const Node *level = levels->items.count ? levels->items.items[i] : levels;
    const Entry *streams = node_entry(level, "streams");
    if (level->kind == NODE_SCALAR || (streams && !node_is_blank(streams->value))) continue;
    report(reader, level, "a weapon's level needs 'streams', as in [[0, 0]]");
    return;
  }
}

#define OWNER Weapon
static const Field WEAPON_FIELDS[] = {
    {CHOICE("slot", slot, WORDS("main", "missile"), "a ship carries one weapon in each slot")},
    {CHOICE("flight", flight, WORDS("straight", "homing", "beam"), "how its shots travel")},
    {VALUE("speed", speed, 1, MAX_SPEED, "its shots' top speed")},
    {VALUE("launch_speed", launch_speed, 1, MAX_SPEED, "their speed at first, if that is lower")},
    {SPEED("acceleration", acceleration, "how fast they gain speed, or turn if they home")},
    {SIZE("splash", splash, "a hit also damages everything this near")},
    {PLAIN("pierces", pierces, "a shot flies on through what it destroys")},
    {VALUE("salvos", salvos, 1, 100, "the most salvos in the air at once")},
    {ASSET("sound", sound, ASSET_SOUND, "played with each salvo")},
    {ASSET("icon", icon, ASSET_SPRITE, "its picture in the panel")},
    {CUSTOM("colour", colour, read_colour, "of its flashes and its gauge, as six hex digits")},
    {PLAIN("glows", glows, "its shots are drawn as light, as wide as they hit")},
    {LIST_OF("levels", levels, read_nested, "its levels of power"), .record = &WEAPON_LEVEL_RECORD,
     .most_items = MAX_WEAPON_LEVELS, .required = true},
    {0},
};
const Record WEAPON_RECORD = {"a weapon",
                              WEAPON_FIELDS,
                              sizeof(OWNER),
                              &(OWNER){.speed = 900, .salvos = 6, .colour = 0xffffff},
                              .finish = check_weapon,
                              .find_missing = find_missing_streams};
#undef OWNER

#define OWNER Bomb
static const Field BOMB_FIELDS[] = {
    {VALUE("blasts", blasts, 1, MAX_BLASTS, "how many blasts it makes")},
    {SIZE("radius", radius, "the size of each")},
    {VALUE("damage", damage, 0, 1e9, "what a second inside a blast does")},
    {SIZE("ahead", ahead, "how far ahead of the ship they fall")},
    {SIZE("scatter", scatter, "[x, y]: how far from there they may fall")},
    {SECONDS("fuse", fuse, "the time until the first")},
    {SECONDS("over", over, "the time from the first to the last")},
    {SECONDS("lasts", lasts, "how long each burns")},
    {ASSET("sound", sound, ASSET_SOUND, "played at the first blast")},
    {ASSET("icon", icon, ASSET_SPRITE, "its picture in the panel")},
    {0},
};
const Record BOMB_RECORD = {"a bomb", BOMB_FIELDS, sizeof(OWNER),
                            .defaults = &(OWNER){.blasts = 1, .radius = 200, .damage = 60, .lasts = 1}};
#undef OWNER

#define OWNER ItemType
static const Field ITEM_FIELDS[] = {
    {ASSET("sprite", sprite, ASSET_SPRITE, "its picture"), .required = true},
    {ASSET("sound", sound, ASSET_SOUND, "played when it is collected")},
    {REFERENCE("weapon", weapon, KIND_WEAPON, "switches to this weapon, or raises its power")},
    {REFERENCE("bomb", bomb, KIND_BOMB, "adds this bomb")},
    {CHOICE("gives", gift, WORDS("nothing", "full_power", "life", "medal"), "what else it gives")},
    {SCORE("score", score, "points for collecting it")},
    {REFERENCE("becomes", becomes, KIND_ITEM, "the pickup that it cycles to")},
    {PLAIN("drifts", drifts, "it roams the view for a while, instead of sinking")},
    {0},
};
const Record ITEM_RECORD = {"an item", ITEM_FIELDS, sizeof(OWNER), .defaults = &(OWNER){0}};
#undef OWNER

static void check_ship(Reader *reader, const Node *node, void *out) {
  const Entry *sprites = node_entry(node, "sprites");
  if (sprites && ((ShipRules *)out)->sprites.count != MAX_PLAYERS)
    report(reader, sprites->key, "'sprites' needs one for each of the %d players", MAX_PLAYERS);
}

#define OWNER ShipRules
static const Field SHIP_FIELDS[] = {
    {LIST_OF("sprites", sprites, read_asset, "each player's picture"), .kind = ASSET_SPRITE},
    {SPEED("speed", speed, "units a second")},
    {SPEED("focus_speed", focus_speed, "the same while focus is held")},
    {SIZE("radius", radius, "the size of its hitbox")},
    {SIZE("reach", reach, "how near a pickup must be")},
    {VALUE("margin", margin, 0, 200, "how near the edge of the view it can fly")},
    {VALUE("ramming", ramming, 0, 1, "the share of an aircraft's radius that is solid to the ship")},
    {VALUE("lives", lives, 1, MAX_LIVES, "ships at the start")},
    {VALUE("bombs", bombs, 0, MAX_BOMBS, "bombs with each ship")},
    {LIST_OF("kit", kit, read_reference,
             "the pickups that a player begins this stage with, unless they come from another"),
     .kind = KIND_ITEM, .most_items = MAX_STEPS},
    {VALUE("continues", continues, 0, MAX_LIVES, "continues for each player")},
    {REFERENCE("weapon", weapon, KIND_WEAPON, "the first weapon")},
    {REFERENCE("bomb", bomb, KIND_BOMB, "the first kind of bomb")},
    {SECONDS("respawn", respawn, "the time from a death to the next ship")},
    {SECONDS("safe", safe, "how long a new ship cannot be hit")},
    {SECONDS("rescue", rescue, "how soon after a hit a bomb still saves the ship")},
    {VALUE("power_lost", power_lost, 0, MAX_WEAPON_LEVELS, "levels of power that a death costs")},
    {LIST_OF("last_drops", last_drops, read_reference, "the pickups that the last ship leaves"), .kind = KIND_ITEM,
     .most_items = MAX_STEPS},
    {0},
};
static const Record SHIP_RECORD = {.noun = "'ship'", .fields = SHIP_FIELDS, .finish = check_ship};
#undef OWNER

#define OWNER QuickKill
static const Field QUICK_KILL_FIELDS[] = {
    {SECONDS("within", within, "the time since the enemy came into view"), .required = true},
    {VALUE("times", times, 1, 100, "what its score is multiplied by"), .required = true},
    {0},
};
static const Record QUICK_KILL_RECORD = {.noun = "a quick kill", .fields = QUICK_KILL_FIELDS};
#undef OWNER

#define OWNER ScoringRules
static const Field SCORING_FIELDS[] = {
    {SCORES("medals", medals, "the value of each medal in a chain")},
    {LIST_OF("quick_kills", quick_kills, read_nested, "multipliers for destroying an enemy soon"),
     .record = &QUICK_KILL_RECORD, .most_items = MAX_STEPS},
    {SCORES("extra_lives", extra_lives, "the scores that earn a ship")},
    {SCORE("surplus", surplus, "points for power or a bomb that there is no room for")},
    {SCORE("all_parts", all_parts, "points for stripping a boss of every part")},
    {SCORE("clear_bonus", clear_bonus, "points for clearing a stage")},
    {SCORE("medal_bonus", medal_bonus, "points at the end for each medal")},
    {SCORE("bomb_bonus", bomb_bonus, "points at the end for each bomb in hand")},
    {SCORE("no_miss_bonus", no_miss_bonus, "points at the end for losing no ship")},
    {0},
};
static const Record SCORING_RECORD = {.noun = "'scoring'", .fields = SCORING_FIELDS};
#undef OWNER

#define OWNER ItemRules
static const Field PICKUP_FIELDS[] = {
    {VALUE("speed", speed, 1, MAX_SIZE, "how fast a pickup drifts")},
    {VALUE("sink_speed", sink_speed, 1, MAX_SIZE, "the least speed at which the others sink")},
    {SECONDS("cycle", cycle, "how long it keeps one colour")},
    {SECONDS("stay", stay, "how long it stays in view")},
    {0},
};
static const Record PICKUP_RECORD = {.noun = "'pickups'", .fields = PICKUP_FIELDS};
#undef OWNER

#define OWNER MercyRules
static const Field MERCY_FIELDS[] = {
    {SIZE("small_radius", small_radius, "ground enemies up to this size hold their fire")},
    {SIZE("point_blank", point_blank, "when a player is this near")},
    {SIZE("bottom_strip", bottom_strip, "and when they are this near the bottom")},
    {SIZE("top_strip", top_strip, "shots pass enemies that are coming in, until they are this far down")},
    {0},
};
static const Record MERCY_RECORD = {.noun = "'mercy'", .fields = MERCY_FIELDS};
#undef OWNER

#define OWNER Pressure
static const Field PRESSURE_FIELDS[] = {
    {VALUE("bullet_speed", bullet_speed, 0.1, 10, "multiplies the speed of enemy bullets")},
    {VALUE("fire_rate", fire_rate, 0.1, 10, "multiplies how often guns fire")},
    {VALUE("rank", rank, 0, 1, "BulletML's $rank; the second loop's is added")},
    {0},
};
static const Record PRESSURE_RECORD = {.noun = "a difficulty", .fields = PRESSURE_FIELDS};
#undef OWNER

#define OWNER Rules
static const Field RULES_FIELDS[] = {
    {NESTED("ship", ship, SHIP_RECORD, "the player's ship")},
    {NESTED("scoring", scoring, SCORING_RECORD, "what things are worth")},
    {NESTED("pickups", items, PICKUP_RECORD, "how pickups move")},
    {NESTED("mercy", mercy, MERCY_RECORD, "when small ground enemies hold their fire")},
    {NESTED("easy", difficulties[DIFFICULTY_EASY], PRESSURE_RECORD, "the easy difficulty")},
    {NESTED("normal", difficulties[DIFFICULTY_NORMAL], PRESSURE_RECORD, "the normal difficulty")},
    {NESTED("hard", difficulties[DIFFICULTY_HARD], PRESSURE_RECORD, "the hard difficulty")},
    {NESTED("insane", difficulties[DIFFICULTY_INSANE], PRESSURE_RECORD, "the insane difficulty")},
    {NESTED("second_loop", second_loop, PRESSURE_RECORD, "on top of the difficulty, the second time round")},
    {ASSET("sprite", sprite, ASSET_SPRITE, "for an enemy that names none")},
    {REFERENCE("bullet", bullet, KIND_BULLET, "for a shot that names none")},
    {ASSET("gun_sound", gun_sound, ASSET_SOUND, "for a gun that names none")},
    {ASSET("boss_music", boss_music, ASSET_MUSIC, "for a boss that names none")},
    {SECONDS("linger", linger, "the longest that a stage goes on after its last spawn")},
    {0},
};
const Record RULES_RECORD = {.noun = "'rules'", .fields = RULES_FIELDS};
