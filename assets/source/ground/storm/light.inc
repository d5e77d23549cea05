// A weak sun behind cloud. The three lights add up to exactly 1 on level ground, which seascape.py relies on.
light_source { <-0.62, 0.72, 0.42> * 1e6 rgb <1.36, 1.30, 1.18> parallel point_at 0 }
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.219, 0.248, 0.324> parallel point_at 0 shadowless }
light_source { <0.3, 0.35, -1> * 1e6 rgb <0.3, 0.34, 0.37> parallel point_at 0 shadowless }
