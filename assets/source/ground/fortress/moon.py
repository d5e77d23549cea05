"""The Moon's surface: craters, a rille, and the outposts along the road to the wall."""

from random import Random

import numpy as np

from ground.fortress import kit
from ground.fortress.layer import Layer, Site, toned
from ground.fortress.shapes import AXIS, SIDES, bar, box, disc, radius, ring, route, toward
from ground.noise import Grain, noise
from ground.window import Map, Ramp, as_map, fade, ramp

REGOLITH: Ramp = {-2.4: (74, 76, 84), -0.4: (100, 100, 104), 1: (118, 117, 116), 2.6: (138, 135, 128)}
# x, y and radius.
GREAT_CRATERS = ((96, 250, 150), (430, 470, 64), (345, -270, 138), (70, -130, 44), (450, -1010, 70), (20, -1130, 52))
RILLE = ((-130, -760), (20, -850), (150, -835), (260, -890), (390, -860), (480, -790), (620, -820))
TRACK = ((330, 740), (318, 480), (340, 250), (290, 40), (170, -130), (140, -330), (200, -520), (240, -640))


def crater(floor: Layer, x: float, y: float, size: float, roughness: Map, freshness: float) -> None:
    area, dx, dy = floor.around(disc(x, y, size * 2.2))
    out = radius(dx, dy) / size + roughness[area] * min(0.022, 1.4 / size)
    bowl = np.maximum(np.clip(out, 0, 1) ** 2.3, 0.1) - 1
    rim = np.exp(-np.abs(out - 1) * 5) * fade(2.2, 1.4, out)
    floor.height[area] += (bowl + rim * 0.36) * size ** 0.84 * (0.3 + 0.6 * freshness)
    bearing = np.arctan2(dx, dy) + x
    rays = 0.55 + np.sin(bearing * 9) * np.sin(bearing * 14 + 1) * 0.3 + np.sin(bearing * 37) * 0.15
    brighter = fade(2.2, 0.9, out) * fade(0.6, 1, out) * rays * 0.3 - fade(0.8, 0.3, out) * 0.12
    floor.colour[area] *= (1 + brighter * freshness ** 2)[..., None]


def regolith(floor: Layer) -> None:
    grain, dice = Grain.over(floor.window), Random(8)
    roughness = as_map(grain.medium + grain.fine * 0.4)
    floor.cover[:] = 1
    floor.height[:] = grain.broad * 3 + grain.medium * 0.42 + grain.fine * 0.09 + grain.grit * 0.035
    floor.colour[:] = ramp(REGOLITH, noise(floor.window, 220, 86, 1.7) + grain.fine * 0.14 + grain.grit * 0.14)
    for x, y, size in GREAT_CRATERS:
        crater(floor, x, y, size, roughness, 1)
    for _ in range(1700):
        place = dice.uniform(-120, 600), dice.uniform(-1600, 740)
        crater(floor, *place, min(2.3 * dice.paretovariate(1.45), 34), roughness, dice.random() ** 1.6)
    area, dx, dy = floor.around(rille := route(RILLE, 60))
    inside = rille.inside(dx, dy) + roughness[area] * 2.6
    floor.height[area] -= fade(20, 31, inside) * 11 + fade(34, 52, inside) * 26
    for x, y, size in GREAT_CRATERS:
        for _ in range(size):
            stone = toward(x, y, dice.uniform(0, 360), size * dice.gauss(1.2, 0.25))
            girth = dice.random() ** 4 * 3 + 0.8
            floor.emboss(box(*stone, girth, girth * 1.3, girth * 0.7, dice.uniform(1, 180)), girth * 1.1, 0.95)
    for gauge in 13, 7:
        floor.emboss(route(TRACK, gauge).edge(1.6).striped(3, 2.2), -0.3, 0.88)


def great_dish(site: Site, x: float, y: float) -> None:
    """A radio telescope that fills a crater, with its receiver slung from three towers."""
    floor, dish = site.floor, disc(x, y, 108)
    kit.courses(floor, x, y, 104, 120, 6, kit.GUNMETAL, 36)
    floor.bowl(dish, 4, 108, 40, (128, 130, 132))
    floor.paint(ring(x, y, 92, 8).spoked(6, 0.4), kit.OXBLOOD, 0.8)
    for course in range(20, 108, 16):
        floor.emboss(ring(x, y, course, 0.4), -0.2, 0.7)
    floor.emboss(dish.spoked(36, 0.06), -0.2, 0.72)
    kit.fan(floor, x, y, 13, -33, kit.CYAN)
    for heading in 60, 180, 300:
        foot = toward(x, y, heading, 126)
        floor.block(box(*foot, 12, 14, 5, heading), 22, kit.GUNMETAL, 3)
        kit.truss(site.overhead, foot, (x, y), 4, 24, kit.STEEL)
    site.overhead.dome(disc(x, y, 14), 24, 14, kit.BONE, 0.3)
    site.overhead.lamp(ring(x, y, 8, 0.8), kit.CYAN)


def outpost(floor: Layer) -> None:
    domes = (60, -590, 46), (140, -690, 30), (20, -700, 24), (-10, -480, 28)
    for x, y, _ in domes[1:]:
        kit.pipe(floor, [domes[0][:2], (x, y)], 3, 7, kit.STEEL)
    for x, y, size in domes:
        floor.paint(disc(x, y, size * 1.9), kit.IRON, 0.5, size)
        kit.courses(floor, x, y, size - 4, size + 8, 7, kit.GUNMETAL, 16)
        kit.tank(floor, x, y, size, 7, kit.STEEL)
        floor.lamp(ring(x, y, size * 0.66, size * 0.05).spoked(8, 0.7, 0.5), toned(kit.AMBER, 0.7))
    for row in range(4):
        array = box(400, -560 - row * 44, 84, 14, 0, -8)
        floor.block(array.grown(1.5), 11, kit.STEEL)
        floor.paint(array, (40, 54, 84))
        for heading in -8, 82:
            floor.emboss(array.striped(7, 0.6, heading), 0, 1.6)


def surface(site: Site) -> None:
    floor = site.floor
    regolith(floor)
    great_dish(site, 345, -270)
    outpost(floor)
    floor.paint(bar((AXIS, -590), (AXIS, -1400), 70), kit.IRON, 0.45, 44)
    kit.roadway(floor, (AXIS, -640), (AXIS, -1400), 26, kit.AMBER)
    kit.pad(floor, AXIS, -630, 40)
    for side in SIDES:
        kit.truss(site.overhead, (AXIS + side * 36, -815), (AXIS + side * 36, -945), 6, 12, kit.OXBLOOD)
        for y in -812, -948:
            floor.block(box(AXIS + side * 38, y, 11, 9, 4), 13, kit.STEEL, 2)
        for offset, y in (84, -1030), (130, -1170):
            kit.pipe(floor, [(AXIS + side * 32, y), (AXIS + side * offset, y)], 1, 3, kit.GUNMETAL)
            kit.pad(floor, AXIS + side * offset, y)
        # Dragon's teeth before the wall.
        for tooth in range(22):
            floor.block(box(AXIS + side * (56 + tooth * 13), -1262 - tooth % 2 * 22, 7, 7, 0, 45), 12, kit.STEEL, 7)
