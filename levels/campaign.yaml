# The stages of the game, in order. After the last they are all played again, harder.
stages:
  - 01-coast.yaml
