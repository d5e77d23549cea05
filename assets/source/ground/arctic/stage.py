"""The length and colours of the arctic."""

from functools import partial
from pathlib import Path

from ground.arctic.painting import paint
from ground.palette import Palette
from ground.ripples import ripple_tile
from ground.stage import Stage

# The meadow here is snow, and the sand is ice, from its frosted surface (0) to its depths (1).
PALETTE = Palette(
    meadow={-2: (134, 166, 196), 0: (152, 178, 202), 2: (168, 188, 204)},
    rock={-2: (48, 56, 70), 0: (70, 78, 90), 2: (100, 102, 104)},
    sand={0: (150, 192, 210), 0.3: (92, 180, 200), 0.65: (36, 132, 172), 1: (22, 88, 146)},
    sea={0: (30, 62, 84), 5: (19, 42, 64), 30: (13, 30, 52), 90: (13, 29, 52)},
    foliage={-2.5: (26, 50, 52), -1.5: (36, 66, 60), -0.5: (56, 84, 64)},
    dirt=(80, 94, 108),
    undergrowth=(112, 136, 166),
    river=(62, 106, 142),
    ripples=(16, 38, 64),
)

STAGE = Stage(
    folder=Path(__file__).resolve().parent,
    chunks=18,
    loop_from=16,
    paint=partial(paint, PALETTE),
    ripples=partial(ripple_tile, PALETTE),
    quality=68,
)
