"""The inside of the Moon: the shaft, the reactor, the throne, and the hollow heart over which the stage ends."""

from ground.fortress import kit
from ground.fortress.layer import Layer, Site, toned
from ground.fortress.shapes import AXIS, SIDES, Point, band, bar, box, disc, octagon, polygon, ring, route, toward
from ground.noise import PERIOD, noise
from ground.window import Colour

COOLANT = (16, 122, 146)
OBSIDIAN = (58, 58, 68)
GOLD = (146, 112, 58)
EMBER = (214, 70, 30)
SHAFT_Y, REACTOR_Y, THRONE_Y, HEART_Y = -6860, -7990, -8830, -10240
# The coolant's channels on one side: points as (distance from the axis, y), and half their width.
CANALS = ((((216, -7360), (216, -7700), (130, -7810)), 13), (((130, -8160), (200, -8250), (200, -8320)), 13),
          (((216, -7680), (50, -7680), (50, -7800)), 7))


def funnel(floor: Layer, y: float, size: float, top: float, tiers: int, glow: Colour) -> float:
    """Galleries that shrink with depth, as if in perspective. Returns the radius of the hole within them."""
    for tier in range(tiers):
        inner, level = size * 0.86, top - tier * 15
        kit.courses(floor, AXIS, y, inner - 1, size + 1, level, kit.GUNMETAL, 48)
        ledge = ring(AXIS, y, size * 0.95, size * 0.035)
        floor.block(ledge.spoked(24, 0.5, tier / 2), level + 5, kit.IRON, size / 150)
        floor.block(ring(AXIS, y, size * 0.93, size * 0.07).spoked(12, 0.13, 0.5), level + 9, kit.STEEL, size / 150)
        floor.lamp(ring(AXIS, y, size * 0.885, size / 300).spoked(12, 0.62), glow)
        size = inner
    return size


def footbridge(overhead: Layer, start: Point, end: Point, half_width: float, top: float) -> None:
    kit.truss(overhead, start, end, half_width + 7, top - 1, kit.IRON)
    kit.roadway(overhead, start, end, half_width - 4, kit.AMBER)


def shaft(site: Site) -> None:
    floor = site.floor
    kit.machinery(floor, band(-6400, -7320), 0, kit.IRON, kit.AMBER, 28)
    kit.courses(floor, AXIS, SHAFT_Y, 396, 424, 14, kit.GUNMETAL, 64)
    kit.hazard(floor, ring(AXIS, SHAFT_Y, 403, 3))
    floor.pour(disc(AXIS, SHAFT_Y, funnel(floor, SHAFT_Y, 396, -8, 10, kit.AMBER)), -160)
    for heading in 35, 145:
        ends = [toward(AXIS, SHAFT_Y, heading, reach) for reach in (-300, 300)]
        kit.truss(site.overhead, ends[0], ends[1], 5, -28, (96, 58, 40))
    for y in SHAFT_Y + 190, SHAFT_Y - 190:
        footbridge(site.overhead, (-120, y), (600, y), 24, 0)
        kit.pad(site.overhead, AXIS, y, 42)
    kit.bulkhead(floor, -6400, 150, kit.AMBER)


def canals(floor: Layer, side: int) -> None:
    runs = [(route([(AXIS + side * offset, y) for offset, y in points], half), half) for points, half in CANALS]
    for run, _ in runs:
        floor.block(run.grown(4), 2.5, kit.STEEL, 1.5)
    for run, _ in runs:
        floor.block(run, -5, kit.SOOT, 0)
    for run, half_width in runs:
        floor.flood(run.grown(2), COOLANT, half_width)


def reactor(site: Site) -> None:
    floor, y = site.floor, REACTOR_Y
    kit.plating(floor, band(-7320, -8330), 0, (68, 80, 94), 30)
    for side in SIDES:
        kit.machinery(floor, band(-7350, -8300, AXIS + side * 300, 60), 4, kit.GUNMETAL, kit.CYAN)
        canals(floor, side)
        kit.machinery(floor, box(AXIS + side * 92, -8260, 80, 30), 0, kit.GUNMETAL, kit.CYAN, 18)
        kit.fan(floor, AXIS + side * 104, -7730, 26, 4, kit.CYAN)
        # Heat exchangers, round which the spiders walk.
        exchanger = box(AXIS + side * 60, -7520, 46, 54, 14)
        kit.hazard(floor, exchanger.grown(5))
        floor.block(exchanger, 14, kit.GUNMETAL, 5)
        kit.grille(floor, box(exchanger.x, -7520, 30, 7), kit.CYAN)
        for end in SIDES:
            kit.fan(floor, exchanger.x, -7520 + end * 30, 16, 14, kit.CYAN)
    kit.courses(floor, AXIS, y, 206, 236, 5, kit.GUNMETAL, 48)
    floor.block(disc(AXIS, y, 208), -8, kit.SOOT, 0)
    floor.flood(ring(AXIS, y, 186, 28), COOLANT, 22)
    floor.flood(disc(AXIS, y, 104), COOLANT, 30)
    # Currents in the coolant.
    floor.light *= (1.15 - abs(noise(floor.window, 16, 87, 3.6)).clip(0, 1) * 0.3 * (floor.height < -4))[..., None]
    kit.courses(floor, AXIS, y, 98, 166, 0, kit.IRON, 24)
    floor.dome(ring(AXIS, y, 132, 22), 0, 22, kit.STEEL, 0.7)
    floor.lamp(ring(AXIS, y, 132, 2.5), kit.CYAN)
    floor.dome(ring(AXIS, y, 132, 27).spoked(24, 0.42), 14, 6, kit.BRONZE)
    floor.block(ring(AXIS, y, 74, 9).spoked(12, 0.7), 2, kit.GUNMETAL, 2)
    for heading in range(45, 360, 90):
        floor.block(bar(toward(AXIS, y, heading, 40), toward(AXIS, y, heading, 100), 8), 3, kit.GUNMETAL, 2)
        kit.pad(floor, *toward(AXIS, y, heading, 198), 36)
    kit.pad(floor, AXIS, y, 48)
    kit.bulkhead(floor, -7320, 170, kit.CYAN)


