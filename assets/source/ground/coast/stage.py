"""The length and colours of the coast."""

from functools import partial
from pathlib import Path

from ground.chunk import traced
from ground.coast.painting import countryside
from ground.palette import Palette
from ground.ripples import ripple_tile
from ground.stage import Stage

PALETTE = Palette(
    meadow={-2: (46, 68, 40), -0.5: (64, 86, 46), 0.7: (84, 98, 52), 2: (112, 108, 66)},
    rock={-2: (64, 63, 56), 0: (100, 96, 82), 2: (134, 124, 100)},
    sand={0: (96, 94, 76), 5: (118, 108, 84), 10: (152, 138, 104), 30: (142, 130, 94)},
    sea={0: (100, 116, 98), 6: (64, 110, 102), 20: (40, 92, 98), 55: (27, 66, 86), 100: (21, 50, 74),
         150: (18, 41, 65)},
    foliage={-2.5: (34, 62, 48), -1: (46, 76, 44), 0.4: (66, 94, 46), 1.5: (98, 112, 50), 2.4: (130, 108, 48)},
    dirt=(114, 101, 76),
    undergrowth=(34, 46, 32),
    river=(36, 70, 72),
    ripples=(24, 56, 84),
)

STAGE = Stage(
    folder=Path(__file__).resolve().parent,
    chunks=13,
    loop_from=11,
    paint=partial(traced, partial(countryside, PALETTE)),
    ripples=partial(ripple_tile, PALETTE),
    quality=76,
)
