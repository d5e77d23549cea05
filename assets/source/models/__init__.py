"""Sprites rendered from POV-Ray models. header.py describes a model file."""
