# Greedy, but for the mulligan, where one sample of the deck says nothing.
format: 1
prefer: |
  choose rejects where cost of it > 3
  skip rejects
otherwise: greedy
