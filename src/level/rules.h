// The tunable numbers of the game itself: the ship, its weapons, pickups, scoring and the difficulties.
#pragma once

#include "base/units.h"
#include "level/enemy.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_INSANE, DIFFICULTY_COUNT } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1];

enum { MAX_BOMBS = 7 };

typedef enum { SLOT_MAIN, SLOT_MISSILE, SLOT_COUNT } WeaponSlot;
typedef enum { FLIGHT_STRAIGHT, FLIGHT_HOMING, FLIGHT_BEAM } Flight;

typedef struct {
  double every;
  float damage, radius;
  PointList streams; // for each shot: how far right of the nose it starts, and its heading
  int sprite;
} WeaponLevel;

typedef struct {
  const char *name;
  int slot;   // WeaponSlot
  int flight; // Flight
  float speed, launch_speed, acceleration;
  float splash; // it also damages everything this near to where it lands
  bool pierces; // it flies on through whatever it destroys
  int salvos;   // the most that can be in the air
  int sound, icon;
  int colour; // 0xRRGGBB
  bool glows; // its shots are light, as wide as they hit
  LIST(WeaponLevel) levels;
} Weapon;

typedef struct {
  const char *name;
  int blasts;
  float radius, damage; // damage is for each second inside a blast
  Vec2 scatter;         // half the size of the area that the blasts fall in
  float ahead;
  double fuse, over, lasts;
  int sound, icon;
} Bomb;

typedef enum { GIFT_NOTHING, GIFT_FULL_POWER, GIFT_LIFE, GIFT_MEDAL } Gift;

typedef struct {
  const char *name;
  int sprite, sound;
  int weapon, bomb;
  int gift; // Gift
  int score;
  int becomes;
  bool drifts; // it roams the view for a while; otherwise it sinks with the ground
} ItemType;

typedef struct {
  IdList sprites;
  float speed, focus_speed, radius, reach, margin;
  float ramming; // the share of an aircraft's radius that is solid to the ship
  int lives, bombs, continues;
  int weapon, bomb;
  double respawn, safe, rescue;
  int power_lost;
  IdList kit, last_drops;
} ShipRules;

typedef struct {
  double within;
  int times;
} QuickKill;

typedef struct {
  IdList medals, extra_lives;
  LIST(QuickKill) quick_kills;
  int surplus, all_parts;
  int clear_bonus, medal_bonus, bomb_bonus, no_miss_bonus;
} ScoringRules;

typedef struct {
  float speed, sink_speed;
  double cycle, stay;
} ItemRules;

// When small ground enemies hold their fire.
typedef struct {
  float small_radius, point_blank, bottom_strip;
  float top_strip; // and the other way round: where enemies that are coming in are spared
} MercyRules;

typedef struct {
  float bullet_speed, fire_rate;
  double rank;
} Pressure;

typedef struct {
  ShipRules ship;
  ScoringRules scoring;
  ItemRules items;
  MercyRules mercy;
  Pressure difficulties[DIFFICULTY_COUNT], second_loop;
  int sprite, bullet, gun_sound, boss_music; // for definitions that name none
  double linger;                             // the longest that a stage goes on after its last spawn
} Rules;
