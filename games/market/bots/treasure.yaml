# Buys nothing but money and Emporiums.
format: 1
prefer: |
  do buy where pile is emporium
  do buy where pile is ducat
  do buy where pile is florin
  do end_turn
  choose discarded by lowest worth of it
  choose returned by lowest worth of it
