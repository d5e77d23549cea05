"""Rectangles of stage coordinates, and the array arithmetic shared by the maps that cover them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from scipy import ndimage

from pipeline.sheet import PIXELS_PER_UNIT

Map = NDArray[np.float32]
Colour = tuple[float, float, float]
Ramp = Mapping[float, Colour]

FIELD_LEFT = -40
FIELD_WIDTH = 560
CHUNK_HEIGHT = 640


@dataclass(frozen=True)
class Window:
    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def of_chunk(index: int) -> "Window":
        return Window(FIELD_LEFT, -CHUNK_HEIGHT * index, FIELD_WIDTH, CHUNK_HEIGHT)

    def grown(self, margin: int) -> "Window":
        return Window(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def shape(self) -> tuple[int, int]:
        return self.height * PIXELS_PER_UNIT, self.width * PIXELS_PER_UNIT

    @property
    def x(self) -> Map:
        """One row of x coordinates, which broadcasts against `y`."""
        return as_map(self.left + (np.arange(self.shape[1])[None, :] + 0.5) / PIXELS_PER_UNIT)

    @property
    def y(self) -> Map:
        return as_map(self.top + (np.arange(self.shape[0])[:, None] + 0.5) / PIXELS_PER_UNIT)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.left + self.width and self.top <= y < self.bottom

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return int((y - self.top) * PIXELS_PER_UNIT), int((x - self.left) * PIXELS_PER_UNIT)

    def area(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        """The rows and columns of a rectangle, which may lie partly or wholly outside."""
        (first_row, first_column), (last_row, last_column) = self.pixel(left, top), self.pixel(right, bottom)
        return slice(max(first_row, 0), max(last_row, 0)), slice(max(first_column, 0), max(last_column, 0))

    def slices(self, inner: "Window") -> tuple[slice, slice]:
        row, column = self.pixel(inner.left, inner.top)
        return slice(row, row + inner.shape[0]), slice(column, column + inner.shape[1])


def as_map(values: ArrayLike) -> Map:
    return np.asarray(values, np.float32)


def fade(start: float, end: float, values: ArrayLike) -> Map:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    part = np.clip((as_map(values) - start) / (end - start), 0, 1)
    return as_map(part * part * (3 - 2 * part))


def ramp(stops: Ramp, values: ArrayLike) -> Map:
    """The colour for each value, blended between the stops, which must be in rising order."""
    low, high = min(stops), max(stops)
    samples = np.linspace(low, high, 1024)
    table = np.stack([np.interp(samples, list(stops), channel) for channel in zip(*stops.values())], -1)
    index = np.clip((as_map(values) - low) * (1023 / (high - low)), 0, 1023).astype(np.intp)
    return as_map(as_map(table).take(index, axis=0))


def coat(picture: Map, colour: ArrayLike, cover: ArrayLike) -> None:
    """Paints over the picture in place, fully where `cover` is 1."""
    picture += (as_map(colour) - picture) * np.clip(as_map(cover), 0, 1)[..., None]


def shaded(colour: ArrayLike, change: ArrayLike) -> Map:
    """Lighter or darker by the share `change`."""
    return as_map(as_map(colour) * (1 + as_map(change))[..., None])


def blur(values: ArrayLike, units: float) -> Map:
    """Three box filters: close to a Gaussian, at the same cost for any radius."""
    result = as_map(values)
    for _ in range(3):
        result = ndimage.uniform_filter(result, 2 * round(units * PIXELS_PER_UNIT) + 1)
    return result


def blur_paint(colour: Map, cover: Map, units: float) -> Map:
    """The result is weighted by the cover, and so black where there is no paint."""
    return np.stack([blur(colour[..., channel] * cover, units) for channel in range(3)], -1)


def steepness(height: Map) -> Map:
    """Rise over run."""
    return as_map(np.hypot(*np.gradient(height)) * PIXELS_PER_UNIT)


def to_image(values: ArrayLike) -> Image.Image:
    return Image.fromarray(np.clip(as_map(values) + 0.5, 0, 255).astype(np.uint8))
