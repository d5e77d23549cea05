"""Fills a section's districts with buildings: first along the roads, then behind them, and trees in what is left.

Each name in DISTRICTS is a layer, whose shapes say where that kind of building may stand. Other layers:

sites      rectangles that show where the roof of one building appears, with its data-kind and data-height
reserved   where nothing is built or planted
lawns      grass, which only `woods` plant
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, spatial

from ground.city.buildings import BUILDERS
from ground.city.layout import LEAN, Layout, Pool, dice_at
from ground.city.routes import ROADS, STEP, Route
from ground.city.solids import Structure
from ground.city.streets import PAVEMENT
from ground.plan import Plan
from ground.stage import LEVEL
from ground.window import Map, as_map

Span = tuple[float, float]
SHOP_LIGHTS = ((0.9, 0.55, 0.2), (0.1, 0.6, 0.8), (0.9, 0.7, 0.4), (0.9, 0.25, 0.05), (0.15, 0.65, 0.4))
SURFACES = ("pavements", "gutters", "roads", "paving", "rivers", "reserved")
TREE_GRID = 10


@dataclass(frozen=True)
class District:
    """Sizes are halves. Each kind of building is tried in turn, and the later ones on smaller lots."""

    kinds: Sequence[tuple[str, Span, Span, Span]]
    setback: float = 0.8
    trees: float = 0.4
    shops: float = 0
    is_dense: bool = True


SMALL_BLOCK = ("block", (10, 15), (9, 13), (9, 22))
DISTRICTS = {
    "suburb": District([("villa", (13, 17), (9.5, 11), (8, 12))], setback=5, trees=0.42, is_dense=False),
    "works": District([("factory", (24, 40), (17, 26), (11, 17)), ("factory", (14, 22), (12, 16), (9, 13)),
                       SMALL_BLOCK], trees=0.15),
    "oldtown": District([("townhouse", (11, 19), (10, 13), (12, 25)), ("townhouse", (8, 11), (7, 9), (9, 17))],
                        shops=0.2),
    "boulevards": District([("mansion", (19, 30), (13, 17), (18, 29)), ("mansion", (11, 16), (10, 12), (14, 23))],
                           shops=0.3),
    "midtown": District([("block", (18, 30), (14, 22), (14, 38)), SMALL_BLOCK], shops=0.5),
    "downtown": District([("tower", (24, 36), (22, 31), (48, 112)), ("block", (15, 24), (13, 20), (20, 48)),
                          SMALL_BLOCK], shops=0.8),
}


def build(layout: Layout, kind: str, centre: Map, heading: float, size: Sequence[float]) -> None:
    house = Structure(heading, dice_at(*centre))
    BUILDERS[kind](house, *size)
    x, y = centre
    layout.solids.append((y, "\n".join(
        ["union {", *house.parts, f"rotate y * {heading:.1f} translate <{x:.2f}, {LEVEL}, {-y:.2f}> }}"])))


class Surveyor:
    """Keeps track of which ground is still free, to the nearest unit."""

    def __init__(self, plan: Plan, layout: Layout, routes: Sequence[Route]) -> None:
        self.plan, self.layout = plan, layout
        self.roads = [route for route in routes if route.kind in ROADS]
        self.free = self.cover(*SURFACES) < 0.5

    def cover(self, *layers: str) -> Map:
        return as_map(np.asarray(self.plan.draw(layers, self.plan.window, 1).getchannel("A")) / 255)

    def claim(self, zone: Map, centre: Map, heading: float, wide: float, deep: float) -> bool:
        """Takes the ground under a rectangle, if all of it is free and within the zone."""
        window, turn = self.plan.window, np.exp(1j * math.radians(heading))
        for spacing in 6, 0.7:  # A coarse look first, since most lots fail.
            grid = np.add.outer(np.linspace(0.7 - wide, wide - 0.7, int(2 * wide / spacing) + 1),
                                np.linspace(0.7 - deep, deep - 0.7, int(2 * deep / spacing) + 1) * 1j) * turn
            cells = ((grid.imag + centre[1] - window.top).astype(int).clip(0, window.height - 1),
                     (grid.real + centre[0] - window.left).astype(int).clip(0, window.width - 1))
            if not (self.free[cells].all() and zone[cells].all()):
                return False
        self.free[cells] = False
        return True

    def build_sites(self) -> None:
        for site in (shape.attrib for group in self.plan.groups("sites") for shape in group):
            left, top, width, depth, height = (float(site[key]) for key in ("x", "y", "width", "height", "data-height"))
            centre = as_map((left + width / 2, top + depth / 2 + height * LEAN))
            build(self.layout, site["data-kind"], centre, 0, (width / 2, depth / 2, height))
            row, column = int(top - self.plan.window.top), int(left - self.plan.window.left)
            self.free[row:row + int(depth + height * LEAN) + 8, column:column + int(width)] = False

    def build_frontage(self, district: District, zone: Map, road: Route, side: int, tier: int) -> None:
        kind, *spans = district.kinds[tier]
        offset = road.half_width + (PAVEMENT / 2 if road.kind == "lane" else PAVEMENT) + district.setback
        fronts = road.beside(side * offset)
        for index in road.every(STEP):
            dice = dice_at(*fronts[index])
            wide, deep, height = (dice.uniform(*span) for span in spans)
            centre = as_map(fronts[index] + road.rightward[index] * side * deep)
            heading = road.heading(index) + side * 90
            if self.is_open(zone, centre) and self.claim(zone, centre, heading, wide, deep):
                build(self.layout, kind, centre, heading, (wide, deep, height))
                if dice.random() < district.shops:
                    self.layout.pools.append(Pool(fronts[index, 0], fronts[index, 1], 12, dice.choice(SHOP_LIGHTS)))

    def is_open(self, zone: Map, place: Map) -> bool:
        window = self.plan.window
        cell = int(place[1] - window.top), int(place[0] - window.left)
        return window.contains(*place) and bool(zone[cell] and self.free[cell])

    def spots(self, zone: Map, spacing: int) -> Map:
        rows, columns = np.nonzero((zone * self.free)[::spacing, ::spacing])
        return as_map(np.stack([columns, rows], -1) * spacing + (self.plan.window.left, self.plan.window.top))

    def build_backland(self, district: District, zone: Map, tier: int) -> None:
        """Each building lies square to the nearest road."""
        kind, *spans = district.kinds[tier]
        nearest = spatial.cKDTree(np.vstack([road.points for road in self.roads]))
        headings = [road.heading(index) for road in self.roads for index in road.every(STEP)]
        spots = self.spots(as_map(zone * (ndimage.distance_transform_edt(self.free) > spans[1][0])), 4)
        for centre, index in zip(spots, nearest.query(spots)[1]):
            dice = dice_at(*centre)
            wide, deep, height = (dice.uniform(*span) for span in spans)
            heading = headings[index] + dice.choice([0, 90])
            if self.is_open(zone, centre) and self.claim(zone, centre, heading, wide, deep):
                build(self.layout, kind, centre, heading, (wide, deep, height * 0.85))

    def plant(self, zone: Map, odds: float, scale: float) -> None:
        room = as_map(zone * ndimage.minimum_filter(self.free, 9))
        for spot in self.spots(room, TREE_GRID):
            dice = dice_at(*spot)
            if dice.random() < odds:
                self.layout.plant(spot[0] + dice.uniform(-4, 4), spot[1] + dice.uniform(-4, 4), scale)

    def develop(self) -> None:
        self.build_sites()
        green = self.cover("lawns", "woods") > 0.5
        for name, district in DISTRICTS.items():
            if not self.plan.groups(name):
                continue
            zone = as_map((self.cover(name) > 0.5) & ~green)
            for tier in range(len(district.kinds)):
                for road in self.roads:
                    for side in -1, 1:
                        self.build_frontage(district, zone, road, side, tier)
                if name == "downtown" and tier == 0:
                    self.build_backland(district, zone, tier)
            for tier in range(len(district.kinds) * district.is_dense):
                self.build_backland(district, zone, tier)
            self.plant(zone, district.trees, 0.95)
        self.plant(self.cover("woods"), 0.72, 1.3)
