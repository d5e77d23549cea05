"""Lays out what runs along a route at ground level: surfaces, markings, lamps, trees and parked traffic."""

from collections.abc import Sequence

import numpy as np
from scipy import spatial

from ground.city.layout import Layout, Pool, dice_at
from ground.city.routes import ROADS, Route
from ground.window import Map, as_map

PAVEMENT = 7
ASPHALT = "#55575c"
WHITE_LINE = "#a9a89e"
CAR_COLOURS = 10
CARRIAGE = 44


def room_from_junctions(route: Route, routes: Sequence[Route]) -> Map:
    """For each point, the distance to the edge of the nearest other road."""
    room = np.full(len(route.points), 99.0)
    for other in routes:
        if other is not route and other.kind in ROADS:
            room = np.minimum(room, spatial.cKDTree(other.points).query(route.points)[0] - other.half_width)
    return as_map(room)


def park_car(layout: Layout, place: Map, heading: float, odds: float, height: float = 0) -> bool:
    dice = dice_at(*place)
    is_there = dice.random() < odds
    if is_there:
        layout.put(f"Cars[{dice.randrange(CAR_COLOURS)}]", place, heading + dice.uniform(-3, 3), 1.05, height)
    return is_there


def mark_road(layout: Layout, route: Route, room: Map) -> None:
    half = route.half_width
    edges = np.flatnonzero(np.diff(np.concatenate([[0], room > 13, [0]])))
    for start, end in edges.reshape(-1, 2):
        lines = [(0.0, WHITE_LINE, "8 8")]
        if route.kind == "avenue":
            lines = [(side * offset, colour, dashes) for side in (-1, 1)
                     for offset, colour, dashes in ((1, "#ab9552", "none"), (13, WHITE_LINE, "6 10"))]
        for offset, colour, dashes in lines:
            layout.stroke("markings", route.beside(offset)[start:end], colour, 0.8, dashes)
        for crossing in start - 3, end + 2:
            if 0 <= crossing < len(room):
                across = as_map([route.beside(side * (half - 2))[crossing] for side in (-1, 1)])
                layout.stroke("markings", across, "#94948e", 8, "2.2 2.2")


def light_road(layout: Layout, route: Route, room: Map) -> None:
    for count, index in enumerate(route.every(64 if route.kind == "avenue" else 48, 32)):
        for side in (-1, 1) if route.kind == "avenue" else (count % 2 * 2 - 1,):
            if room[index] > 5:
                layout.put("StreetLamp", route.beside(side * (route.half_width + 2))[index],
                           route.heading(index) - side * 90)
                x, y = route.beside(side * (route.half_width - 5))[index]
                layout.pools.append(Pool(x, y, 14))


def line_kerbs(layout: Layout, route: Route, room: Map) -> None:
    for side in -1, 1:
        kerb, verge = route.beside(side * (route.half_width - 3.4)), route.beside(side * (route.half_width + 4))
        for index in route.every(16, 8):
            if room[index] > 22:
                park_car(layout, kerb[index], route.heading(index) + 90 - side * 90, route.numbers("parked", 0.4)[0])
        for index in route.every(20, 10):
            if room[index] > 14 and route.kind == "avenue":
                layout.plant(verge[index, 0], verge[index, 1], 0.9)


def lay_road(layout: Layout, route: Route, room: Map) -> None:
    width, is_lane = route.half_width * 2, route.kind == "lane"
    layout.stroke("pavements", route.points, "#85837e", width + (PAVEMENT if is_lane else PAVEMENT * 2))
    layout.stroke("kerbs", route.points, "#9c9a92", width + 2)
    layout.stroke("gutters", route.points, "#3e3f44", width)
    layout.stroke("roads", route.points, ASPHALT, width - 2)
    light_road(layout, route, room)
    if not is_lane:
        for offset in -width / 5, width / 5:
            layout.stroke("stains", route.beside(offset), "#00000026", 5)
        mark_road(layout, route, room)
        line_kerbs(layout, route, room)


def lay_railway(layout: Layout, route: Route) -> None:
    layout.stroke("gutters", route.points, "#655c54", route.half_width * 2)
    layout.stroke("roads", route.points, "#463c36", 10, "1.2 1.8")
    for side in -1, 1:
        layout.stroke("markings", route.beside(side * 3), "#a6a8ac", 0.8)
    if "data-train" in route.settings:
        first, count = route.numbers("train", 0)
        livery = dice_at(*route.points[0]).randrange(3)
        for index in route.every(CARRIAGE, first)[:int(count)]:
            layout.put(f"Carriages[{livery}]", route.points[index], route.heading(index))


def lay_parking(layout: Layout, route: Route) -> None:
    layout.stroke("roads", route.points, ASPHALT, route.half_width * 2 + 1)
    for side in -1, 1:
        bays = route.beside(side * 15.5)
        layout.stroke("markings", bays, WHITE_LINE, 13, "0.5 7.5")
        for index in route.every(8, 4)[:-1]:
            park_car(layout, bays[index], route.heading(index) + side * 90, 0.55)
    layout.pools += [Pool(x, y, 24, (0.36, 0.5, 0.5)) for x, y in route.points[route.every(64, 24)]]


def lay_routes(layout: Layout, routes: Sequence[Route]) -> None:
    for route in routes:
        if route.kind in ROADS:
            lay_road(layout, route, room_from_junctions(route, routes))
        elif route.kind == "railway":
            lay_railway(layout, route)
        elif route.kind == "parking":
            lay_parking(layout, route)
        elif route.kind == "grove":
            for x, y in route.points[route.every(16)]:
                layout.plant(x, y, 1.1)
        elif route.kind == "lamps":
            for place in route.points[route.every(40)]:
                layout.put("Lantern", place)
                layout.pools.append(Pool(place[0], place[1], 14))
