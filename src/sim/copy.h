// Copies of a world, for rewinding, seeking and looking ahead. Each costs what is alive, not the pools' capacity.
#pragma once

#include "sim/world.h"

// `to` is any world from world_create.
void world_copy(World *to, const World *from);

// A world packed tight. It belongs to the level in memory, so it is never written to a file. Free it with `free`.
typedef struct Keepsake Keepsake;

Keepsake *world_pack(const World *world);
void world_unpack(World *world, const Keepsake *keepsake);
size_t keepsake_size(const Keepsake *keepsake);

// These two are for a copy that is used to imagine what may happen, never for the world that is being played.

// Replaces every random stream, so that the copy's future draws tell nothing of the original's.
void world_reseed(World *world, uint64_t seed);

// Leaves only what someone watching the screen could know: no waves to come, no enemies hidden or out of view, and
// no shots that have not been fired yet.
void world_forget_unseen(World *world);
