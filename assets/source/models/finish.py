"""Turns a raw render into a sprite that reads at a glance: crevice shading, bloom, an outline, sharpening."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

Pixels = NDArray[np.float64]

INK = (8, 8, 14)
INK_OPACITY = 0.78
# Blur radius in pixels, and the drop below the blurred surface, in game units, that gives full shade.
CREVICE_SCALES = ((1.4, 4.0), (5.6, 9.0))
# Shade takes less from blue, as if the sky still reached it.
CREVICE_SHADE = np.array((0.5, 0.47, 0.4))
BLOOM_RADIUS = 3.0
BLOOM_STRENGTH = 0.9


def crevices(depth: Pixels) -> Pixels:
    """Positive beside raised parts and negative on ridges."""
    solid = (depth > 0).astype(np.float64)
    total = np.zeros_like(depth)
    for radius, full_drop in CREVICE_SCALES:
        # Blurred through the mask, or the background would count as a surface.
        surroundings = ndimage.gaussian_filter(depth, radius) / (ndimage.gaussian_filter(solid, radius) + 1e-9)
        total += np.clip((depth - surroundings) / full_drop, -0.35, 1)
    return total * solid


def relight(cell: Image.Image, depth: Pixels, glow: Pixels) -> Image.Image:
    pixels = np.asarray(cell, np.float64) / 255
    colour = pixels[..., :3]
    colour *= np.clip(1 - (crevices(depth) * (1 - glow))[..., None] * CREVICE_SHADE, 0.3, 1.2)
    bloom = ndimage.gaussian_filter(colour * glow[..., None], (BLOOM_RADIUS, BLOOM_RADIUS, 0))
    colour += BLOOM_STRENGTH * bloom * (1 - colour) * (1 - glow[..., None])
    return Image.fromarray((np.clip(pixels, 0, 1) * 255).round().astype(np.uint8))


def finish_cell(cell: Image.Image, depth: Pixels, glow: Pixels) -> Image.Image:
    outline = Image.new("RGBA", cell.size, INK)
    outline.putalpha(cell.getchannel("A").filter(ImageFilter.MaxFilter(3)).point(lambda alpha: alpha * INK_OPACITY))
    inked = Image.alpha_composite(outline, relight(cell, depth, glow))
    sharp = inked.convert("RGB").filter(ImageFilter.UnsharpMask(1, 60, 0))
    sharp.putalpha(inked.getchannel("A"))
    return sharp


def bleed_edges(cell: Image.Image) -> Image.Image:
    """Gives each clear pixel the nearest visible colour, so that bilinear filtering adds no dark fringe."""
    pixels = np.array(cell)
    rows, columns = ndimage.distance_transform_edt(pixels[..., 3] == 0, return_distances=False, return_indices=True)
    pixels[..., :3] = pixels[rows, columns, :3]
    return Image.fromarray(pixels)


def touches_border(cell: Image.Image) -> bool:
    alpha = np.asarray(cell.getchannel("A"))
    return bool(max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) > 64)
