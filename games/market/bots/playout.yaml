# Money and a few good actions, then points. It guides `search`, and plays the balance lab's experiments.
format: 1
prefer: |
  do play where card is chain by highest cost of card
  do play where (card is not pawnshop and card is not tinker) or any (hand where rating < 0 and points < 3) by highest rating of card
  do buy where pile is emporium
  do buy where pile is shopfront and to_go <= (if coins of you > 5 then 4 otherwise 5)
  do buy where pile is barrow and to_go <= 2
  do buy where rating of pile > 1 and appeal of pile >= 2 by highest appeal of pile
  do cash_in
  do buy where pile is penny and poverty > 0
  # A long game is brought to an end.
  do buy where turns of you > 30 and pile is not debt by lowest stock of pile
  do end_turn
  choose shown
  choose discarded by lowest use of it
  choose returned by lowest use of it
  choose swapped where worth of it = 0
  skip swapped
  choose trashed where it is debt or it is piggy_bank or (it is barrow and to_go > 3)
  choose trashed where it is penny and sum of worth in belongings > 9 + picked
  skip trashed
  choose trashed by lowest cost of it
  choose sampled where rating of it < 0 and (points of it <= 0 or (it is barrow and to_go > 3))
  skip sampled
  choose melted where it is penny
  skip melted
  choose recalled where rating of it >= 3 by highest rating of it
  skip recalled
  choose arranged by lowest rating of it
  choose repeated by highest rating of it
  choose gained by highest appeal of it + points of it * (if to_go > 4 then 1.5 otherwise 4)
  branch 2
