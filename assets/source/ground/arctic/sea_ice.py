"""Breaks the frozen sea into floes, and raises icebergs among them."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from ground.noise import Grain, blocks
from ground.plan import Plan
from ground.window import Map, Window, as_map, blur, fade

OPEN_WATER = -50


@dataclass(frozen=True)
class SeaIce:
    """The first three are distances from an edge, positive on the ice. `age` tells one floe from the next."""

    into_floe: Map
    into_brash: Map
    into_berg: Map
    age: Map
    packed: Map
    height: Map


def plates(window: Window, grain: Grain, size: float, seed: int) -> tuple[Map, Map]:
    """Tilted plates about `size` wide: their height, and the units to the nearest crack.

    They are found at one sample to the unit, since the search is the costliest step of a chunk.
    """
    step = window.shape[1] // window.width
    wander = min(size / 40, 1.3)
    x = as_map(window.x + window.y * 0.3 + grain.medium * wander + grain.fine * 0.3)[::step, ::step]
    y = as_map(window.y - window.x * 0.3 + grain.broad * wander * 3 - grain.fine * 0.3)[::step, ::step]
    height, from_crack = (Image.fromarray(part).resize(window.shape[::-1], Image.Resampling.BILINEAR)
                          for part in blocks(as_map(x / size), as_map(y / size), seed))
    return as_map(np.asarray(height)), as_map(np.asarray(from_crack) * size / 2)


def floes(window: Window, grain: Grain, cover: Map, size: float, seed: int) -> tuple[Map, Map]:
    """The distance into a floe, and its age. As `cover` falls the floes shrink, each at its own rate."""
    if cover.max() < 0.02:
        return np.full_like(cover, OPEN_WATER), np.zeros_like(cover)
    age, from_crack = plates(window, grain, size, seed)
    gap = (1 - cover) ** 2 * size * 0.5 * np.exp(age * 1.1) + fade(0.2, 0, cover) * size
    return as_map(blur(from_crack, size / 60) - gap - size / 60), age


def berg_height(window: Window, grain: Grain, into_berg: Map, peaked: Map) -> Map:
    """A sheer wall all round, under either a flat top or a heap of facets."""
    if into_berg.max() < 0:
        return np.zeros_like(into_berg)
    facets, _ = plates(window, grain, 26, 150)
    inside = np.maximum(into_berg, 0)
    table = 26 + grain.broad * 1.5 + grain.medium * 0.3 + facets * 5 * fade(13, 9, inside + facets * 5)
    peak = 7 + np.minimum(inside, 50) * 0.85 + facets * np.minimum(inside * 0.5, 8)
    return as_map(np.minimum(inside * 3.2, table + (peak - table) * peaked))


def freeze(plan: Plan, grain: Grain) -> SeaIce:
    window = plan.window
    packed, loose = blur(plan.mask("pack"), 14), blur(plan.mask("brash"), 14)
    from_lead = -plan.distance("leads") + grain.broad * 8 + grain.medium * 2
    sheets, sheet_age = floes(window, grain, packed, 118, 100)
    cakes, cake_age = floes(window, grain, np.maximum(packed * 0.8, loose * 0.85), 40, 110)
    brash, _ = floes(window, grain, as_map(np.maximum(packed, loose) ** 0.5 * (0.56 + grain.broad * 0.12)), 13, 120)

    into_berg = plan.distance("bergs", "peaks") + grain.medium * 1.4 + grain.fine * 0.35
    welded = fade(0.93, 1, packed)
    ragged = from_lead + sheet_age * 10 + cake_age * 5 + grain.fine * 0.4
    sheet = np.minimum(sheets + welded * 4, ragged)
    into_floe = np.maximum(sheet, np.minimum(cakes - fade(14, -26, from_lead) * 22, -sheet - 2))
    into_floe = np.minimum(into_floe, -into_berg - 13 + cake_age * 8 + welded * 40)
    into_brash = np.minimum(brash - fade(0, -40, from_lead) * 5, -into_floe - 1)

    # Where two sheets have been driven together, their edges stand up as a ridge of rubble.
    rubble = fade(5, 0, sheets + grain.medium * 1.6) * welded * np.clip(2 + grain.fine * 0.6 + grain.medium, 0, 6)
    rim = fade(4, 1, into_floe) * np.clip(grain.fine * 0.3 + 0.3, 0, 1)
    height = np.maximum(fade(0, 1.2, into_floe) * (2.6 + rim + rubble), fade(0, 0.8, into_brash) * 0.7)
    height = np.maximum(height, berg_height(window, grain, into_berg, blur(plan.mask("peaks"), 3)))
    age = np.where(sheet > 0, sheet_age, cake_age - 0.4)
    return SeaIce(as_map(into_floe), as_map(into_brash), as_map(into_berg), as_map(age), packed, as_map(height))
