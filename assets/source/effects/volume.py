"""Ray-marches smoke, cloud and flame from above, one horizontal slice at a time."""

import numpy as np
from scipy import ndimage

from effects.paint import SUN, Array, Colour, blur, rgb


class Volume:
    """Gathers slices from the top down. The sun is above too, so its shadows fall in the same sweep."""

    def __init__(self, shape: tuple[int, ...], slice_pixels: float, lit: Colour, shaded: Colour) -> None:
        self.picture: Array = np.zeros((*shape, 4))
        self.shadow: Array = np.zeros(shape)
        self.shadow_drift = -SUN[1::-1] / SUN[2] * slice_pixels
        self.lit, self.shaded = rgb(lit), rgb(shaded)

    def add_slice(self, thickness: Array, emission: Array | None = None, shadowing: float = 0.6) -> None:
        """`thickness` is optical. `emission` is a layer of the same size that replaces the sunlit colour."""
        weight = (1 - np.exp(-thickness)) * (1 - self.picture[..., 3])
        seen = weight > 1e-4
        colour = self.shaded + np.exp(-self.shadow[seen])[:, None] * (self.lit - self.shaded)
        if emission is not None:
            colour = emission[seen][:, :3] + colour * (1 - emission[seen][:, 3:])
        self.picture[seen] += np.column_stack([colour, np.ones(len(colour))]) * weight[seen][:, None]
        # The blur stands in for light that scatters more than once. Without it, smoke looks solid.
        self.shadow = ndimage.shift(blur(self.shadow + shadowing * thickness, 0.7), self.shadow_drift, order=1)
