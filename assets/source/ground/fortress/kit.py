"""The colours of the fortress, and the plating, machinery and fittings that all its halls are built from."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from ground.fortress.layer import Layer, toned
from ground.fortress.shapes import AXIS, SIDES, Point, Shape, band, bar, box, disc, octagon, ring, route, toward
from ground.window import Colour

GUNMETAL = (78, 85, 98)
STEEL = (112, 119, 130)
IRON = (54, 57, 66)
SOOT = (22, 23, 28)
BRONZE = (116, 88, 62)
OCHRE = (146, 110, 44)
OXBLOOD = (104, 38, 36)
BONE = (150, 146, 134)
AMBER = (236, 142, 36)
CYAN = (44, 186, 214)


def divided(layer: Layer, area: Shape, size: float) -> Iterator[tuple[Shape, Random]]:
    """Cuts an upright box into uneven panels. Each has dice seeded by its place, so that chunks agree."""
    if not layer.sees(area):
        return
    (across, along), dice = area.reach, Random(f"{area.x:.1f} {area.y:.1f} {area.reach[0]:.1f}")
    if max(across, along) < size * dice.uniform(0.55, 1.3):
        yield area, dice
        return
    first = dice.choice((1 / 3, 0.5, 0.5, 2 / 3))
    for share, offset in (first, first - 1), (1 - first, first):
        if across > along:
            yield from divided(layer, box(area.x + offset * across, area.y, across * share, along), size)
        else:
            yield from divided(layer, box(area.x, area.y + offset * along, across, along * share), size)


def grille(layer: Layer, area: Shape, glow: Colour | None = None) -> None:
    layer.emboss(area.grown(1.2), 0.7)
    layer.emboss(area, -1.6, 0.4)
    if glow:
        layer.lamp(area.striped(3.5, 1.5, 0 if area.reach[0] < area.reach[1] else 90), toned(glow, 0.75))
    else:
        layer.emboss(area.striped(3, 1.5), 1.1, 2.2)


def plating(layer: Layer, area: Shape, top: float, colour: Colour, size: float = 30) -> None:
    """A deck of flush panels, a few of them with a grille, a hatch or an inset."""
    layer.block(area, top - 0.7, toned(colour, 0.55), 0)
    for panel, dice in divided(layer, area, size):
        layer.block(panel.grown(-0.35), top, toned(colour, dice.uniform(0.91, 1.07)), 0.6)
        (across, along), kind = panel.reach, dice.random()
        if min(across, along) < 7:
            continue
        if kind < 0.1:
            grille(layer, box(panel.x, panel.y, across - 4, min(along - 4, 7)))
        elif kind < 0.3:
            layer.emboss(box(panel.x, panel.y, across - 3, along - 3, 3), -0.6, 0.92)
        elif kind < 0.37:
            layer.emboss(ring(panel.x, panel.y, min(across, along) * 0.55, 0.8), 0.7, 0.9)
        elif kind < 0.6:
            layer.emboss(panel.grown(-2.2).edge(0.5).striped(4, 1.2, 45), -0.3, 0.75)


def pipe(layer: Layer, points: Sequence[Point], base: float, size: float, colour: Colour) -> None:
    layer.dome(route(points, size), base, size, colour)
    for start, end in zip(points, points[1:]):
        heading, length = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), math.dist(start, end)
        for distance in range(int(size * 2), int(length - size), int(16 + size * 5)):
            collar = box(*toward(*start, heading, distance), size + 0.6, 0.8 + size * 0.15, 0, heading)
            layer.emboss(collar, 0.9, 0.75)


def fan(layer: Layer, x: float, y: float, size: float, top: float, glow: Colour = SOOT) -> None:
    well = disc(x, y, size)
    layer.block(well, top - 5, SOOT)
    layer.lamp(well, toned(glow, 0.6), size * 0.4)
    layer.block(well.spoked(7 + int(size / 5), 0.62), top - 2, GUNMETAL, size * 0.12)
    layer.dome(disc(x, y, size * 0.3), top - 2, size * 0.3, STEEL, 0.6)
    layer.dome(well.edge(1 + size * 0.06), top, 1 + size * 0.06, STEEL)


def tank(layer: Layer, x: float, y: float, size: float, top: float, colour: Colour) -> None:
    layer.dome(disc(x, y, size), top, size, colour, 0.5)
    layer.emboss(ring(x, y, size * 0.78, 0.4), -0.4, 0.7)
    layer.emboss(ring(x, y, size * 0.55, size * 0.23).spoked(8, 0.08), 0.5, 0.8)
    layer.block(disc(x, y, size * 0.24), top + size * 0.5 + 1, IRON)


def machine(layer: Layer, plot: Shape, dice: Random, top: float, colour: Colour, glow: Colour) -> None:
    (across, along), x, y, kind = plot.reach, plot.x, plot.y, dice.random()
    least = min(across, along)
    if kind < 0.2 or least < 6:
        count = max(1, int(least / 3.2))
        for index in range(count):
            offset, half = (2 * index + 1 - count) * least / count, max(across, along) - 3
            ends = [(x + offset, y + end * half) if along > across else (x + end * half, y + offset) for end in SIDES]
            pipe(layer, ends, top - 3, least / count - 0.5, dice.choice((STEEL, colour, colour, BRONZE)))
        return
    layer.block(box(x, y, across - 1, along - 1, least * 0.3), top, toned(colour, dice.uniform(0.85, 1.15)), 2.2)
    if kind < 0.34:
        fan(layer, x, y, least * 0.62, top)
    elif kind < 0.48:
        tank(layer, x, y, least * 0.8, top + 2, toned(colour, 1.2))
    elif kind < 0.6:
        grille(layer, box(x, y, across * 0.55, along * 0.55))
    elif kind < 0.72:
        grille(layer, box(x, y, *((across * 0.6, 3) if across > along else (3, along * 0.6))), glow)
    elif kind < 0.84:
        layer.emboss(box(x, y, across - 4, along - 4).striped(4.5, 2, 90 * (across > along)), 2, 1.1)
    else:
        for part, own in divided(layer, box(x, y, across - 4, along - 4), 8):
            layer.block(part.grown(-0.6), top + own.uniform(0.5, 4), toned(colour, own.uniform(0.8, 1.2)))


def machinery(layer: Layer, area: Shape, base: float, colour: Colour, glow: Colour, size: float = 24) -> None:
    layer.block(area, base, toned(colour, 0.6), 0)
    for plot, dice in divided(layer, area, size):
        machine(layer, plot, dice, base + dice.uniform(3, 4 + size * 0.4), colour, glow)


def hazard(layer: Layer, area: Shape) -> None:
    layer.paint(area, SOOT, 0.7)
    layer.paint(area.striped(9, 4.5, 45), OCHRE, 0.8)


def pad(layer: Layer, x: float, y: float, half: float = 30) -> None:
    """A footing for a gun or a reactor."""
    layer.block(octagon(x, y, half), 2, GUNMETAL, 2.5)
    hazard(layer, octagon(x, y, half - 4.5).edge(1.5))
    layer.block(octagon(x, y, half - 8), 1, IRON, 0)


def roadway(layer: Layer, start: Point, end: Point, half_width: float, glow: Colour) -> None:
    road = bar(start, end, half_width)
    heading = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    layer.block(road.grown(3), 1.6, STEEL)
    layer.block(road, 0, (66, 70, 80), 0)
    layer.emboss(road.striped(22, 0.9, heading), -0.5, 0.65)
    layer.paint(bar(start, end, half_width * 0.5).edge(4), SOOT, 0.3, 4)
    layer.paint(bar(start, end, 0.9).striped(44, 20, heading), BONE, 0.5)
    layer.lamp(road.grown(-2).edge(0.7).striped(66, 24, heading), toned(glow, 0.8))


def truss(layer: Layer, start: Point, end: Point, half_width: float, top: float, colour: Colour) -> None:
    if not layer.sees(bar(start, end, half_width)):
        return
    heading, length = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), math.dist(start, end)
    bays = max(1, round(length / half_width / 1.6))
    joints = [toward(*toward(*start, heading, length * bay / bays), heading + 90, half_width * (-1) ** bay)
              for bay in range(bays + 1)]
    for brace in zip(joints, joints[1:]):
        layer.block(bar(*brace, 1), top - 0.5, toned(colour, 0.85), 0.6)
    for side in SIDES:
        chord = (toward(*point, heading + 90, side * half_width) for point in (start, end))
        layer.block(bar(next(chord), next(chord), 1.8), top, colour, 0.9)


def courses(layer: Layer, x: float, y: float, inner: float, outer: float, top: float, colour: Colour,
            count: int) -> None:
    """A ring of `count` wedge-shaped plates."""
    whole = ring(x, y, (inner + outer) / 2, (outer - inner) / 2)
    layer.block(whole, top, colour, min(2, (outer - inner) / 8))
    layer.emboss(whole.spoked(count, count / outer / 6, 0.5), -0.8, 0.55)
    layer.emboss(whole.grown((inner - outer) / 4).spoked(count // 2, 0.3), -0.7, 0.85)


def bulkhead(layer: Layer, y: float, opening: float, glow: Colour) -> None:
    """The wall between two halls, with a doorway that reaches `opening` to each side of the axis."""
    plating(layer, band(y + 36, y - 36), 0, IRON)
    hazard(layer, box(AXIS, y, opening, 7))
    for side in SIDES:
        wall = box(AXIS + side * (opening + 220), y, 220, 30, 10)
        layer.block(wall, 34, GUNMETAL, 5)
        layer.emboss(wall.grown(-8).striped(46, 34, 90), -1.2, 0.8)
        layer.lamp(box(wall.x, y + 22, 200, 0.9).striped(46, 26, 90), glow)
        pier = box(AXIS + side * (opening + 20), y, 22, 42, 12)
        layer.block(pier, 44, STEEL, 5)
        layer.paint(pier.grown(-7), OXBLOOD)
        grille(layer, box(pier.x, y, 5, 22), glow)
