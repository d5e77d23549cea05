"""Painting with arrays. A layer is rows by columns of premultiplied RGBA, from 0 to 1."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

# The element type is left open, as numpy's stubs misjudge it for arithmetic with whole numbers.
Array = NDArray[Any]
Value = Array | float
Colour = tuple[int, int, int]
Ramp = Mapping[float, Colour]

OVERSAMPLE = 4
WHITE = (255, 255, 255)
# Points at the sun: to the left, up the screen and towards the viewer.
SUN = np.array((-0.6, -0.45, 0.66))


def grid(width: int, height: int, oversample: int = OVERSAMPLE) -> tuple[Array, Array]:
    """Each sample's x and y, in pixels from the cell's centre with y down."""
    x, y = np.meshgrid(*((np.arange(size * oversample) + 0.5) / oversample - size / 2 for size in (width, height)))
    return x, y


def phases(count: int) -> list[float]:
    """How far through a loop each of its frames is."""
    return [index / count for index in range(count)]


def turned(x: Array, y: Array, radians: Value) -> tuple[Array, Array]:
    """The coordinates in which a shape appears turned clockwise."""
    return x * np.cos(radians) + y * np.sin(radians), y * np.cos(radians) - x * np.sin(radians)


def step(start: Value, end: Value, value: Value) -> Array:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    part = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def bell(distance: Value, width: Value) -> Array:
    return np.asarray(np.exp(-(distance / width) ** 2))


def blur(field: Array, sigma: float) -> Array:
    return np.asarray(ndimage.gaussian_filter(field, sigma))


def depth_inside(mask: NDArray[np.bool_], oversample: int = OVERSAMPLE) -> Array:
    """Pixels from the mask's edge: positive inside it and negative outside."""
    samples = np.where(mask, ndimage.distance_transform_edt(mask) - 0.5, 0.5 - ndimage.distance_transform_edt(~mask))
    return samples / oversample


def normals(height: Array, oversample: int = OVERSAMPLE) -> Array:
    """Unit normals of a surface whose height is in pixels."""
    slope_y, slope_x = np.gradient(height * oversample)
    normal = np.dstack([-slope_x, -slope_y, np.ones_like(height)])
    return np.asarray(normal / np.linalg.norm(normal, axis=2, keepdims=True))


def rgb(colour: Colour) -> Array:
    return np.array(colour) / 255


def ramp(value: Array, stops: Ramp) -> Array:
    colours = np.array(list(stops.values())) / 255
    return np.stack([np.interp(value, list(stops), channel) for channel in colours.T], axis=-1)


def tinted(strength: Array, colour: Colour) -> Array:
    return strength[..., None] * rgb(colour)


def layer(colour: Array, alpha: Array) -> Array:
    opacity = np.clip(alpha, 0, 1)[..., None]
    return np.concatenate([np.clip(colour, 0, 1) * opacity, opacity], axis=-1)


def light(colour: Array) -> Array:
    """The most transparent layer that adds this much light, so that it also looks right blended normally."""
    clipped = np.clip(colour, 0, 1)
    return np.dstack([clipped, clipped.max(axis=2)])


def stack(bottom: Array, *above: Array) -> Array:
    for top in above:
        bottom = top + bottom * (1 - top[..., 3:])
    return bottom


def faded(picture: Array, opacity: Value) -> Array:
    return np.asarray(picture * np.asarray(opacity)[..., None])


def to_image(picture: Array, oversample: int = OVERSAMPLE) -> Image.Image:
    """Averages the samples into straight-alpha pixels."""
    rows, columns = picture.shape[0] // oversample, picture.shape[1] // oversample
    pixels = picture.reshape(rows, oversample, columns, oversample, 4).mean(axis=(1, 3))
    pixels[..., :3] /= np.maximum(pixels[..., 3:], 1e-6)
    levels = np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8)
    # Bilinear filtering reads the clear pixels beside an edge, so they take their neighbour's colour.
    clear = levels[..., 3] == 0
    distance, nearest = ndimage.distance_transform_edt(clear, return_indices=True)
    levels[..., :3] = levels[nearest[0], nearest[1], :3] * (distance < 3)[..., None]
    return Image.fromarray(levels)
