# A steady player, and how `search` plays out the matches that it imagines.
format: 1
prefer: |
  do mulligan where mulligans of you < 2 and (count of land in hand < 2 or count of land in hand > 5)
  do keep
  do play_land by lowest count of (lands where definition of it is definition of land)

  do cast where card is denial and controller of target is opponent
  do cast_mode where card is denial and controller of target is opponent
  do cast where target is opponent and (card is scorch and life of opponent <= 2)
  do cast where card is trick and controller of target is you and no stack and now is blockers_step and (blocked of target > 0 or any blocking of target)
  do cast where card is creature by highest cost of card
  do cast where card is removal and no stack and target is in foes and (card is indigo or card is bonfire or health of target - wounds of target <= cost of card + 1) by highest worth of target
  do cast_mode where card is removal and no stack and target is in foes and health of target <= 3 by highest worth of target
  do cast where card is boon and at_leisure and target is in allies by highest worth of target
  do cast where card is duel and attack of target >= 3 by highest worth of target
  do cast where at_leisure and no target and (card is not cinders or count of foes > count of allies)
  do cast where card is second_edition by highest cost of target
  do use where card is equipment and no host of card by highest worth of target
  do use where no stack and target is in foes and (card is pumice or health of target - wounds of target <= 1) by highest worth of target
  do use where card is slinger and target is opponent and now is end_step

  do attack where no (board of opponent where tapped = 0 and reaches(it, creature) and slays(it, creature) and (worth of it < worth of creature or not slays(creature, it)))
  do attack_all where sum of attack in ready >= life of opponent + 3 * count of (foes where tapped = 0)
  do block where blocked of attacker = 0 and not slays(attacker, creature) by highest attack of attacker + attack of creature
  do block where blocked of attacker = 0 and slays(creature, attacker) and worth of creature <= worth of attacker
  do block where blocked of attacker = 0 and peril of you >= life of you by highest attack of attacker - worth of creature

  do pass
  do to_combat
  do end_turn
  do end_attackers
  do end_blockers

  choose victim by highest worth of it
  choose sunk where it is land and count of lands >= 5
  skip sunk
  skip point
  choose forfeits by highest cost of it
  choose excess by highest cost of it
  yes
