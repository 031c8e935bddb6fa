# Makes only moves that gain ground, so it never goes round in circles. It gives hints, and guides `search`.
format: 1
prefer: |
  do build where place is column and no left of card and any down of holder of card by highest count of down of holder of card
  do build where place is foundation
  do build where card is in waste
  do build where holder of card is column and no left of card and card is not king
  do draw
  do redeal
  do concede
