// Paths, and the follower that flies one at a constant speed.
//
// A path is a chain of straight segments, as offsets from wherever a follower starts. A smooth curve is cut into
// short segments when it is built, so one follower serves both and its speed never varies along a bend.
#pragma once

#include "base/arena.h"
#include "base/vec2.h"

typedef enum { CURVE_STRAIGHT, CURVE_SMOOTH } PathCurve;

typedef enum {
  END_EXIT,   // keep the last heading
  END_STOP,   // stay on the last point
  END_LOOP,   // fly back to the start and go again
  END_BOUNCE, // fly the path backwards, then forwards again
} PathEnd;

typedef struct {
  const Vec2 *points; // one more than there are segments; the first is (0, 0)
  const double *lengths;
  int segments;
  double length;
  float top; // the least y of its points
  PathEnd end;
} Path;

// It holds no pointer to its path, so that it can live in a world; pass the same path to every call.
typedef struct {
  Vec2 origin;
  double speed;  // units a second; may be changed between steps
  double along;  // distance flown on the current segment
  int segment;   // from `segments` up, a bouncing follower is on its way back
  bool mirrored; // left and right are swapped
  bool finished; // it has reached the last point of a path that exits or stops
} PathFollower;

// The path lives in `arena`. A leading (0, 0) and repeated waypoints are dropped.
Path path_build(Arena *arena, const Vec2 *waypoints, int count, PathCurve curve, PathEnd end);

PathFollower path_start(const Path *path, Vec2 origin, double speed, bool mirrored);

// Advances one tick. Distance left over at a corner carries on along the next segments.
// Returns how many corners it passed.
int path_step(PathFollower *follower, const Path *path);

Vec2 path_position(const PathFollower *follower, const Path *path);
