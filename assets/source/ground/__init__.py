"""The scrolling ground. The modules here serve several stages; each subfolder but props/ lays out one stage.

In a stage's folder, stage.py gives its length and painting.py makes one chunk, so start with those two.
A picture is a `Map` over a `Window` of stage coordinates (window.py), and chunk.py writes it out.
"""
