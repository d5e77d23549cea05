"""Paints the sea. Besides `shoals` and `foam`, it reads these layers of the plan:

slicks   spilt oil, which flattens the waves
lights   pools of lamplight and firelight, in their own colours
"""

from collections.abc import Mapping

import numpy as np
from scipy import ndimage

from ground.noise import Grain, noise
from ground.plan import Plan
from ground.storm.swell import Swell, sample, storm_swell
from ground.water import Water
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp, shaded
from pipeline.sheet import PIXELS_PER_UNIT

# Both run over the height of the water.
STORM_WATER: Ramp = {-12: (19, 36, 42), -4: (29, 53, 57), 3: (41, 73, 72), 10: (54, 98, 88), 20: (84, 136, 114)}
SUNLIT_WATER: Ramp = {-6: (16, 70, 84), 0: (24, 92, 100), 7: (52, 132, 122)}
SHEEN = {0: (96, 116, 120), 0.2: (52, 112, 116), 0.36: (104, 110, 66), 0.5: (92, 68, 46), 0.66: (28, 52, 70),
         1: (24, 26, 28)}
AERATED = (74, 134, 122)
SKY = (128, 148, 154)
SPUME = (164, 184, 180)
OPEN_OPACITY = 0.56

# How rough the sea is, by ground y. It is constant through the closing loop.
ROUGHNESS = {-7750: 1.22, -7400: 1.15, -7020: 0.26, -6250: 0.26, -5900: 1.1, -4300: 1.2, -3700: 1, -2200: 0.85,
             -300: 0.9, 640: 1}
# How far the swell is slid sideways, by ground y, so that it never comes round in the same place.
DRIFT = {-8200: 960, -6600: 540, -5000: 640, -3000: 250, -1500: 330, 640: 0}
MAELSTROM_X, MAELSTROM_Y, MAELSTROM_RADIUS = 240, -5520, 330


def along_stage(stops: Mapping[int, float], y: Map) -> Map:
    return as_map(np.interp(y, list(stops), list(stops.values())))


def from_maelstrom(window: Window) -> tuple[Map, Map]:
    """Distance as a share of its radius, and bearing in radians."""
    x, y = window.x - MAELSTROM_X, window.y - MAELSTROM_Y
    return as_map(np.hypot(x, y) / MAELSTROM_RADIUS), as_map(np.arctan2(y, x))


def swell_over(window: Window, grain: Grain) -> Swell:
    """The open swell, wound into a funnel where it meets the maelstrom."""
    patch = storm_swell()
    reach, bearing = from_maelstrom(window)
    wound = bearing - np.maximum(1 - reach, 0) ** 2 * 5.5
    x = MAELSTROM_X + np.cos(wound) * reach * MAELSTROM_RADIUS + along_stage(DRIFT, window.y)
    y = MAELSTROM_Y + np.sin(wound) * reach * MAELSTROM_RADIUS
    height, whitecaps, lace = (sample(layer, x, y) for layer in (patch.height, patch.whitecaps, patch.lace))
    grip = fade(1, 0.55, reach)
    arm = (bearing * 5 / (2 * np.pi) + np.log(reach + 0.02) * 1.9 + grain.medium * 0.025 + grain.broad * 0.05) % 1
    ridges = np.abs(1 - 2 * arm) ** 2 * 17 * np.minimum(reach * 1.8, 1)
    funnel = ridges + height * 0.3 - 2 - fade(0.55, 0, reach) * 20
    streamers = (np.exp(-arm * 3.4) * 0.8 + fade(0.93, 1, arm) * 0.8 + whitecaps * 0.3) * fade(0.04, 0.26, reach)
    return Swell(as_map(height + (funnel - height) * grip), as_map(whitecaps + (streamers - whitecaps) * grip), lace)


