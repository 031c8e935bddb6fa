# The keywords of damage and health.
format: 1
scenarios:
  - name: Shield is spent before health drops
    steps:
      - &clear
        given: remove [hand of players, pool of players]
      - given: |
          create 2 runt in pile of first of stacks
          create runt in pile of item number 2 of stacks
          create morel in pile of first of stacks of opponent
          shield foes with 3
      - do: attack runt on morel
      - expect:
          - shield of first of foes = 1
          - hp of first of foes = 8
      - do: attack runt on morel
      - expect:
          - shield of first of foes = 0
          - hp of first of foes = 7

  - name: Damage over time hurts whenever its caster finishes a turn
    steps:
      - *clear
      - given: |
          create morel in pile of first of stacks of opponent
          create inkcap in hand
      - do: play inkcap on ledge 1
      - expect: hp of first of foes = 8
      - do: end_turn
      - expect: hp of first of foes = 6
      - do: end_turn
      - expect: hp of first of foes = 6
      - do: end_turn
      - expect: hp of first of foes = 4

  - name: Damage over time from each caster ticks in that caster’s turn, on one card
    steps:
      - *clear
      - given: create morel in hand
      - do: play morel on ledge 1
      - given: as opponent, afflict foes with 1
      - do: end_turn
      - expect: hp of first of allies = 6
      - do: end_turn
      - expect: hp of first of allies = 5

  - name: Damage over time hurts a player, and a Buried card
    steps:
      - *clear
      - given: |
          create morel in pile of first of stacks of opponent
          create wisp in pile of first of stacks of opponent
          afflict first of foes with 1
          create deathcap in hand
      - do: play deathcap on ledge 1
      - do: end_turn
      - expect:
          - hp of opponent = 29
          - hp of first of foes = 7

  - name: Weakened adds 1 to damage that gets through to health
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create morel in pile of first of stacks of opponent
          weaken foes
      - do: attack runt on morel
      - expect: hp of first of foes = 5

  - name: Weakened adds nothing to damage that a Shield stops
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create wisp in pile of item number 2 of stacks
          create morel in pile of first of stacks of opponent
          weaken foes
          shield foes with 3
      - do: attack runt on morel
      - expect:
          - shield of first of foes = 1
          - hp of first of foes = 8
      - do: attack wisp on morel
      - expect: hp of first of foes = 6

  - name: Weakened adds 1 to a tick
    steps:
      - *clear
      - given: |
          create morel in pile of first of stacks of opponent
          weaken foes
          afflict foes with 1
      - do: end_turn
      - expect: hp of first of foes = 6

  - name: Gain Health raises a card’s health and its maximum, and lasts
    steps:
      - *clear
      - given: |
          create morel in pile of first of stacks
          create hog in hand
      - do: play hog on ledge 2
      - choose: morel
      - do: [end_turn, end_turn]
      - expect:
          - hp of first of allies = 11
          - maxHp of first of allies = 11

  - name: Gain Health works on a player
    steps:
      - *clear
      - given: create hog in hand
      - do: play hog on ledge 1
      - choose: player 1
      - expect:
          - hp of you = 33
          - maxHp of you = 33

  - name: Restore undoes damage only
    steps:
      - *clear
      - given: |
          create healer in pile of first of stacks
          create morel in pile of item number 2 of stacks
          deal 2 to last of allies
          weaken allies
          afflict last of allies with 1
          accelerate allies
          set hp of you to 20
      - do: activate healer on morel
      - expect:
          - hp of last of allies = 8
          - maxHp of last of allies = 8
          - last of allies has weakened
          - decay of last of allies = 1
      - do: activate healer on player 1
      - expect: hp of you = 23

  - name: Gain Damage lasts
    steps:
      - *clear
      - given: |
          create mourner in pile of first of stacks
          create fuse in pile of item number 2 of stacks
          destroy last of allies
      - do: [end_turn, end_turn]
      - do: attack mourner on player 2
      - expect: hp of opponent = 28

  - name: Gain Damage works on a Stolen card still in hand
    steps:
      - *clear
      - given: |
          transform top_card into runt
          steal top_card
          create fence in hand
          create wisp in hand
      - do: play fence on ledge 1
      - do: play runt on ledge 2
      - expect:
          - damage of last of allies = 4
          - damage of first of hand = 2

  - name: A Random target may be Buried, and where there are too few, all are hit
    steps:
      - *clear
      - given: |
          create 2 morel in pile of first of stacks of opponent
          create fuse in hand
      - do: play fuse on ledge 1
      - expect:
          - hp of first of foes = 7
          - hp of last of foes = 7

  - name: Random targets are all different
    steps:
      - *clear
      - given: |
          create 3 morel in pile of first of stacks of opponent
          create morel in pile of item number 2 of stacks of opponent
          create fuse in hand
      - do: play fuse on ledge 1
      - expect:
          - count of (foes where hp = 7) = 3
          - count of (foes where hp = 8) = 1
