"""Sound effects: Csound recipes, and the code that renders and levels them."""
