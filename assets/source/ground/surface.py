"""Paints the land: first what nature put there, then what was built on it."""

import numpy as np

from ground.noise import Grain, cell_random, noise
from ground.palette import Palette
from ground.plan import Plan
from ground.relief import Relief
from ground.window import Map, Window, as_map, blur, coat, fade, ramp, shaded

SLAB = 20
FLOWERS = (168, 160, 104)
RUST_STAIN = (112, 96, 70)


def paint_meadow(window: Window, grain: Grain, palette: Palette, woods: Map) -> Map:
    picture = ramp(palette.meadow, grain.broad * 0.6 + grain.medium * 0.5 + grain.fine * 0.35)
    tussocks = noise(window, 2.2, 20, 2, 1.8, 30)
    picture = shaded(picture, tussocks * 0.045 - fade(0.9, 1.7, grain.fine - grain.medium * 0.4) * 0.16)
    coat(picture, FLOWERS, fade(1.5, 2.3, grain.grit) * fade(0.5, 1.4, grain.medium) * 0.6)
    coat(picture, palette.undergrowth, woods * 0.85)
    return picture


def paint_bare_ground(picture: Map, grain: Grain, palette: Palette, relief: Relief, dirt: Map) -> None:
    verge = fade(7, 1, relief.from_built + grain.fine * 1.6 + grain.medium * 1.5) * 0.75
    trodden = fade(0.25, 0.8, blur(dirt, 1) + grain.fine * 0.12 + grain.medium * 0.05) * 0.92
    coat(picture, shaded(palette.dirt, grain.medium * 0.05), np.maximum(verge, trodden))

    tide_line = fade(1.2, 0, np.abs(relief.from_sea - 12 + grain.medium * 1.5)) * fade(-0.4, 1, grain.fine)
    ripple = np.sin(relief.from_sea * 1.3 + grain.medium * 3) * 0.025
    sand = shaded(ramp(palette.sand, relief.from_water + grain.medium), ripple - tide_line * 0.3)
    coat(picture, sand, fade(5, 0, relief.from_beach + grain.fine * 2.2 + grain.medium * 2))

    strata = np.sin(relief.height * 1.1 + grain.medium) * 0.5
    rock = ramp(palette.rock, strata + grain.fine * 0.3 + grain.medium * 0.3 + relief.joints * 0.22)
    coat(rock, palette.meadow[max(palette.meadow)], fade(0.4, 1.4, grain.fine - grain.medium * 0.5) * 0.5)
    coat(picture, shaded(rock, -0.45 * fade(3.5, 0.5, relief.height)), relief.bare_rock)
    face = fade(0.2, 1, np.hypot(*np.gradient(relief.height)))
    spoil = ramp(palette.rock, 1.5 - face * 1.6 + grain.medium * 0.35 + grain.fine * 0.25)
    coat(picture, spoil, fade(0.2, 0.8, relief.pit + grain.fine * 0.08))


def concrete_wear(window: Window, grain: Grain) -> Map:
    x, y = as_map(window.x / SLAB), as_map(window.y / SLAB)
    joints = np.maximum(x % 1 < 0.03, y % 1 < 0.03)
    age = cell_random(x, y, 1)
    cracks = fade(0.05, 0.01, np.abs(noise(window, 22, 21, 2.7))) * fade(0.1, 0.6, cell_random(x, y, 2))
    oil = fade(0.7, 2.8, noise(window, 26, 22, 1.9) - grain.broad * 0.5)
    grimy_edges = fade(0.36, 0.5, np.maximum(np.abs(x % 1 - 0.5), np.abs(y % 1 - 0.5))) * fade(-1, 1.5, grain.medium)
    return as_map(age * 0.055 - (age < -0.9) * 0.14 - joints * 0.22 - cracks * 0.3 - oil * 0.26 - grimy_edges * 0.1
                  + grain.broad * 0.06 + grain.medium * 0.03 - 0.04)


def paint_built(picture: Map, plan: Plan, grain: Grain) -> None:
    colour, cover = plan.paint("quays", "paving")
    if cover.any():
        weeds = fade(0.95, 0.6, blur(cover, 3)) * fade(0.5, 1.1, grain.fine + grain.medium * 0.5)
        coat(colour, RUST_STAIN, fade(0.2, 2, grain.medium * 0.6 - grain.broad * 0.7) * 0.5)
        coat(picture, shaded(colour, concrete_wear(plan.window, grain)), cover * (1 - weeds * 0.7))
    streaks = noise(plan.window, 2.5, 23, 1.6, 14)
    colour, cover = plan.paint("decks", "roads")
    coat(picture, shaded(colour, streaks * 0.035 + grain.medium * 0.035 + grain.broad * 0.03), cover)
    colour, cover = plan.paint("markings")
    coat(picture, colour, cover * np.clip(0.8 + grain.fine * 0.13 + streaks * 0.1, 0, 1))
    stains = blur(plan.mask("stains"), 1.5) * np.clip(0.95 + streaks * 0.2 + grain.fine * 0.12, 0, 1.2)
    coat(picture, (24, 23, 23), stains)
    picture[:] = shaded(picture, grain.fine * 0.02 + grain.grit * 0.03)