def surf(offshore: Map, grain: Grain, swell: Swell) -> Map:
    """White water round rocks: thickest where a crest has just struck, with rings of backwash beyond."""
    spread = np.clip(27 + grain.medium * 6 + grain.broad * 6 + swell.height * 1.1, 9, 60)
    backwash = (1 - (offshore / 24 + grain.medium * 0.14 + grain.broad * 0.4) % 1) ** 3 * fade(75, 15, offshore)
    return as_map(np.exp(-np.maximum(offshore, 0) / spread) * 0.92 + backwash * 0.22)


def paint_sea(plan: Plan, grain: Grain, offshore: Map) -> Water:
    """`offshore` is the distance from the nearest rock."""
    window = plan.window
    swell, roughness = swell_over(window, grain), along_stage(ROUGHNESS, window.y)
    eye = fade(0.95, 0.3, roughness + grain.broad * 0.05)
    oil = np.zeros_like(offshore)
    if plan.groups("slicks"):
        eddies = noise(window, 26, 76, 3.2, 4, 48) * 0.07 + grain.broad * 0.05 + swell.height * 0.01
        spill = blur(plan.mask("slicks"), 13)
        oil = as_map(np.clip(spill * (0.98 + eddies * 2.6), 0, 1))
    height = swell.height * roughness
    down, right = np.gradient(height)
    facing_sun = (right * 0.62 + down * 0.78) * PIXELS_PER_UNIT * (1 + eye * 1.2)

    colour = ramp(STORM_WATER, height + grain.broad * 1.3)
    coat(colour, ramp(SUNLIT_WATER, height + grain.broad), eye)
    shoal = np.maximum(blur(plan.mask("shoals"), 16), fade(70, 0, offshore + grain.medium * 6) * 0.8)
    coat(colour, shaded(AERATED, fade(0.2, 0.9, grain.medium + grain.fine * 0.4) * -0.3), shoal * (0.42 + eye * 0.35))
    wash = blur(plan.mask("foam"), 4) * (1 + grain.medium * 0.16 + swell.height * 0.02)
    amount = np.maximum(swell.whitecaps * roughness * (1 - eye) * 0.86, surf(offshore, grain, swell) * (1 - eye * 0.42))
    amount = (np.maximum(amount, wash) + np.minimum(amount, wash) * 0.3) * (1 - fade(0.05, 0.5, oil) * 0.9)
    coat(colour, AERATED, blur(amount, 3) * 0.72)
    coat(colour, ramp(SHEEN, oil), fade(0.04, 0.3, oil) * (0.42 + oil * 0.48))
    colour = shaded(colour, np.tanh(facing_sun * 1.7) * 0.3)
    coat(colour, SKY, fade(0.08, 0.8, facing_sun) * 0.36)
    foam = fade(-0.12, 0.5, amount * 1.12 - swell.lace) * np.clip(amount * 1.5, 0, 0.96)
    coat(colour, shaded(SPUME, np.tanh(facing_sun * 1.5) * 0.09 - swell.lace * 0.1), foam)
    abyss = fade(0.42, 0.02, from_maelstrom(window)[0])
    coat(colour, (6, 16, 22), abyss * 0.92)
    # The moving ripples supply the finest detail, which would be costly to store.
    colour = as_map(ndimage.gaussian_filter(colour, (0.9, 0.9, 0)))

    still = np.max([fade(0.55, 1, blur(amount, 2)) * 0.7, oil * 0.65, abyss, eye * 0.25 + oil], 0)
    opacity = OPEN_OPACITY + (1 - OPEN_OPACITY) * np.round(np.minimum(still, 1) * 10) / 10
    return Water(colour, as_map(opacity), swell.lace, as_map(np.ones_like(foam)))


def shine(picture: Map, plan: Plan) -> None:
    """Lays on the `lights`, which bring out most whatever is already pale."""
    if plan.groups("lights"):
        colour, cover = plan.paint("lights")
        coat(picture, colour * (picture.mean(-1, keepdims=True) / 300 + 0.45), cover * 0.85)
