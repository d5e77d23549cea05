"""Stage 4: over dunes and an oasis, up a river's gorge to a dam, and along the railway to the salt flats."""
