"""Stage 2: a city at dusk. routes.py and lots.py list the layers of its drawings that plan.py does not."""
