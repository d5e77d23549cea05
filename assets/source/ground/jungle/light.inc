// A humid morning: a golden sun, and shadows that the canopy fills with green.
light_source { <-0.62, 0.56, 0.42> * 1e6 rgb <1.8, 1.6, 1.18> parallel point_at 0 }
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.16, 0.28, 0.33> parallel point_at 0 shadowless }
light_source { <0.3, 0.35, -1> * 1e6 rgb <0.34, 0.42, 0.42> parallel point_at 0 shadowless }
