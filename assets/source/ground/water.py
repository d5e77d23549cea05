"""What a stage's painter of water hands to finishing.py, and the foam that they share."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ground.window import Map, as_map, fade

OPEN_WATER_OPACITY = 150 / 255
FOAM = (186, 202, 204)


@dataclass(frozen=True)
class Water:
    """`colour` is how the water should look once the ripples are mixed in.

    `lace` is the pattern of foam, and `unrest` how readily it forms.
    """

    colour: Map
    opacity: Map
    lace: Map
    unrest: Map

    def mapped(self, change: Callable[[Map], Map]) -> "Water":
        return Water(change(self.colour), change(self.opacity), change(self.lace), change(self.unrest))


def froth(amount: Map, lace: Map) -> Map:
    """A little foam is a net of threads; more fills the holes."""
    return as_map(fade(0, 0.75, amount * 1.25 - lace) * np.clip(amount * 2.2, 0, 0.9))
