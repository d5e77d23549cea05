"""The length and colours of the coast."""

from functools import partial
from pathlib import Path

from ground.chunk import traced
from ground.countryside import countryside
from ground.stage import Crop, Palette, Stage
from ground.water import ripple_tile

CROPS = (
    Crop((132, 116, 68), (116, 101, 58), 2.1, tramlines=True),  # wheat
    Crop((132, 120, 80), (108, 98, 62), 5.5, prop="HayBale", prop_odds=0.3),  # stubble
    Crop((98, 76, 56), (70, 54, 42), 2.8),  # ploughed
    Crop((72, 100, 48), (72, 66, 44), 3.6),  # potatoes
    Crop((80, 102, 52), (76, 97, 50), 9, prop="Sheep", prop_odds=0.28),  # pasture
    Crop((96, 112, 54), (82, 100, 48), 2.1, tramlines=True),  # barley
    Crop((78, 96, 50), (88, 100, 56), 6.5, orchard=True),
    Crop((126, 120, 58), (102, 106, 52), 1.9, tramlines=True),  # rapeseed
    Crop((62, 88, 52), (46, 66, 42), 3),  # maize
)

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
    crops=CROPS,
)

STAGE = Stage(
    folder=Path(__file__).resolve().parent,
    chunks=13,
    loop_from=11,
    paint=partial(traced, partial(countryside, PALETTE)),
    ripples=partial(ripple_tile, PALETTE),
    quality=76,
)
