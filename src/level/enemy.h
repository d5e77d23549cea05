// What a level says about a type of enemy. Times are seconds and speeds are units a second, as in the file.
#pragma once

#include "base/diagnostics.h"
#include "base/random.h"
#include "motion/path.h"

enum { MAX_GUNS = 8, MAX_PARTS = 32 };

// The value of an optional time, count or speed that the file left out.
enum { UNSET = -1 };
#define UNSET_RANGE                                                                                                    \
  { UNSET, UNSET }
static inline bool range_is_set(Range range) { return range.high != UNSET; }

typedef LIST(int) IdList;
typedef LIST(Vec2) PointList;

typedef struct {
  Range x, y;
} RandomPoint;

// A name that only means something inside one enemy, kept with its place until all of that enemy is read.
typedef struct {
  const char *name;
  Place place;
} LocalName;

typedef struct {
  const char *name;
  Place place; // where it is written
  PointList points;
  int curve; // PathCurve
  int end;   // PathEnd
  Path built;
} PathType;

typedef enum {
  MOVE_NONE,
  MOVE_PATH,
  MOVE_STEER,
  MOVE_GLIDE,
  MOVE_PATROL,
  MOVE_SWOOP,
  MOVE_WARP,
  MOVE_HOLD
} MovementKind;
typedef enum { HOLD_SCREEN, HOLD_GROUND } Hold;

typedef struct {
  float chase, avoid_shots, avoid_enemies, avoid_walls, avoid_items;
  float sensor, threshold, agility;
  int idle; // SteerIdle
} SteerOrders;

typedef struct {
  RandomPoint to;
  Range every;
  bool cut;
} GlideOrders;

typedef struct {
  int start; // PatrolDirection
  double pause;
} PatrolOrders;

typedef struct {
  Range depth, sideways;
} SwoopOrders;

typedef struct {
  Range distance;
  double fade;
} WarpOrders;

// Only the member that `kind` names applies.
typedef struct {
  MovementKind kind;
  int path;
  SteerOrders steer;
  GlideOrders glide;
  PatrolOrders patrol;
  SwoopOrders swoop;
  WarpOrders warp;
  int hold; // Hold
} Movement;

typedef struct {
  int pattern, launch; // one of them: what it fires, or the enemy that it sends out
  bool mirror;         // of a launched enemy's path
  int sound;
  Range first, every;
  Vec2 at;      // from the enemy's centre, as it faces down
  float barrel; // further along its aim
  double warn;  // it glows for this long before it fires
} Gun;

typedef LIST(Gun) GunList;

// What an enemy has for itself and a mood may replace.
typedef struct {
  Movement movement;
  Range speed;
  GunList guns;
  bool names_guns; // an empty list of its own silences a mood
  int sprite;
} Behaviour;

// A mood's `when` needs all that it names; its `exit` needs any one.
typedef struct {
  float player_within, player_beyond, health_below; // 0 when not named
  LIST(LocalName) parts_lost;
  uint32_t lost_mask;
  bool is_named;
} Condition;

// From most to least there.
typedef enum { PRESENCE_SOLID, PRESENCE_SUBMERGED, PRESENCE_ABSENT } Presence;

typedef struct {
  const char *name;
  Place place;
  Behaviour behaviour;
  const char *word; // the name in lower case
  Range duration;
  Condition when, exit;
  LocalName next, exit_to;
  int next_index, exit_index; // UNSET when it leads nowhere
  int sound;
  bool armoured;
  int presence; // Presence
} Mood;

typedef struct {
  const char *name;
  Place place;
  int enemy;
  Vec2 at;
} Part;

typedef struct {
  int sprite;
  float turn; // degrees a second toward the player; 0 fixes it to the hull
} Turret;

typedef enum { LAYER_AIR, LAYER_GROUND, LAYER_WATER } Layer;
typedef enum { FACE_HEADING, FACE_PLAYER, FACE_DOWN } Face;

typedef struct {
  const char *name, *title;
  Place place;     // where it is written
  bool is_offered; // a wave can name it, and it is not a part of something
  Behaviour behaviour;
  float health, radius;
  float span;   // stretches the hit circle this far to each side
  float length; // fore to aft, for one too long to go by its centre
  int score;
  int layer; // Layer
  int face;  // Face
  Range leave;
  Turret turret;
  LIST(Mood) moods;
  LIST(Part) parts;
  IdList drops, releases;
  int damaged_sprite, wreck_sprite, music;
  double death; // how long it burns before its last explosion
  bool boss, hidden;
  float extent; // worked out: this far from its centre, all of it and its parts are out of sight
} EnemyType;

static inline const char *enemy_title(const EnemyType *type) { return type->title ? type->title : type->name; }
