"""Stage 1: from the carrier over a fishing coast, farmland and an airbase, and out to sea again."""
