"""Stage 5: up a river and its falls, over rice terraces, and through a lost city to its calendar stone."""
