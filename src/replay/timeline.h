// A world together with its recording: it records commands, plays them back, and jumps to any moment.
//
// A jump restores the nearest earlier keyframe and runs the commands from there, so it gives exactly the world
// that playing would. Positions count ticks from the start of the recording.
#pragma once

#include "replay/replay.h"
#include "sim/copy.h"

// When either runs out, every second keyframe is dropped. A smaller budget holds while they are close together.
enum { MAX_KEYFRAMES = 2048, KEYFRAME_BUDGET = 48 << 20 };

typedef struct {
  Replay *replay;
  ReplayStage *stage;
  World *world;
  int position;
  int out_of_step; // the first position at which the world differs from the recording, or NEVER
  bool is_sealed;  // the stage's last hash and scores are up to date
  Keepsake *keyframes[MAX_KEYFRAMES];
  int keyframe_count, keyframe_gap;
  size_t keyframe_bytes;
} Timeline;

// It begins at position 0. The replay and the level must outlive it.
Timeline *timeline_open(Replay *replay, ReplayStage *stage, const Level *level);
void timeline_close(Timeline *timeline);

// Runs one tick and records it. Anything that was recorded after this moment is dropped.
void timeline_record(Timeline *timeline, Commands commands);

// Runs one recorded tick. Returns false, having run none, at the end or where the recording is out of step.
bool timeline_play(Timeline *timeline);

// Whether the world is as recorded, if anything was recorded of this moment. Playing checks it after each tick.
bool timeline_is_in_step(const Timeline *timeline);

// How far the recording can be played: its end, or the last second that is known to be in step.
int timeline_length(const Timeline *timeline);

// Goes as near to `position` as the recording allows.
void timeline_seek(Timeline *timeline, int position);

// Ends the recording here and brings its last hash and scores up to date. Call it before the replay is written.
void timeline_seal(Timeline *timeline);

// Makes `commands` the whole of the recording and goes to its end, reusing whatever the two have in common.
void timeline_replace(Timeline *timeline, const Commands *commands, int count);
