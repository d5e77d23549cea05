"""Where the enemy's machines are made: the foundry, and the shipyard with its unfinished Condors."""

import numpy as np

from ground.fortress import kit
from ground.fortress.layer import Layer, Site, toned
from ground.fortress.shapes import AXIS, SIDES, Point, Shape, band, box, disc, octagon, polygon, ring, route, toward
from ground.noise import blocks, noise
from ground.window import coat, fade, ramp

CINDER = (76, 70, 70)
ALLOY = (112, 118, 126)
PRIMER = (98, 122, 100)
COOLING = {0: (240, 140, 36), 0.3: (196, 62, 14), 0.65: (104, 22, 12), 1: (24, 8, 8)}
FURNACE = (AXIS, -4810)
ISLANDS = ((70, -4330), (400, -4350), (130, -4470), (350, -4490))
# The right wing and tailplane of a Condor that faces down.
WING_PANELS = (((10, 70), (90, 20), (90, -38), (10, -54)), ((90, 20), (173, -28), (173, -50), (90, -38)),
               ((6, -64), (62, -88), (62, -104), (6, -92)))
FUSELAGE = ((0, 108), (16, 72), (27, 0), (22, -44), (7, -98), (-7, -98), (-22, -44), (-27, 0), (-16, 72))


def runner(floor: Layer, points: list[Point], half_width: float) -> None:
    floor.block(route(points, half_width + 4), 4, kit.IRON, 2)
    floor.pour(route(points, half_width), -2)


def crucible(floor: Layer, x: float, y: float, size: float) -> None:
    floor.block(box(x, y, size + 16, 7, 3), 20, kit.GUNMETAL, 2)
    floor.block(disc(x, y, size + 7), 22, CINDER, 4)
    floor.emboss(ring(x, y, size + 5, 3).spoked(12, 0.3), 2, 1.3)
    floor.pour(disc(x, y, size), 17)


def casting_floor(floor: Layer) -> None:
    """Rows of ingots, which are duller the longer ago they were poured."""
    for side in SIDES:
        x = AXIS + side * 128
        floor.block(box(x, -4060, 76, 122, 10), 2, kit.IRON, 2)
        for row in range(9):
            red, green, blue = ramp(COOLING, row / 8)
            for wing in SIDES:
                ingot = box(x + wing * 40, -4164 + row * 26, 25, 7.5, 3)
                floor.block(ingot.grown(3), 5, CINDER, 1.5)
                floor.block(ingot, 4, kit.STEEL, 2.5)
                if row < 8:
                    floor.lamp(ingot, (red, green, blue), 4)
        runner(floor, [(x, -4290), (x, -4060)], 6)


def furnace(site: Site) -> None:
    floor, (x, y) = site.floor, FURNACE
    for heading in 55, 125, 235, 305:
        runner(floor, [FURNACE, toward(x, y, heading, 250)], 8)
        crucible(floor, *toward(x, y, heading, 250), 30)
    runner(floor, [FURNACE, (x, -4540)], 18)
    kit.courses(floor, x, y, 150, 172, 5, kit.IRON, 32)
    floor.pour(disc(x, y, 152), -6)
    floor.pour(band(-4540, -4680, x, 18), -4)
    floor.block(disc(x, y, 122), 30, CINDER, 26)
    floor.emboss(ring(x, y, 110, 13).spoked(36, 0.3), 1.5, 0.8)
    for heading in range(15, 360, 30):
        kit.pipe(floor, [toward(x, y, heading, 96), toward(x, y, heading, 160)], 20, 5, kit.GUNMETAL)
    floor.dome(ring(x, y, 94, 11), 30, 11, kit.BRONZE)
    floor.emboss(ring(x, y, 94, 12).spoked(12, 0.12, 0.5), 1.4, 0.7)
    kit.courses(floor, x, y, 52, 82, 44, kit.GUNMETAL, 20)
    floor.lamp(ring(x, y, 68, 6).spoked(40, 0.35), toned(kit.AMBER, 0.7))
    floor.pour(disc(x, y, 52), 34)
    floor.block(disc(x, y, 53).spoked(6, 0.16), 42, kit.IRON, 2)
    kit.tank(floor, x, y, 20, 42, kit.GUNMETAL)


def crust(floor: Layer, lake: Shape) -> None:
    """Plates of slag, which cover the lake but for the cracks between them and a few winding currents."""
    wobble = noise(floor.window, 14, 89, 2)
    tilt, from_crack = blocks(floor.x / 24 + wobble * 0.07, floor.y / 19 + wobble * 0.07, 90)
    current = fade(0.75, 0.1, np.abs(noise(floor.window, 130, 91, 3)))
    slag = fade(0.03, 0.2, from_crack - current * 0.9) * (floor.height < -9)
    slag *= lake.inside(floor.x - lake.x, floor.y - lake.y) > 0
    floor.molten *= 1 - slag
    floor.height += slag * (1.6 + tilt * 0.5 + wobble * 0.25)
    coat(floor.colour, (32, 28, 32), slag)


