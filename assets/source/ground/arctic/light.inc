// Polar twilight: a pale gold sun close to the horizon, under a deep blue sky.
light_source { <-0.74, 0.46, 0.5> * 1e6 rgb <1.36, 1.14, 0.72> parallel point_at 0 }
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.13, 0.22, 0.37> parallel point_at 0 shadowless }
// The snow throws light back on to south walls.
light_source { <0.3, 0.3, -1> * 1e6 rgb <0.3, 0.44, 0.58> parallel point_at 0 shadowless }
