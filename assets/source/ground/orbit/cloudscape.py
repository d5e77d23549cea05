"""The sea of cumulus and the hurricane, lit as a volume, with the peaks standing in it."""

import numpy as np

from ground.orbit import peaks
from ground.orbit.fields import billows, fractal
from ground.orbit.light import SUN_DROP, SUN_STEP, shadow_level
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp

# No tall cloud lies further up the stage than this.
END = -2900
CEILING = 112
EYE = (250, -1720)
# Gaps that show the sea far below, and towers that stand above the rest: x, y, radius and rise.
SCULPTING = ((400, 330, 110, -52), (70, 420, 110, 26), (130, -480, 90, -50), (450, -60, 100, 24),
             (400, -980, 95, -48), (20, -640, 80, 22))
# From the deepest shade to full sun. Passing through a greenish grey keeps pink out of it.
DAWN: Ramp = {0: (22, 38, 70), 0.18: (42, 66, 104), 0.36: (74, 100, 134), 0.54: (122, 132, 142),
              0.74: (174, 156, 122), 1: (216, 188, 132), 1.2: (226, 206, 158)}


def hurricane(window: Window) -> tuple[Map, Map]:
    """The storm's height, and how much of each place belongs to it."""
    offset = (window.x - EYE[0]) + 1j * (window.y - EYE[1])
    radius = as_map(np.abs(offset))
    wound = offset * np.exp(1.9j * np.log(radius + 30))
    ragged = fractal(wound.real, wound.imag, 70, 11, 2.6)
    arms = np.abs(np.sin(2.5 * np.angle(wound) + 0.14 * ragged))
    wall = fade(40, 170, radius + 5 * ragged) ** 0.8
    height = -16 + wall * (90 - 0.085 * radius) + ((arms * 2 - 1.3) * fade(40, 260, radius) * 17 + 3.6 * ragged) * wall
    return as_map(height), fade(600, 430, radius - 60 * arms)


def cloud_tops(window: Window, rock: Map) -> Map:
    x, y = window.x, window.y
    u, v = x + 2 * fractal(x, y, 30, 1, 2.8), y + 2 * fractal(x, y, 30, 2, 2.8)
    # The clouds shrink and part as the ship climbs away from them.
    far = fade(-2050, -2650, y)
    height = 48 + 7 * fractal(x, y * 0.83, 220, 3, 4.5) + 36 * billows(u, v, 170) * (1 - far)
    for centre_x, centre_y, radius, rise in SCULPTING:
        height += rise * np.exp(-((u - centre_x) ** 2 + (v - centre_y) ** 2) / radius ** 2)
    height -= 46 * far + 30 * fade(-2550, END, y)
    lumpy = as_map(np.ones_like(height))
    if window.top < EYE[1] + 700:
        storm, share = hurricane(window)
        height += (storm - height) * share
        lumpy -= share * (0.88 - 0.28 * fade(150, 420, np.hypot(x - EYE[0], y - EYE[1])))
    height += 23 * billows(u, v, 72) * lumpy * (1 - 0.3 * far)
    height += 10 * billows(u, v, 31) * (0.1 + 0.9 * lumpy) + 3.8 * billows(u, v, 13.3) * (0.15 + 0.85 * lumpy)
    return as_map(height + 1.1 * billows(u, v, 5.6) * lumpy - 18 * fade(0, 70, blur(rock, 8)))


def march(window: Window, tops: Map, rock: Map, rock_shadow: Map) -> tuple[Map, Map, Map]:
    """Goes down through the cloud a slice at a time, with the sunlight beside it.

    Gives the light that the cloud sends up, how much it hides, and the sunlight that reaches what lies beneath.
    """
    levels = np.arange(CEILING, 0, -SUN_DROP)
    rows, columns = tops.shape
    # One beam stops at the surface and casts the shadows; the other soaks in and softens them.
    beams = np.ones((2, rows + SUN_STEP[0] * len(levels), columns + SUN_STEP[1] * len(levels)), np.float32)
    wisps = [fractal(window.x * 2, window.y * 2, 16, seed, 2.2) * 0.5 for seed in (4, 5)]
    light, clear, beneath = np.zeros_like(tops), np.ones_like(tops), np.ones_like(tops)
    for index, level in enumerate(map(float, levels)):
        row, column = (step * (len(levels) - index) for step in SUN_STEP)
        hard, soft = beams[:, row:row + rows, column:column + columns]
        depth = tops - level + wisps[0] * float(np.cos(level / 3)) + wisps[1] * float(np.sin(level / 3))
        open_air = rock < level
        density = np.clip(depth / 4, 0, 1) * open_air * (SUN_DROP * min(1, level / 16))
        caught = clear * density * 0.3
        light += caught * (0.6 * hard + 0.4 * soft) * np.clip((level - rock_shadow) / 10 + 1, 0.15, 1)
        clear -= caught
        hard *= 1 - density * 0.3
        soft *= 1 - density * 0.06
        np.copyto(beneath, soft, where=open_air)
    return as_map(light / np.maximum(1 - clear, 1e-3)), as_map(1 - clear), beneath


def draw(picture: Map, window: Window) -> None:
    rock = peaks.relief(window)
    rock_shadow = shadow_level(rock)
    tops = cloud_tops(window, rock)
    light, cover, sunlit = march(window, tops, rock, rock_shadow)
    picture *= (0.7 + 0.4 * blur(sunlit, 1))[..., None]
    if rock.max() > 0:
        coat(picture, peaks.colours(window, rock, sunlit * fade(-4, -0.5, rock - rock_shadow)), fade(0, 26, rock))
    exposed = np.clip((tops - blur(tops, 9)) / 14, -1, 1) * 0.07 + 0.13 + 0.13 * np.clip(tops / 80, 0, 1)
    # The low sun finds the tallest clouds, and leaves the rest blue.
    dawn = 0.5 + 0.5 * fade(15, 80, tops)
    scattered = blur(light * cover, 5)
    coat(picture, ramp(DAWN, exposed + (0.74 * light ** 2 + 0.16 * scattered) * dawn), cover)
    # A thin mist clings where the rock meets the cloud.
    coat(picture, DAWN[0.36], fade(22, -4, rock - tops) * fade(0, 20, rock) * (1 - cover) * 0.6)
