"""Decides what grows on the coast: woods and scrub, gardens, hedges and orchards, and what stands in the fields."""

from collections.abc import Iterator

from ground.coast.farmland import CROPS, HEADLAND, Farmland
from ground.placing import Prop
from ground.scattering import Scatter
from ground.window import Map, as_map, fade, ramp


class Planting(Scatter):
    def wild_plants(self, woods: Map, pines: Map, free: Map, farm: Farmland) -> Iterator[str]:
        """`free` is the distance from anything that plants must not cover."""
        fallow = (farm.crop < 0) * (1 - self.relief.bare_rock)
        trees = as_map((woods * 0.85 + 0.012) * fallow * (free > 7))
        yield from self.plants("Broadleaf", as_map(trees * (1 - pines)), 9.5, (0.8, 1.6), 1)
        yield from self.plants("Conifer", as_map(trees * pines), 8, (0.75, 1.4), 2)
        scrub = fade(0.5, 1.6, self.grain.medium) * 0.4 + woods * (1 - woods) * 1.6 + 0.006
        yield from self.plants("Broadleaf", as_map(scrub * fallow * (free > 2)), 5, (0.2, 0.55), 3)

    def gardens(self, from_yard: Map, free: Map) -> Iterator[str]:
        beside_house = (from_yard < 9) * (free > -1) * (self.relief.from_built > 6) * (1 - self.relief.rocky)
        yield from self.plants("Broadleaf", as_map(beside_house * 0.3), 7, (0.35, 1.1), 8)

    def farm_props(self, farm: Farmland, free: Map) -> Iterator[str]:
        hedge = as_map((farm.from_boundary < 2) * (free > 3) * (self.grain.medium > -1.1))
        yield from self.plants("Broadleaf", hedge, 2.6, (0.3, 0.5), 4)
        yield from self.plants("Broadleaf", as_map(hedge * 0.16 * (free > 9)), 5, (0.7, 1.35), 5)
        for x, y in farm.orchard_trees:
            if self.window.contains(x, y) and farm.from_edge[self.window.pixel(x, y)] > 6:
                pixel = self.window.pixel(x, y)
                colour = ramp(self.palette.foliage, 0.6 + self.grain.fine[pixel] * 0.4)
                yield self.tinted("Broadleaf[0]", x, y, x * y % 1, 0.62 + self.grain.grit[pixel] * 0.04, colour)
        for index, crop in enumerate(CROPS):
            if crop.prop:
                odds = as_map((farm.crop == index) * (farm.from_edge > HEADLAND) * crop.prop_odds)
                for x, y, dice in self.spots(odds, 12, 6):
                    prop = Prop("grounded", crop.prop, x, y, dice[0] * 360)
                    yield prop.line(self.relief.height[self.window.pixel(x, y)])
