# Stands in for a decent player, and the enemies are sized for it. It never finds a word of more than five tiles,
# and takes any of the longest that it does find, favouring special tiles but not counting values.
format: 1
prefer: |
  choose word where picked <= 5 by highest picked + count of special in it
  skip word
  choose swapped
  choose prize
