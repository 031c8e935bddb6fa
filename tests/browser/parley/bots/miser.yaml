format: 1
prefer: |
  do beg where coins of you is 0
  do haggle
