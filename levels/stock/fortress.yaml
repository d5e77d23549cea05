# The enemies of the fortress.
