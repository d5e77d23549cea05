// Game pads as they are plugged, pressed and pulled. A pad that is plugged in again takes the slot that it left,
// and a replacement takes the one that was left last, so each goes to the player who is waiting for it.
#pragma once

#include "platform/input.h"

typedef struct {
  int pad; // -1 if the event was not a pad's
  int pressed;
  MenuAction leaned; // the direction that it has just been pushed in
  bool was_lost;
} PadChange;

PadChange pads_handle(Pad pads[MAX_PADS], const SDL_Event *event);
void pad_close(Pad *pad);

// With a round dead zone, and full length a little before the rim in every direction.
Vec2 pad_stick(const Pad *pad);

// True each time that a held direction is due again.
bool pad_repeats(Pad *pad);
