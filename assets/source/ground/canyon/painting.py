"""Makes a chunk of the canyon.

A fast stage needs many chunks, so the land is lit in numpy and only the props are ray-traced. The sections use
these layers of plan.py: dirt, paving, roads, markings, stains and foam; and these of their own:

mesas, hills   the feet of cliffs, and of soft striped mounds
gorges, pits   the rims of canyons, whose widest parts hold the river, and of the mine
ledges         level shelves in a gorge's wall
dams, lakes    the crest of the dam, and where water stands just below the plain
pools          hollows in the plain
dunes, salt    where sand piles up, and where the ground is a cracked crust
greenery       where scrub grows thick
tints          crops and oil, in their own colours
brine, dykes   evaporating ponds in their own colours, and the banks between them
"""

from ground.canyon.colours import PALETTE
from ground.canyon.daylight import illuminate, seen_from_south
from ground.canyon.landforms import shape_desert
from ground.canyon.props import trace_props
from ground.canyon.surface import bedded, fill_ponds, flood, paint_desert, rock_faces
from ground.finishing import LUMINANCE, SATURATION
from ground.noise import Grain
from ground.placing import read_props
from ground.plan import Plan
from ground.stage import Stage
from ground.window import Map, Window, as_map, blur, coat, shaded


def paint(stage: Stage, chunk: Window) -> tuple[Map, Map]:
    # Shadows come from the north-west and cliffs lean in from the south, so the margins are uneven.
    window = Window(chunk.left - 50, chunk.top - 128, chunk.width + 60, chunk.height + 190)
    sections = stage.sections(chunk)
    plan, grain = Plan(sections, window), Grain.over(window)
    land = shape_desert(plan, grain)
    colour = paint_desert(plan, grain, land)
    clear = flood(colour, plan, grain, land) + fill_ponds(colour, plan, grain)
    props, unshaded = trace_props(read_props(sections), land.surface, window, chunk)
    lit = illuminate(colour, land.surface, unshaded)
    picture, clear, face, level = seen_from_south(land.surface, window, chunk, lit, clear, *rock_faces(grain, land))
    picture = bedded(picture, face, level)
    if props is not None:
        cover = as_map(props[..., 3] / 255)
        picture = shaded(picture, blur(cover, 1.5) * -0.35)
        coat(picture, props[..., :3], cover)
        clear *= 1 - cover
    coat(picture, (picture @ as_map(LUMINANCE))[..., None], 1 - SATURATION)
    # Takes out the colour that the ripples will add, so that they bring movement and nothing else.
    return as_map((picture - shaded(PALETTE.ripples, clear - 1)) / (1 - clear[..., None])), as_map(1 - clear)
