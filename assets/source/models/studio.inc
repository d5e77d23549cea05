// The camera and the one light rig that every model shares. render.py declares the upper-case variables.
global_settings { max_trace_level 4 }
#default { finish { ambient 0 diffuse .8 } }

// Multiplies every emission and reflection: the relief pass must see black surfaces through its fog.
#declare Lit = 1 - RELIEF;

// Each cell's copy of the model lies this much further down the line of sight than the last,
// so that none shades its neighbour.
#declare CellStagger = Lit * 3 * (COLUMNS * CELL_WIDTH + ROWS * CELL_HEIGHT);
#declare LineOfSight = <0, -1, SHEAR>;

camera {
  orthographic
  location -150 * LineOfSight
  direction LineOfSight
  right x * COLUMNS * CELL_WIDTH
  up z * ROWS * CELL_HEIGHT
}

#if (RELIEF)
  // Red measures depth, which leaves green to mark what glows.
  fog { distance FOG_DISTANCE rgb <1, 0, 0> }
#else
  #declare FarAway = 2e6;
  #declare Sunward = vnormalize(<-.62, .72, .42>);
  background { rgbt 1 }
  light_source { Sunward * FarAway rgb <1.55, 1.40, 1.16> parallel point_at 0 }

  // A dome of blue lamps gives soft occlusion without noise.
  #declare SkyLamps = 8;
  #for (Lamp, 1, SkyLamps)
    light_source {
      vrotate(y * FarAway, <32 + mod(Lamp, 2) * 24, Lamp * 360 / SkyLamps + 60, 0>)
      rgb <.34, .43, .62> / SkyLamps
      parallel point_at 0
    }
  #end

  // A cool rim light parts the shaded side from the ground.
  light_source { <.8, .12, -.5> * FarAway rgb <.25, .38, .6> shadowless }

  // The sky, seen only in reflections.
  sphere {
    0, 1 hollow no_image no_shadow
    pigment {
      gradient Sunward scale 2.01 translate -1.005 * Sunward
      color_map { [.2 rgb .02] [.62 rgb <.05, .08, .15>] [.88 rgb <.35, .5, .8>] [.93 rgb 1.6] [1 rgb 2.6] }
    }
    finish { emission 1 diffuse 0 }
    scale FarAway
  }
#end

// Puts Model into this frame's cells, once for each heading.
#macro PlaceHeadings()
  #for (HeadingIndex, 0, HEADINGS - 1)
    #local CellIndex = FRAME * HEADINGS + HeadingIndex;
    object {
      Model
      scale ZOOM
      rotate y * (FACING + HeadingIndex * 360 / HEADINGS)
      translate x * CELL_WIDTH * (mod(CellIndex, COLUMNS) - (COLUMNS - 1) / 2)
      translate z * CELL_HEIGHT * ((ROWS - 1) / 2 - div(CellIndex, COLUMNS))
      translate LineOfSight * CellStagger * CellIndex
    }
  #end
#end
