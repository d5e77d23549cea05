# The enemies of the storm.
