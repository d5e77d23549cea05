# The enemies of the orbit.
