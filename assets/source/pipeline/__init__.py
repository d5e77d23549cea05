"""What every kind of asset shares: the job runner and the sprite sheet format."""
