"""Stage 3: open sea in a storm, past reefs, rigs and forts to a volcanic harbour in its eye."""
