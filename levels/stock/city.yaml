# The enemies of the city.
