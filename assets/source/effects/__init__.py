"""Sprites computed with numpy: bullets, shots, lights, fire, smoke and water."""