def throne(site: Site) -> None:
    floor, y = site.floor, THRONE_Y
    kit.plating(floor, band(-8330, y), 0, OBSIDIAN, 44)
    for heading in range(-90, 91, 15):
        reach = 420 if heading % 30 == 0 else 360
        corners = [toward(0, 0, heading + turn, far) for turn, far in ((-7, 250), (0, reach), (7, 250), (0, 200))]
        floor.block(polygon(AXIS, y, corners), 6, GOLD if heading % 30 == 0 else kit.GUNMETAL, 22)
    floor.block(disc(AXIS, y, 270), 0, OBSIDIAN)
    for step, colour in enumerate((kit.GUNMETAL, OBSIDIAN, kit.IRON)):
        kit.courses(floor, AXIS, y, 226 - step * 42, 270 - step * 42, 5 + step * 5, colour, 48 - step * 12)
        floor.dome(ring(AXIS, y, 268 - step * 42, 2.2), 5 + step * 5, 2.2, GOLD)
    floor.lamp(ring(AXIS, y, 206, 1.3).spoked(36, 0.6), EMBER)
    funnel(floor, y, 142, 6, 7, EMBER)
    floor.pour(disc(AXIS, y, 50), -100)
    carpet = band(-8330, y + 146, AXIS, 52)
    floor.paint(carpet, toned(kit.OXBLOOD, 0.8))
    floor.paint(carpet.grown(-5).edge(1.2), GOLD)
    for row in range(4):
        floor.paint(box(AXIS, -8400 - row * 46, 13, 13, 0, 45).edge(1.2), GOLD, 0.8)
    for side in SIDES:
        for row in range(3):
            x, foot = AXIS + side * (110 + row * 44), -8420 - row * 76
            floor.block(octagon(x, foot, 28), 7, kit.GUNMETAL, 4)
            floor.block(octagon(x, foot, 18), 46, (66, 66, 78), 3)
            floor.dome(ring(x, foot, 11, 2), 46, 2, GOLD)
            floor.pour(disc(x, foot, 9), 45)
    kit.bulkhead(floor, -8330, 70, EMBER)


def heart(site: Site) -> None:
    """Drawn once more above and below, so that the last two chunks loop."""
    floor = site.floor
    for y in range(HEART_Y + PERIOD.height, HEART_Y - PERIOD.height - 1, -PERIOD.height):
        kit.machinery(floor, box(AXIS, y, 360, PERIOD.height / 2), -120, kit.GUNMETAL, kit.CYAN, 20)
    for y in range(HEART_Y + PERIOD.height, HEART_Y - PERIOD.height - 1, -PERIOD.height):
        for side in SIDES:
            canal_x = AXIS + side * 34
            kit.pipe(floor, [(canal_x, y + 880), (canal_x, y + 400)], -84, 11, kit.STEEL)
            floor.lamp(band(y + 880, y + 400, AXIS + side * 12, 2), kit.CYAN)
            for rib in range(5):
                root = y + 480 + rib * 80
                bone = [(AXIS + side * offset, root + drop) for offset, drop in ((380, 0), (190, 0), (96, -44))]
                floor.dome(route(bone, 15), -52, 15, kit.GUNMETAL)
                floor.emboss(route(bone, 15).striped(26, 3, 90), -1, 0.6)
                floor.lamp(route(bone, 1), toned(kit.CYAN, 0.8))
        if floor.sees(disc(AXIS, y, 430)):
            hole = funnel(floor, y, 420, -30, 9, toned(kit.CYAN, 0.9))
            floor.block(disc(AXIS, y, hole), -150, kit.SOOT)
            floor.lamp(ring(AXIS, y, hole * 0.66, hole * 0.3).spoked(48, 0.6), kit.CYAN, 2)
