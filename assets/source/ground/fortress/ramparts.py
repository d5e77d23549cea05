"""The outer wall with its gate, and the trench that runs from there across the fortress's roof."""

from ground.fortress import kit
from ground.fortress.layer import Layer, Site, toned
from ground.fortress.shapes import AXIS, SIDES, Shape, band, bar, box, disc, octagon, polygon, ring, route

ROOF = 36
TRENCH_SOUTH, TRENCH_NORTH = -1700, -3840
TURBINE_Y, CROSSING_Y = -2560, -3200


def bastion(floor: Layer, x: float, y: float) -> None:
    floor.block(octagon(x, y, 84), 34, kit.GUNMETAL, 22)
    floor.emboss(ring(x, y, 74, 12).within(octagon(x, y, 84)).spoked(8, 0.22, 0.5), 4, 1.2)
    floor.block(octagon(x, y, 56), 56, kit.STEEL, 5)
    floor.paint(octagon(x, y, 45).edge(4), kit.OXBLOOD)
    kit.courses(floor, x, y, 22, 38, 58, kit.GUNMETAL, 16)
    kit.fan(floor, x, y, 22, 58, kit.AMBER)
    floor.lamp(octagon(x, y, 60).edge(1).spoked(8, 0.55), kit.AMBER)


def wall(site: Site) -> None:
    floor = site.floor
    kit.plating(floor, band(-1330, -1720), 0, (88, 92, 100), 40)
    kit.hazard(floor, band(-1330, -1338))
    # The enemy's badge, an eye with wings, is painted before the gate.
    floor.paint(ring(AXIS, -1420, 44, 7), kit.OXBLOOD, 0.85)
    floor.paint(box(AXIS, -1420, 20, 20, 0, 45), kit.OXBLOOD, 0.85)
    for side in SIDES:
        for feather in range(3):
            corners = (56, 0), (150 - feather * 26, -12), (136 - feather * 26, 2), (56, 12)
            floor.paint(polygon(AXIS, -1444 + feather * 18, [(side * x, y) for x, y in corners]), kit.OXBLOOD, 0.85)
        x = AXIS + side * 250
        floor.block(box(x, -1610, 156, 110), 42, kit.GUNMETAL, 26)
        floor.emboss(box(x, -1514, 156, 16).striped(30, 9, 90), 6, 1.25)
        kit.plating(floor, box(x, -1600, 130, 62), 48, kit.GUNMETAL, 22)
        floor.emboss(box(x, -1542, 130, 4).striped(15, 9, 90), 5, 1.3)
        floor.lamp(box(x, -1554, 130, 0.9).striped(30, 20, 90), kit.AMBER)
        kit.machinery(floor, box(x, -1690, 130, 30), ROOF, kit.GUNMETAL, kit.AMBER, 18)
        leaf = box(AXIS + side * 96, -1600, 44, 20, 8)
        floor.block(band(-1594, -1606, AXIS + side * 30, 30), -3, kit.SOOT)
        floor.block(leaf, 34, kit.STEEL, 4)
        kit.hazard(floor, leaf.grown(-7))
        floor.emboss(box(AXIS + side * 50, -1600, 5, 18).striped(12, 6), 26, 2)
        bastion(floor, AXIS + side * 172, -1560)


def fuel_store(floor: Layer, plot: Shape, index: int) -> None:
    if index % 3 == 1:
        kit.tank(floor, plot.x, plot.y, 42, ROOF + 4, kit.STEEL)
    elif index % 3 == 2:
        for offset in -24, 0, 24:
            ends = [(plot.x + offset, plot.y + end * 42) for end in SIDES]
            kit.pipe(floor, ends, ROOF + 2, 11, toned(kit.OCHRE, 0.85))
    else:
        for end in SIDES:
            kit.tank(floor, plot.x + 10, plot.y + end * 28, 24, ROOF + 4, kit.BRONZE)


def cooling_plant(floor: Layer, plot: Shape, index: int) -> None:
    if index % 3 == 0:
        floor.block(plot.grown(4), ROOF + 6, kit.IRON, 3)
        for end in SIDES:
            kit.fan(floor, plot.x - 8, plot.y + end * 27, 23, ROOF + 8, kit.CYAN)
    elif index % 3 == 1:
        floor.block(plot.grown(4), ROOF + 2, kit.SOOT)
        floor.lamp(plot, toned(kit.CYAN, 0.6), 14)
        floor.block(plot.striped(9, 4), ROOF + 9, kit.STEEL)
    else:
        kit.machinery(floor, plot, ROOF, kit.GUNMETAL, kit.CYAN, 18)


