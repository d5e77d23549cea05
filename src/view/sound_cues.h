// Plays the sounds and the music that a world calls for.
#pragma once

#include "platform/audio.h"
#include "sim/world.h"

// Call after every step of the world.
void sound_cues_play(Audio *audio, const World *world);
