"""Stage 7: the climb from above the clouds into orbit, painted as a far view."""
