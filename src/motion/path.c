#include "motion/path.h"

#include "base/units.h"

static const double REACHED = 0.001;
static const float REVERSAL = 0.001f; // a turn within this many radians of a half turn has no side to bend to

// A smooth span is cut into pieces about this long, within these counts.
enum { PIECE_LENGTH = 3, FEWEST_PIECES = 12, MOST_PIECES = 128 };

typedef LIST(Vec2) Points;

static double distance(Vec2 a, Vec2 b) {
  double x = (double)a.x - b.x, y = (double)a.y - b.y;
  return sqrt(x * x + y * y);
}

static void add_point(Arena *arena, Points *points, Vec2 point) {
  if (!points->count || distance(points->items[points->count - 1], point) > REACHED) LIST_PUSH(arena, *points, point);
}

// The point before the first or after the last: round the loop, or else straight on.
static Vec2 neighbour(const Points *points, int index, bool closed) {
  const Vec2 *p = points->items;
  int last = points->count - 1;
  if (index < 0) return closed ? p[last - 1] : vec2_lerp(p[1], p[0], 2);
  if (index > last) return closed ? p[1] : vec2_lerp(p[last - 1], p[last], 2);
  return p[index];
}

// The Bezier handle that leaves `at` on the way to `to`, along the bisector of the turn. On a gentle turn it is that of
// a centripetal Catmull-Rom curve, which never knots between close points. That kind's handles shrink as the turn
// tightens, and pinch the bend until a tick cuts its corner; these keep their length.
static Vec2 handle(Vec2 from, Vec2 at, Vec2 to) {
  Vec2 bisector = vec2_add(vec2_unit(vec2_sub(at, from)), vec2_unit(vec2_sub(to, at)));
  if (vec2_length(bisector) < REVERSAL) return at;
  double before = sqrt(distance(from, at)), after = sqrt(distance(at, to));
  return vec2_add_scaled(at, vec2_unit(bisector), (float)(after * after * 2 * before / (before + after) / 3));
}

// The span from p[1] to p[2].
static void add_span(Arena *arena, Points *curve, const Vec2 p[4]) {
  Vec2 leaving = handle(p[0], p[1], p[2]), arriving = handle(p[3], p[2], p[1]);
  int pieces = clamp_int((int)(distance(p[1], p[2]) / PIECE_LENGTH), FEWEST_PIECES, MOST_PIECES);
  for (int piece = 1; piece < pieces; piece++) {
    Vec2 between[4] = {p[1], leaving, arriving, p[2]};
    for (int count = 3; count > 0; count--)
      for (int i = 0; i < count; i++) between[i] = vec2_lerp(between[i], between[i + 1], (float)piece / (float)pieces);
    add_point(arena, curve, between[0]);
  }
  add_point(arena, curve, p[2]);
}

static Points smooth(Arena *arena, const Points *corners, bool closed) {
  Points curve = {0};
  add_point(arena, &curve, corners->items[0]);
  for (int span = 0; span < corners->count - 1; span++) {
    Vec2 around[4];
    for (int i = 0; i < 4; i++) around[i] = neighbour(corners, span - 1 + i, closed);
    add_span(arena, &curve, around);
  }
  return curve;
}

Path path_build(Arena *arena, const Vec2 *waypoints, int count, PathCurve curve, PathEnd end) {
  Points points = {0};
  add_point(arena, &points, vec2(0, 0));
  for (int i = 0; i < count; i++) add_point(arena, &points, waypoints[i]);
  if (end == END_LOOP) add_point(arena, &points, vec2(0, 0));
  if (curve == CURVE_SMOOTH && points.count > 2) points = smooth(arena, &points, end == END_LOOP);

  double *lengths = arena_allocate(arena, sizeof *lengths * (size_t)points.count);
  Path path = {.points = points.items, .lengths = lengths, .segments = points.count - 1, .end = end};
  for (int i = 0; i < path.segments; i++) {
    lengths[i] = distance(points.items[i], points.items[i + 1]);
    path.length += lengths[i];
    path.top = least(path.top, points.items[i + 1].y);
  }
  return path;
}

PathFollower path_start(const Path *path, Vec2 origin, double speed, bool mirrored) {
  return (PathFollower){.origin = origin, .speed = speed, .mirrored = mirrored, .finished = path->segments == 0};
}

// The segment of the path that the follower is on, whichever way it is going.
static int segment_under(const PathFollower *follower, const Path *path) {
  return follower->segment < path->segments ? follower->segment : 2 * path->segments - 1 - follower->segment;
}

int path_step(PathFollower *follower, const Path *path) {
  if (follower->finished && path->end != END_EXIT) return 0;
  follower->along += follower->speed / TICKS_PER_SECOND;
  if (follower->finished) return 0;

  bool repeats = path->end == END_LOOP || path->end == END_BOUNCE;
  int passes = path->end == END_BOUNCE ? 2 : 1;
  // Whole laps change nothing, and a tiny loop at a great speed would hold thousands.
  if (repeats && follower->along > path->length * passes)
    follower->along = fmod(follower->along, path->length * passes);

  int corners = 0;
  for (; follower->along >= path->lengths[segment_under(follower, path)] - REACHED; corners++) {
    if (!repeats && follower->segment == path->segments - 1) {
      follower->finished = true;
      break;
    }
    follower->along -= path->lengths[segment_under(follower, path)];
    follower->segment = (follower->segment + 1) % (path->segments * passes);
  }
  return corners;
}

static Vec2 offset_of(const PathFollower *follower, const Path *path) {
  if (path->segments == 0) return vec2(0, (float)follower->along); // with no heading to keep, it exits downwards
  if (follower->finished && path->end == END_STOP) return path->points[path->segments];
  int segment = segment_under(follower, path);
  bool returning = follower->segment >= path->segments;
  Vec2 from = path->points[segment + returning], to = path->points[segment + !returning];
  double fraction = follower->along > 0 ? follower->along / path->lengths[segment] : 0;
  return vec2((float)(from.x + ((double)to.x - from.x) * fraction),
              (float)(from.y + ((double)to.y - from.y) * fraction));
}

Vec2 path_position(const PathFollower *follower, const Path *path) {
  Vec2 offset = offset_of(follower, path);
  return vec2_add(follower->origin, vec2(follower->mirrored ? -offset.x : offset.x, offset.y));
}
