# Stands in for a decent player, and the enemies are sized for it. It never finds a word of more than five tiles,
# and takes any of the longest that it does find, whatever its tiles are worth.
format: 1
prefer: |
  choose word where picked <= 5 by highest picked
  skip word
  choose swapped
  choose prize
