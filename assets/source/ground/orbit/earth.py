"""The Earth from ever higher up: coasts by day, cities by night, and the limb with its air and aurora."""

import numpy as np
from scipy import ndimage, signal

from ground.orbit.cloudscape import EYE
from ground.orbit.fields import billows, fractal, web
from ground.orbit.light import glow, shifted, sunward_slope
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp, shaded
from pipeline.sheet import PIXELS_PER_UNIT

# The ground y of the horizon's crest, and the most that it falls away to the sides.
LIMB = -3950
SAG = 110
CURVE_RADIUS = 620
GLOW_REACH = 420
# Below this ground y there is only sea, and an atoll in the hurricane's eye.
FIRST_LAND = -2050
# The great cities, as x, y and radius. The elevator rises from the first.
CITIES = ((330, -3440, 44), (110, -3290, 36), (420, -3210, 28), (70, -3560, 30), (400, -3650, 24), (200, -3720, 20))

SEA: Ramp = {-1.6: (14, 40, 78), -0.5: (18, 58, 100), -0.16: (26, 92, 122), 0: (58, 138, 138)}
LAND: Ramp = {-1.6: (40, 72, 50), -0.4: (66, 92, 56), 0.5: (116, 112, 70), 1.4: (146, 122, 66), 2.6: (116, 96, 56)}
FAR_CLOUD: Ramp = {-1: (104, 126, 152), 0: (188, 182, 160), 1: (236, 208, 152)}
MOONLIGHT = (0.2, 0.3, 0.48)


def depth_below_limb(window: Window) -> Map:
    return as_map(window.y - LIMB - CURVE_RADIUS + np.sqrt(CURVE_RADIUS ** 2 - (window.x - 240) ** 2))


def on_globe(window: Window) -> tuple[Map, Map]:
    """Coordinates on the surface, which crowd together toward the horizon."""
    depth = np.maximum(depth_below_limb(window), 0)
    return as_map((window.x - 240) * (1.25 + 1.1 * np.exp(-depth / 420))), as_map(0.75 * depth + 42 * np.sqrt(depth))


def city_density(window: Window) -> Map:
    return as_map(sum(np.exp(-np.hypot(window.x - x, (window.y - y) * 1.35) / radius) for x, y, radius in CITIES))


def surface(window: Window, u: Map, v: Map) -> tuple[Map, Map]:
    """Its colours by day, and its height above the sea."""
    shore = (window.x - 240) / 260 * np.sin((window.y + 2250) / 190)
    height = (0.5 * fractal(u, v, 330, 30, 2.1) + 0.9 * shore - 0.1 - 3 * fade(-2560, FIRST_LAND, window.y)
              + 2.2 * city_density(window))
    atoll = np.abs(np.hypot(window.x - EYE[0] - 14, window.y - EYE[1] - 8) - 24)
    height = np.maximum(height, 0.06 - (atoll / 26) ** 1.3 + 0.09 * fractal(u, v, 36, 28))
    ranges = sum((0.8 - np.abs(fractal(u, v, size, 31, 3.5))) * size / 22 for size in (90, 34, 12))
    ranges = as_map(ranges * fade(0.15, 1.1, height))
    land = shaded(ramp(LAND, 0.7 * fractal(u, v, 190, 32, 1.9) + height - 0.5),
                  np.clip(sunward_slope(ranges) * 0.9, -0.5, 0.4) + 0.05 * fractal(u, v, 7, 29, 1.3))
    coat(land, (156, 146, 108), fade(0.05, 0, height) * 0.7)
    coat(land, SEA[-0.16], fade(0.045, 0.01, np.abs(fractal(u, v, 260, 33, 2.6))) * fade(1, 0.3, height) * 0.8)
    picture = ramp(SEA, height)
    coat(picture, land, fade(-0.012, 0.012, height))
    return picture, as_map(height)


def far_clouds(window: Window, u: Map, v: Map) -> Map:
    """How thick they are."""
    swirl_u, swirl_v = u + 22 * fractal(u, v, 260, 34, 5), v + 22 * fractal(u, v, 260, 35, 5)
    fronts = fractal(swirl_u * 0.7, swirl_v, 170, 36, 2.1)
    puffs = 0.5 * billows(u, v, 19) + 0.4 * billows(u, v, 7.5)
    return as_map(np.maximum(fronts + puffs - 0.62 - 2 * city_density(window) - 3 * fade(-2400, -2000, window.y), 0))


