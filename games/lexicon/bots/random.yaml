# Plays any word that it can make, and swaps only when there is none.
format: 1
prefer: |
  choose word
