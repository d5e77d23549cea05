"""Outlines in stage coordinates, each known by how far a point lies inside it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ground.window import Map, as_map

Point = tuple[float, float]
# The fortress is laid out about this x, the middle of the field.
AXIS = 240
SIDES = (-1, 1)


@dataclass(frozen=True)
class Shape:
    """`inside` takes offsets from (x, y), and gives the distance to the edge, which is negative outside."""

    x: float
    y: float
    reach: Point
    inside: Callable[[Map, Map], Map]

    def grown(self, margin: float) -> "Shape":
        reach = self.reach[0] + max(margin, 0) * 1.5, self.reach[1] + max(margin, 0) * 1.5
        return Shape(self.x, self.y, reach, lambda dx, dy: self.inside(dx, dy) + margin)

    def edge(self, half_width: float) -> "Shape":
        return Shape(self.x, self.y, self.grown(half_width).reach,
                     lambda dx, dy: half_width - np.abs(self.inside(dx, dy)))

    def within(self, other: "Shape") -> "Shape":
        return Shape(self.x, self.y, self.reach, lambda dx, dy: np.minimum(
            self.inside(dx, dy), other.inside(dx + (self.x - other.x), dy + (self.y - other.y))))

    def striped(self, period: float, width: float, heading: float = 0) -> "Shape":
        """Only the bars that cross the direction `heading`."""
        right, down = toward(0, 0, heading, 1)
        return Shape(self.x, self.y, self.reach, lambda dx, dy: np.minimum(
            self.inside(dx, dy), width / 2 - np.abs((dx * right + dy * down + period / 2) % period - period / 2)))

    def spoked(self, count: int, share: float, turn: float = 0) -> "Shape":
        """Only `count` sectors, which fill this share of the circle. The first is `turn` sectors from up."""
        def inside(dx: Map, dy: Map) -> Map:
            off_centre = np.abs((np.arctan2(dx, -dy) * (count / math.tau) - turn + 0.5) % 1 - 0.5)
            return np.minimum(self.inside(dx, dy), (share / 2 - off_centre) * radius(dx, dy) * (math.tau / count))
        return Shape(self.x, self.y, self.reach, inside)


def radius(dx: Map, dy: Map) -> Map:
    return as_map(np.sqrt(dx * dx + dy * dy))


def toward(x: float, y: float, heading: float, distance: float) -> Point:
    return x + math.sin(math.radians(heading)) * distance, y - math.cos(math.radians(heading)) * distance


def box(x: float, y: float, half_width: float, half_length: float, cut: float = 0, heading: float = 0) -> Shape:
    """A rectangle with its corners cut off, whose length lies along `heading`."""
    right, down = toward(0, 0, heading, 1)

    def inside(dx: Map, dy: Map) -> Map:
        across, along = (dy * right - dx * down, dx * right + dy * down) if heading else (dx, dy)
        from_side, from_end = half_width - np.abs(across), half_length - np.abs(along)
        square = np.minimum(from_side, from_end)
        return as_map(np.minimum(square, (from_side + from_end - cut) * math.sqrt(0.5)) if cut else square)
    reach = half_width * abs(down) + half_length * abs(right), half_width * abs(right) + half_length * abs(down)
    return Shape(x, y, reach, inside)


def band(south: float, north: float, x: float = AXIS, half_width: float = 360) -> Shape:
    return box(x, (south + north) / 2, half_width, (south - north) / 2)


def octagon(x: float, y: float, half: float) -> Shape:
    return box(x, y, half, half, half * 0.586)


def disc(x: float, y: float, size: float) -> Shape:
    return Shape(x, y, (size, size), lambda dx, dy: size - radius(dx, dy))


def ring(x: float, y: float, middle: float, half_width: float) -> Shape:
    return disc(x, y, middle).edge(half_width)


def bar(start: Point, end: Point, half_width: float) -> Shape:
    heading = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    return box((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, half_width, math.dist(start, end) / 2, 0, heading)


def route(points: Sequence[Point], half_width: float) -> Shape:
    """A line of even width through the points, with round ends and corners."""
    xs, ys = zip(*points)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def from_leg(dx: Map, dy: Map, start: Point, end: Point) -> Map:
        right, down = end[0] - start[0], end[1] - start[1]
        dx, dy = dx + (x - start[0]), dy + (y - start[1])
        along = np.clip((dx * right + dy * down) / (right ** 2 + down ** 2), 0, 1)
        return radius(dx - along * right, dy - along * down)
    return Shape(x, y, (max(xs) - x + half_width, max(ys) - y + half_width), lambda dx, dy: as_map(
        half_width - np.min([from_leg(dx, dy, *leg) for leg in zip(points, points[1:])], 0)))


def polygon(x: float, y: float, corners: Sequence[Point]) -> Shape:
    """A convex polygon, from the offsets of its corners in either order."""
    legs = list(zip(corners, [*corners[1:], corners[0]]))
    winding = math.copysign(1, sum(a[0] * b[1] - b[0] * a[1] for a, b in legs))
    reach = max(abs(dx) for dx, _ in corners), max(abs(dy) for _, dy in corners)
    return Shape(x, y, reach, lambda dx, dy: as_map(np.min(
        [((b[0] - a[0]) * (dy - a[1]) - (b[1] - a[1]) * (dx - a[0])) * (winding / math.dist(a, b))
         for a, b in legs], 0)))
