# Ducks where it can, and sheds what is dangerous. It guides `search`.
format: 1
prefer: |
  choose gift by highest rank of it + 2 * penalty of it
  do play where led = 0 by lowest rank of card + penalty of card
  do play where suit of card != led or rank of card < rank of winning by highest rank of card + 2 * penalty of card
  do play where count of trick of players = 3 by highest rank of card - penalty of card
  do play by lowest rank of card + penalty of card