def bank(floor: Layer, side: int) -> None:
    """One side of the trench: conduits, a shelf of machinery, and the armoured roof.

    The west bank stores fuel, in warm colours, and the east bank sheds heat, in cold ones.
    """
    roof, stripe, glow, install = (((108, 94, 80), kit.OXBLOOD, kit.AMBER, fuel_store) if side < 0 else
                                   ((62, 82, 104), kit.BONE, kit.CYAN, cooling_plant))

    def strip(inner: float, outer: float) -> tuple[float, float, float, float]:
        return TRENCH_SOUTH - 20, TRENCH_NORTH, AXIS + side * (inner + outer) / 2, (outer - inner) / 2
    kit.machinery(floor, band(*strip(138, 186)), 12, toned(roof, 0.9), glow, 20)
    kit.plating(floor, band(*strip(186, 360)), ROOF, roof, 34)
    floor.paint(band(*strip(192, 200)).striped(320, 250), stripe, 0.9)
    for offset, size, colour in (117, 3, kit.BRONZE), (129, 7, kit.STEEL):
        kit.pipe(floor, [(AXIS + side * offset, y) for y in (TRENCH_SOUTH - 30, TRENCH_NORTH)], 3, size, colour)
    for index, y in enumerate(range(TRENCH_SOUTH - 110, TRENCH_NORTH, -160)):
        floor.mould(box(AXIS + side * 200, y, 92, 11, 6), lambda inside: ROOF - 4 + inside.clip(0, 4) * 2, kit.STEEL)
        kit.grille(floor, box(AXIS + side * 146, y, 22, 2.5), glow)
        install(floor, box(AXIS + side * 240, y - 80, 36, 52), index)


def turbine_hall(site: Site) -> None:
    floor, y = site.floor, TURBINE_Y
    floor.block(octagon(AXIS, y, 232).within(band(y + 150, y - 150)), ROOF + 6, kit.STEEL, 4)
    floor.block(octagon(AXIS, y, 216).within(band(y + 138, y - 138)), 0, kit.IRON, 0)
    floor.block(band(y + 152, y - 152, AXIS, 108), 0, kit.IRON, 0)
    kit.courses(floor, AXIS, y, 106, 136, 3, kit.GUNMETAL, 24)
    kit.hazard(floor, ring(AXIS, y, 114, 3))
    kit.fan(floor, AXIS, y, 100, 0, kit.CYAN)
    for side in SIDES:
        kit.truss(site.overhead, (AXIS - 84, y + side * 84), (AXIS + 84, y - side * 84), 6, 18, kit.STEEL)
        kit.pad(floor, AXIS + side * 172, y)


def trench(site: Site) -> None:
    floor = site.floor
    kit.plating(floor, band(TRENCH_SOUTH - 20, TRENCH_NORTH, AXIS, 140), 0, (66, 73, 86), 34)
    slot = band(TRENCH_SOUTH + 60, TRENCH_NORTH, AXIS, 14)
    floor.block(slot.grown(4), 1.5, kit.STEEL)
    floor.block(slot, -5, kit.SOOT)
    floor.lamp(band(TURBINE_Y, CROSSING_Y, AXIS, 13), toned(kit.CYAN, 0.7), 12)
    floor.lamp(band(CROSSING_Y, TRENCH_NORTH, AXIS, 13), (200, 84, 20), 12)
    floor.block(slot.striped(16, 7), -2, kit.IRON)
    for side in SIDES:
        floor.lamp(band(TRENCH_SOUTH, TRENCH_NORTH, AXIS + side * 104, 1.2).striped(80, 46), toned(kit.CYAN, 0.9))
        bank(floor, side)
    for y in range(TRENCH_SOUTH - 90, TRENCH_NORTH, -320):
        for side in SIDES:
            floor.paint(route([(AXIS + side * 26, y - 30), (AXIS + side * 84, y + 10)], 6), kit.OCHRE, 0.4)
    turbine_hall(site)
    floor.block(band(CROSSING_Y + 62, CROSSING_Y - 62), 0, kit.IRON, 0)
    for side in SIDES:
        kit.pipe(floor, [(-120, CROSSING_Y + side * 48), (600, CROSSING_Y + side * 48)], 0, 6, kit.BRONZE)
    kit.roadway(floor, (-120, CROSSING_Y), (600, CROSSING_Y), 30, kit.AMBER)
    for y, slant in (-1970, 0), (-2290, 0), (-2930, 80), (-3490, -80), (-3650, 0):
        ends = (AXIS - 200, y + slant), (AXIS + 200, y - slant)
        kit.truss(site.overhead, *ends, 12, ROOF + 10, kit.OXBLOOD if slant else kit.STEEL)
        site.overhead.dome(bar(*ends, 4), ROOF + 10, 4, kit.BRONZE)
        for end in ends:
            site.overhead.block(disc(*end, 20), ROOF + 14, kit.GUNMETAL, 4)
            site.overhead.lamp(ring(*end, 10, 1).spoked(3, 0.75), kit.AMBER)