def foundry(site: Site) -> None:
    floor = site.floor
    kit.plating(floor, band(-3840, -5120), 0, CINDER, 32)
    for side in SIDES:
        kit.machinery(floor, band(-3880, -5090, AXIS + side * 288, 72), 6, CINDER, kit.AMBER)
    lake = box(AXIS, -4410, 330, 150, 110)
    floor.block(lake.grown(9), 4, kit.IRON, 3)
    kit.hazard(floor, lake.grown(13).edge(2.5))
    casting_floor(floor)
    furnace(site)
    floor.pour(lake, -10)
    crust(floor, lake)
    for x, y in ISLANDS:
        floor.block(octagon(x, y, 42), 0, kit.IRON, 5)
        kit.pad(floor, x, y)
        side = -1 if x < AXIS else 1
        kit.truss(site.overhead, (x - side * 40, y), (AXIS + side * 30, y), 7, 2, CINDER)
    kit.roadway(floor, (AXIS, -3860), (AXIS, -4500), 28, kit.AMBER)
    kit.pad(floor, AXIS, -4500, 40)
    for y in -4215, -5040:
        kit.truss(site.overhead, (-120, y), (600, y), 9, 44, kit.IRON)
    kit.bulkhead(floor, -3840, 104, kit.AMBER)


def condor(floor: Layer, x: float, y: float, progress: int) -> None:
    """At a `progress` of 0 it is all ribs. At 1 the inner wings are skinned, and at 2 all but one tip."""
    for side in SIDES:
        for index, corners in enumerate(WING_PANELS):
            panel = polygon(x, y, [(side * dx, dy) for dx, dy in corners])
            if progress > index + (side > 0 and index == 1) or progress == index == 2:
                floor.dome(panel.grown(0.5), 3, 16, ALLOY if progress == 2 or side < 0 else PRIMER, 0.35)
                floor.emboss(panel.striped(17, 0.7, 90), -0.3, 0.6)
                floor.emboss(panel.striped(26, 0.7, side * 24), -0.3, 0.6)
                floor.paint(panel.grown(-3).edge(3), (66, 78, 104), 0.8)
            else:
                for frame in panel.striped(8, 1.8, 90), panel.striped(24, 2.6, side * 24), panel.edge(1.4):
                    floor.block(frame, 2, PRIMER if progress else (150, 112, 70), 0.6)
        for offset, size, half in ((44, 11, 46), (96, 7, 24), (112, 7, 22))[:progress * 2 + (side < 0)]:
            middle = y + 14 - offset / 4
            cowling = route([(x + side * offset, middle + end * (half - size)) for end in SIDES], size)
            floor.dome(cowling, 8, size, ALLOY)
            kit.grille(floor, box(x + side * offset, middle - half / 3, size * 0.4, half * 0.2))
            floor.paint(box(x + side * offset, middle + half * 0.6, size, 2.5), (168, 88, 30))
    body = polygon(x, y, FUSELAGE)
    floor.block(body, 3, kit.SOOT)
    kit.pipe(floor, [(x, y - 90), (x, y + 90)], 4, 5, kit.BRONZE)
    floor.emboss(body.striped(8, 2.6), 6, 4 if progress < 2 else 1)
    floor.block(body.edge(1.3), 8, kit.STEEL)
    if progress:
        skin = body.within(band(y + 110, y - 110 * (progress - 1) - 20))
        floor.dome(skin, 7, 22, ALLOY, 0.6)
        floor.emboss(skin.striped(19, 0.7), -0.3, 0.6)
        floor.dome(box(x, y + 80, 6, 14, 5), 13, 6, (30, 96, 92))
        kit.fan(floor, x, y + 6, 14, 22, kit.AMBER)


def dock(site: Site, x: float, y: float, progress: int) -> None:
    floor, basin = site.floor, box(x, y, 196, 134, 36)
    floor.block(basin.grown(9), 2, kit.STEEL, 2)
    kit.hazard(floor, basin.grown(4).edge(2))
    floor.block(basin, -14, (48, 56, 70), 0)
    for heading in 0, 90:
        floor.emboss(basin.striped(24, 1.2, heading), -0.5, 0.7)
    floor.lamp(basin.grown(-5).edge(1).striped(48, 26, 45), (130, 180, 214))
    for offset in -130, -70, 70, 130:
        floor.block(box(x + offset, y - 10, 5, 96), -8, kit.GUNMETAL)
    condor(floor, x, y, progress)
    crane_y = y + (70, -84, 112)[progress]
    kit.truss(site.overhead, (x - 210, crane_y), (x + 210, crane_y), 8, 40, kit.OCHRE)
    for offset, half in (-206, 20), (206, 20), (90 - progress * 100, 14):
        site.overhead.block(box(x + offset, crane_y, 12, half, 4), 44, kit.OCHRE if half > 14 else kit.STEEL, 2)
        kit.grille(site.overhead, box(x + offset, crane_y, 6, 7))


def shipyard(site: Site) -> None:
    floor = site.floor
    kit.plating(floor, band(-5120, -6400), 0, (80, 90, 104), 36)
    for progress, (x, y) in enumerate(((190, -5340), (290, -5750), (200, -6160))):
        stores = box(x + (290 if x < AXIS else -290), y, 70, 140)
        kit.machinery(floor, stores, 0, kit.GUNMETAL, kit.CYAN, 22)
        dock(site, x, y, progress)
    for y in -5545, -5955:
        kit.roadway(floor, (-120, y), (600, y), 28, kit.CYAN)
    kit.bulkhead(floor, -5120, 130, kit.CYAN)
