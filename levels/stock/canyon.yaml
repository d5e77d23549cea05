# The enemies of the canyon.
