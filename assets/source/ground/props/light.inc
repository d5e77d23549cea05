// A clear afternoon.
light_source { <-0.62, 0.72, 0.42> * 1e6 rgb <1.55, 1.40, 1.16> parallel point_at 0 }
// The sky. Its shadows come from the depth pass, which is far cheaper.
light_source { <0.1, 1, 0.2> * 1e6 rgb <0.15, 0.23, 0.32> parallel point_at 0 shadowless }
light_source { <0.3, 0.35, -1> * 1e6 rgb <0.28, 0.32, 0.35> parallel point_at 0 shadowless }
