# The enemies of the arctic.
