"""Maps of height, paint and light that shapes are stamped into. A later stamp covers an earlier one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ground.fortress.shapes import Shape
from ground.window import Colour, Map, Window, as_map
from pipeline.sheet import PIXELS_PER_UNIT

UNLIT = (0, 0, 0)


def toned(colour: Colour, factor: float) -> Colour:
    return colour[0] * factor, colour[1] * factor, colour[2] * factor


def parabola(inside: Map, size: float) -> Map:
    """Rises from 0 at a shape's edge, and levels off at 1 when it is `size` inside."""
    return as_map(1 - np.maximum(1 - inside / size, 0) ** 2)


@dataclass(frozen=True)
class Footprint:
    """The pixels under a shape, as indices into the flattened maps, and how far inside it each lies."""

    pixels: NDArray[np.intp]
    inside: Map

    def feathered(self, width: float) -> Map:
        return as_map(np.clip(self.inside / width, 0, 1) if width else 1)

    def blend(self, values: Map, new: ArrayLike, opacity: ArrayLike = 1) -> None:
        flat = values.reshape(-1, *values.shape[2:])
        cover = np.minimum(self.inside * PIXELS_PER_UNIT + 0.5, 1) * as_map(opacity)
        old = flat.take(self.pixels, 0)
        flat[self.pixels] = old + (as_map(new) - old) * (cover[:, None] if values.ndim == 3 else cover)


class Layer:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.x, self.y = window.x, window.y
        self.height, self.cover, self.molten, self.coolant = (np.zeros(window.shape, np.float32) for _ in range(4))
        self.colour, self.light = (np.zeros((*window.shape, 3), np.float32) for _ in range(2))

    def sees(self, shape: Shape) -> bool:
        window, (across, along) = self.window, shape.reach
        return (window.left - across < shape.x < window.left + window.width + across
                and window.top - along < shape.y < window.bottom + along)

    def around(self, shape: Shape) -> tuple[tuple[slice, slice], Map, Map]:
        """The part of the maps that the shape can touch, and its pixels' offsets from the shape's centre."""
        across, along = shape.reach
        rows, columns = self.window.area(shape.x - across - 1, shape.y - along - 1,
                                         shape.x + across + 1, shape.y + along + 1)
        return (rows, columns), self.x[:, columns] - shape.x, self.y[rows] - shape.y

    def under(self, shape: Shape) -> Footprint:
        (rows, columns), dx, dy = self.around(shape)
        inside = as_map(shape.inside(dx, dy))
        covered = inside > -0.5 / PIXELS_PER_UNIT
        down, right = covered.nonzero()
        return Footprint((down + rows.start) * self.x.size + right + columns.start, inside[covered])

    def mould(self, shape: Shape, profile: Callable[[Map], ArrayLike], colour: Colour) -> None:
        """`profile` gives the height from the distance inside the shape."""
        if not self.sees(shape):
            return
        footprint = self.under(shape)
        heights = as_map(profile(np.maximum(footprint.inside, 0)))
        # At the rim of something in mid-air there is no floor to blend with.
        bare = self.cover.take(footprint.pixels) == 0
        self.height.put(footprint.pixels[bare], heights[bare])
        footprint.blend(self.height, heights)
        footprint.blend(self.colour, colour)
        footprint.blend(self.light, UNLIT)
        footprint.blend(self.cover, 1)
        footprint.blend(self.molten, 0)
        footprint.blend(self.coolant, 0)

    def block(self, shape: Shape, top: float, colour: Colour, bevel: float = 1) -> None:
        self.mould(shape, lambda inside: as_map(top + np.minimum(inside - bevel, 0) * 0.8), colour)

    def dome(self, shape: Shape, base: float, size: float, colour: Colour, squash: float = 1) -> None:
        """Rounds the shape over `size` from its edge: a disc to a dome, a route to a pipe, a ring to a torus."""
        self.mould(shape, lambda inside: as_map(base + squash * size * np.sqrt(parabola(inside, size))), colour)

    def bowl(self, shape: Shape, rim: float, size: float, depth: float, colour: Colour) -> None:
        self.mould(shape, lambda inside: rim - depth * parabola(inside, size), colour)

    def emboss(self, shape: Shape, rise: float, tone: float = 1) -> None:
        """Raises or sinks whatever is there, and lightens or darkens it."""
        if self.sees(shape):
            footprint = self.under(shape)
            footprint.blend(self.height, self.height.take(footprint.pixels) + rise)
            footprint.blend(self.colour, UNLIT, 1 - tone)
            footprint.blend(self.light, UNLIT, 1 - tone)

    def paint(self, shape: Shape, colour: Colour, opacity: float = 1, feather: float = 0) -> None:
        if self.sees(shape):
            footprint = self.under(shape)
            footprint.blend(self.colour, colour, opacity * footprint.feathered(feather))

    def lamp(self, shape: Shape, colour: Colour, feather: float = 0) -> None:
        if self.sees(shape):
            footprint = self.under(shape)
            footprint.blend(self.light, colour, footprint.feathered(feather))
            footprint.blend(self.colour, toned(colour, 0.2), 0.8)

    def flood(self, shape: Shape, colour: Colour, feather: float) -> None:
        """Fills the shape with glowing coolant."""
        if self.sees(shape):
            self.lamp(shape, colour, feather)
            footprint = self.under(shape)
            footprint.blend(self.coolant, 1, footprint.feathered(feather))

    def pour(self, shape: Shape, level: float) -> None:
        """Fills the shape with molten metal, which cools towards its banks."""
        if self.sees(shape):
            self.block(shape, level, (30, 16, 12), 0)
            footprint = self.under(shape)
            footprint.blend(self.molten, np.clip(0.3 + footprint.inside / 7, 0, 1))


@dataclass(frozen=True)
class Site:
    """`floor` is solid all the way down. `overhead` holds bridges and gantries, which light passes beneath."""

    floor: Layer
    overhead: Layer
