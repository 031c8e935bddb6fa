# How `search` plays out the matches that it imagines: as `dodge` does, with an eye for the kindest place.
format: 1
prefer: |
  choose destination where it is island
  do decline where any predator in turned
  do accept
