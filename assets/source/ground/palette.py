"""The colours that a stage hands to the shared painters of land, plants and water."""

from dataclasses import dataclass

from ground.window import Colour, Ramp


@dataclass(frozen=True)
class Palette:
    """Ramps run over noise of deviation 1, except `sand` and `sea`, which run over distance from the shore."""

    meadow: Ramp
    rock: Ramp
    sand: Ramp
    sea: Ramp
    foliage: Ramp
    dirt: Colour
    undergrowth: Colour
    river: Colour
    ripples: Colour
