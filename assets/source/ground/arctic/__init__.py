"""Stage 6: pack ice, a glacier and a rocket base, in polar twilight."""
