"""Composes the title logo and the application's icon."""

import numpy as np

from effects.paint import Array, blur, faded, grid, layer, ramp, rgb, stack, step, to_image, turned
from lettering import letterforms, metal, storm
from lettering.letterforms import depth_in
from lettering.metal import SAMPLES
from pipeline.jobs import ASSETS
from pipeline.sheet import write_sprite

ICON = ASSETS / "icon.png"
WIDTH, HEIGHT = 840, 320
HORIZON = 14
STRIKES = ((60, -40, 236, -138), (-210, 60, -110, 146), (120, 70, 290, 140), (-290, -20, -396, -84))
GLINTS = ((-271, -102, 46), (168, -52, 30), (376, 43, 26))


def shadow(picture: Array) -> Array:
    return layer(rgb(metal.INK), 0.8 * blur(np.roll(picture[..., 3], (5 * SAMPLES, 3 * SAMPLES), (0, 1)), 5 * SAMPLES))


def write_logo() -> None:
    x, y = grid(WIDTH, HEIGHT, SAMPLES)
    word = depth_in((letterforms.S, *letterforms.QUALL), x, y)
    stripes, bolt = depth_in(letterforms.STRIPES, x, y), depth_in([letterforms.BOLT], x, y)
    block = metal.block(np.maximum(word, bolt), thickness=10)
    along, across = turned(x, y, -0.13)
    picture = stack(
        storm.whirl(along / 415, across / 150), shadow(block), storm.lightning(x, y, STRIKES, seed=3), block,
        metal.inked(stripes, 2.5), metal.bevelled(stripes, metal.ENAMEL, -x / 1500),
        metal.chrome(word, x, y, HORIZON),
        metal.inked(bolt, 3.2), metal.bevelled(bolt, metal.GOLD, (70 - y) / 160),
        storm.horizon_flare(x - 30, y - HORIZON + 3, 170),
        *(metal.glint(x - glint_x, y - glint_y, size) for glint_x, glint_y, size in GLINTS))
    margin = step(0, 8, np.minimum(WIDTH / 2 - np.abs(x), HEIGHT / 2 - np.abs(y)))
    write_sprite("logo", [to_image(faded(picture, margin), SAMPLES)], keys={"turns": False})


def write_icon() -> None:
    x, y = grid(256, 256, SAMPLES)
    corner_radius = 50
    badge = corner_radius - np.hypot(*(np.maximum(np.abs(axis) - 124 + corner_radius, 0) for axis in (x, y)))
    scale = 0.8
    letter_x, letter_y = (x + 1) / scale, (y + 4) / scale
    letter = depth_in([letterforms.MONOGRAM], letter_x, letter_y) * scale
    block = metal.block(letter, thickness=7)
    sky = layer(ramp(y, {-128: (24, 84, 170), 128: (6, 18, 52)}), np.ones_like(x))
    scene = stack(sky, storm.whirl(x / 128, y / 128), shadow(block), block,
                  metal.chrome(letter, letter_x, letter_y, horizon=6, bevel=5), metal.glint(x + 10, y + 86, 30))
    frame = stack(metal.inked(badge, 1.5), metal.bevelled(badge, metal.STEEL, (badge - 1) / 8), metal.inked(badge, -6))
    to_image(stack(frame, faded(scene, metal.coverage(badge - 7.5))), SAMPLES).save(ICON, optimize=True)
