# The enemies of the jungle.
