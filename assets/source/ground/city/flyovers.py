"""Builds a road on piers, with its lamps and its stalled traffic."""

import numpy as np
from scipy import ndimage

from ground.city.layout import LEAN, Layout, Pool, dice_at
from ground.city.routes import Route
from ground.city.solids import mesh
from ground.city.streets import park_car
from ground.stage import LEVEL
from ground.window import Map, as_map

LANE = 13
HEADLIGHTS = (0.5, 0.5, 0.4)


def deck_heights(route: Route) -> Map:
    stations = route.numbers("heights", 16)
    heights = np.interp(np.linspace(0, len(stations) - 1, len(route.points)), range(len(stations)), stations)
    return as_map(ndimage.gaussian_filter1d(heights, 6, mode="nearest") + 0.2)


def build_deck(layout: Layout, route: Route, heights: Map) -> None:
    def edge(offset: float, rise: float) -> Map:
        x, y = route.beside(offset).T
        return as_map(np.stack([x, LEVEL + heights + rise, -y - heights * LEAN], -1))

    half = route.half_width
    strips = [(edge(-half, 0), edge(half, 0), "Tarmac")]
    for side in -1, 1:
        parapet = [edge(side * (half + out), rise) for out, rise in ((-0.6, 0), (-0.4, 1.6), (1.2, 1.6), (1.2, -3))]
        strips += [(inner, outer, "Concrete") for inner, outer in zip(parapet, parapet[1:])]
        strips.append((edge(side * (half - 2), 0.05), edge(side * (half - 2.6), 0.05), "RoadPaint"))
    lanes = round(2 * half / LANE)
    for line in np.linspace(2 - half, half - 2, lanes + 1)[1:-1]:
        left, right = edge(line - 0.4, 0.05), edge(line + 0.4, 0.05)
        strips += [(left[index:index + 4], right[index:index + 4], "RoadPaint") for index in route.every(16)[:-1]]
    layout.landmarks += [mesh(left, right, material) for left, right, material in strips]


def queue_traffic(layout: Layout, route: Route, heights: Map) -> None:
    half = route.half_width
    lanes = round(2 * half / LANE)
    for lane in range(lanes):
        line = route.beside((half - 2) * ((2 * lane + 1) / lanes - 1))
        for index in route.every(30, 10 + lane * 11 % 30)[:-1]:
            odds = route.numbers("traffic", 0)[0]
            if dice_at(*line[index]).random() > 1 - odds / 5:
                layout.put(f"Buses[{index % 3}]", line[index], route.heading(index), 1, heights[index])
            elif park_car(layout, line[index], route.heading(index), odds, heights[index]):
                layout.pools += [Pool(x, y, 4, HEADLIGHTS, raised=True) for x, y in line[index + 5:index + 10:2]]


def lay_flyover(layout: Layout, route: Route) -> None:
    heights = deck_heights(route)
    build_deck(layout, route, heights)
    queue_traffic(layout, route, heights)
    layout.stroke("reserved", route.points, "#000", route.half_width * 2 + 12)
    for index in route.every(52, 26):
        height, (x, y) = float(heights[index]), route.beside(route.half_width / 2)[index]
        layout.put("StreetLamp", route.beside(route.half_width + 0.5)[index], route.heading(index) - 90, 1, height)
        layout.pools.append(Pool(x, y, min(17, route.half_width), raised=True))
        if height > 6 and "data-hung" not in route.settings:
            foot = as_map(route.points[index] + (0, height * LEAN))
            layout.put(f"Pier({route.half_width - 2}, {height - 1:.1f})", foot, route.heading(index))
