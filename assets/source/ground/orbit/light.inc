// Bare sunlight, and the blue that the Earth throws back from below.
light_source { <-0.66, 0.62, 0.44> * 1e6 rgb <1.6, 1.42, 1.15> parallel point_at 0 }
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.07, 0.12, 0.19> parallel point_at 0 shadowless }
light_source { <0.4, 0.25, -1> * 1e6 rgb <0.14, 0.3, 0.55> parallel point_at 0 shadowless }
