"""Music: ABC scores, and the code that plays, mixes and masters them."""