def city_lights(window: Window, u: Map, v: Map, height: Map) -> Map:
    """Soft nets of light, with no point bright enough to pass for a bullet."""
    people = city_density(window) * 1.5 + 0.26 * fade(0.3, 0, height) + 0.14 * fractal(u, v, 50, 37, 1.7)
    people = np.maximum(people, 0) * fade(0, 0.03, height)
    bent_u, bent_v = u + 2 * fractal(u, v, 40, 38, 3), v + 2 * fractal(u, v, 40, 39, 3)
    highways, streets = fade(1.9, 0, web(bent_u, bent_v, 64)), fade(1, 0, web(u, v, 11))
    lamps = fade(-0.5, 2.2, fractal(u, v, 1.6, 40, 1))
    return as_map((highways * np.sqrt(people) * 1.3 + streets * people ** 1.5 * 0.8) * (0.4 + lamps)
                  + people ** 2 * (0.2 + lamps))


def aurora(picture: Map, window: Window) -> None:
    """Each curtain is a folded line of light, smeared upward into rays."""
    tall = Window(window.left, window.top, window.width, window.height + GLOW_REACH)
    along = np.linspace(-160, 640, 24000)
    hems = np.zeros(tall.shape, np.float32)
    for seed, (drop, tilt, strength) in enumerate(((46, 0.03, 0.6), (115, -0.13, 1), (200, 0.1, 0.45))):
        x = along + 26 * fractal(along, seed * 99, 75, 41, 6)
        y = LIMB + drop + tilt * (x - 240) + (x - 240) ** 2 / 1300 + 17 * fractal(along, seed * 99, 85, 42, 6)
        rays = np.exp(0.3 * fractal(along, seed * 99, 6, 43) + 0.5 * fractal(along, seed * 99, 140, 44, 4))
        bounds = (tall.top, tall.bottom), (tall.left, tall.left + tall.width)
        hems += np.histogram2d(y, x, tall.shape, bounds, weights=rays * strength)[0] * PIXELS_PER_UNIT / 30
    hems = ndimage.gaussian_filter(hems, (1.6 * PIXELS_PER_UNIT, 0.4 * PIXELS_PER_UNIT))
    for colour, reach in ((22, 112, 30), 20), ((0, 26, 24), 56):
        rising = signal.lfilter([1], [1, -np.exp(-1 / (reach * PIXELS_PER_UNIT))], hems[::-1], axis=0)[::-1]
        glow(picture, colour, (rising * 0.8 + blur(rising, 7) * 0.4)[tall.slices(window)])


def draw(picture: Map, window: Window) -> None:
    u, v = on_globe(window)
    depth = depth_below_limb(window)
    globe, height = surface(window, u, v)
    clouds = far_clouds(window, u, v)
    cover = 1 - np.exp(-clouds * 2)
    globe *= 1 - 0.5 * shifted(blur(cover, 0.5), 2 * PIXELS_PER_UNIT, 3 * PIXELS_PER_UNIT)[..., None]
    coat(globe, ramp(FAR_CLOUD, sunward_slope(blur(clouds, 1)) * 7), cover * 0.95)
    coat(globe, (44, 84, 130), 0.16 + 0.2 * fade(-2500, -2000, window.y))
    night = fade(-2860, -3260, window.y - 0.3 * (window.x - 240))
    globe *= ramp({0: (1, 1, 1), 0.35: (0.86, 0.76, 0.62), 0.7: (0.4, 0.44, 0.52), 1: MOONLIGHT}, night)
    if night.max() > 0:
        lights = city_lights(window, u, v, height) * night ** 2
        glow(globe, (190, 116, 30), np.minimum(lights, 1.3) * (1 - cover) + blur(lights, 4) * 0.45)
    coat(globe, (36, 96, 170), np.exp(-np.maximum(depth, 0) / 70) * 0.9)
    coat(picture, globe, fade(-1, 1, depth))
    if window.top < LIMB + GLOW_REACH * 2:
        # The sun is about to rise again, behind the left of the horizon.
        sunrise = np.exp(-np.hypot((window.x - 60) / 130, (depth + 3) / 20))
        glow(picture, (10, 70, 170), np.exp(-np.abs(depth) / 44) * 0.9)
        glow(picture, (70, 190, 250), np.exp(-np.abs(depth + 1) / 8) * 0.9)
        glow(picture, (400, 280, 40), sunrise)
        aurora(picture, window)
