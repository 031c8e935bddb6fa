# Plays what it holds, and buys whatever is dearest.
format: 1
prefer: |
  do play where card is chain
  do play
  do buy where cost of pile > 2 by highest cost of pile
  do end_turn
  choose gained by highest cost of it
otherwise: greedy
