// The last of the sun, low in the north-west.
light_source { <-0.8, 0.44, 0.42> * 1e6 rgb <3.3, 1.62, 0.06> parallel point_at 0 }
// A deep blue sky. lamplight.py knows what these two add up to on level ground.
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.14, 0.25, 0.43> parallel point_at 0 shadowless }
light_source { <0.3, 0.35, -1> * 1e6 rgb <0.15, 0.23, 0.36> parallel point_at 0 shadowless }

// Cloud on the horizon lays long bands of shade along the sun's rays. They repeat every 1280 units, for the loop.
#declare Banding = function(Across) { sin(Across * 3 + 1) + 0.7 * sin(Across * 5) + 0.5 * sin(Across * 2 + 4) }
plane {
  y, 400 hollow no_image
  pigment {
    function { 0.5 + Banding((z + x * 0.525) * 2 * pi / 1280) / 4.5 }
    color_map { [0.3 rgbt <0, 0, 0, 0.18>] [0.58 rgbt <0, 0, 0, 0.95>] }
  }
}
