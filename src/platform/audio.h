// Sound effects and music. Without a sound device every call does nothing, and the game plays on in silence.
#pragma once

#include <stdbool.h>

typedef struct Audio Audio;

Audio *audio_open(void);
void audio_close(Audio *audio);

// Each from 0 to 100.
void audio_set_volumes(Audio *audio, int music, int effects);

// `pan` runs from -1 at the left to 1 at the right. assets/sounds/mixing.yaml decides what gives way to what.
void audio_play(Audio *audio, const char *name, float pan);

// Does nothing if that tune was the last one asked for. NULL fades out whatever is playing.
void audio_music(Audio *audio, const char *tune, bool loops);

// Holds the music and cuts the effects that are playing.
void audio_pause(Audio *audio, bool paused);
