# The stages of the game, in order. After the last they are all played again, harder.
stages:
  - 01-coast.yaml
  - 02-city.yaml
  - 03-storm.yaml
  - 04-canyon.yaml
  - 05-jungle.yaml
  - 06-arctic.yaml
  - 07-orbit.yaml
  - 08-fortress.yaml
