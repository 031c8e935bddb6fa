# Plays as `treasure` does, with one Mule Train.
format: 1
prefer: |
  do play where card is mule_train
  do buy where pile is mule_train and coins of you <= 5 and no mule_train in belongings
  do buy where pile is emporium
  do buy where pile is ducat
  do buy where pile is florin
  do end_turn
  choose discarded by lowest use of it
  choose returned by lowest use of it
