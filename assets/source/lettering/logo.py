"""Composes the title logo and the application's icon."""

import numpy as np

from effects.paint import Array, blur, faded, grid, layer, ramp, rgb, stack, step, to_image, turned
from lettering import letterforms, metal, storm
from lettering.letterforms import depth_in
from lettering.metal import SAMPLES
from pipeline.jobs import ASSETS
from pipeline.sheet import write_sprite

ICON = ASSETS / "icon.png"
WIDTH, HEIGHT = 840, 340
HORIZON = 14
STRIKES = ((250, -80, 384, -150), (-200, 90, -318, 150), (150, 100, 330, 152), (-300, 10, -402, -84))
GLINTS = ((-271, -102, 46), (168, -52, 30), (352, -103, 22), (376, 43, 26))


def shadow(picture: Array) -> Array:
    return layer(rgb(metal.INK), 0.8 * blur(np.roll(picture[..., 3], (5 * SAMPLES, 3 * SAMPLES), (0, 1)), 5 * SAMPLES))


def write_logo() -> None:
    x, y = grid(WIDTH, HEIGHT, SAMPLES)
    word = depth_in((letterforms.S, *letterforms.QUALL), x, y)
    underline, bolt = depth_in([letterforms.UNDERLINE], x, y), depth_in([letterforms.BOLT], x, y)
    louvres = ramp(y, {-70: (16, 44, 104), 20: (8, 16, 44), 100: (5, 8, 20)}) * (1 + 0.3 * np.sin(y * 1.3))[..., None]
    block = metal.block(np.maximum(word, bolt), 10, depth_in([letterforms.PLATE], x, y), louvres)
    along, across = turned(x, y, -0.1)
    picture = stack(
        storm.whirl(along / 420, across / 164), shadow(block), storm.lightning(x, y, STRIKES, seed=5), block,
        metal.inked(underline, 2.5), metal.bevelled(underline, metal.ENAMEL, -x / 1500),
        metal.chrome(word, x, y, HORIZON),
        metal.inked(bolt, 3.2), metal.bevelled(bolt, metal.GOLD, (70 - y) / 160),
        storm.horizon_flare(x - 30, y - HORIZON + 3, 110),
        *(metal.glint(x - glint_x, y - glint_y, size) for glint_x, glint_y, size in GLINTS))
    margin = step(0, 8, np.minimum(WIDTH / 2 - np.abs(x), HEIGHT / 2 - np.abs(y)))
    write_sprite("logo", [to_image(faded(picture, margin), SAMPLES)], keys={"turns": False})


def write_icon() -> None:
    x, y = grid(256, 256, SAMPLES)
    corner_radius = 50
    badge = corner_radius - np.hypot(*(np.maximum(np.abs(axis) - 124 + corner_radius, 0) for axis in (x, y)))
    scale = 0.82
    letter_x, letter_y = (x + 1) / scale, (y + 4) / scale
    letter = depth_in([letterforms.MONOGRAM], letter_x, letter_y) * scale
    block = metal.block(letter, thickness=7, plate=letter, backing=rgb(metal.INK))
    sky = layer(ramp(y, {-128: (24, 84, 170), 128: (6, 18, 52)}), np.ones_like(x))
    scene = stack(sky, storm.whirl(x / 128, y / 128), shadow(block), block,
                  metal.chrome(letter, letter_x, letter_y, horizon=6, bevel=5), metal.glint(x + 17, y + 88, 30))
    frame = stack(metal.inked(badge, 1.5), metal.bevelled(badge, metal.STEEL, (badge - 1) / 8), metal.inked(badge, -6))
    to_image(stack(frame, faded(scene, metal.coverage(badge - 7.5))), SAMPLES).save(ICON, optimize=True)
