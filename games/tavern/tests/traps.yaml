# Traps.
format: 1
scenarios:
  - name: At most 5 traps are set, with no two alike
    steps:
      - &keep { choose: [done, done] }
      - &clear { given: remove hand of players; set mana and crystals of players to 10 }
      - given: create [trapdoor, chandelier, spiked] in traps; create [trapdoor, watered, encore, black_ice] in hand
      - refuse: play trapdoor
        because: That trap is already set
      - do: [play watered, play encore]
      - refuse: play black_ice
        because: You have five traps already

  - name: A trap fires in the opponent's turn, and stops the attack
    steps:
      - *keep
      - *clear
      - given: create dog in board; create trapdoor in traps of opponent; create lookout in board of opponent
      - do: attack dog on player 2
      - expect:
          - life of opponent = 30
          - first of hand is dog
          - no traps of opponent
          - attack of first of foes = 4

  - name: A trap does not fire in its own player's turn
    steps:
      - *keep
      - *clear
      - given: create encore in traps; create dog in board; create pepper in hand
      - do: play pepper on dog
      - expect: [no board, count of traps = 1]

  - name: Encore brings back one creature as it was printed
    steps:
      - *keep
      - *clear
      - given: create encore in traps of opponent; create [dog, cat] in board of opponent; create boil_over in hand
      - do: play boil_over
      - expect: [count of foes = 1, wounds of first of foes = 0, no traps of opponent]

  - name: A trap stays hidden if an earlier one left it nothing to do
    steps:
      - *keep
      - *clear
      - given: create dog in board; create [trapdoor, black_ice, chandelier] in traps of opponent
      - do: attack dog on player 2
      - expect: [count of traps of opponent = 2, times spring this turn = 1]

  - name: A trap stays hidden if there is no room for what it brings
    steps:
      - *keep
      - *clear
      - given: create 6 troll in board of opponent; create dolls in board of opponent; create encore in traps of opponent
      - given: destroy last of foes
      - expect: [last of foes is doll, count of traps of opponent = 1]

  - name: An attacker that a trap kills deals no damage
    steps:
      - *keep
      - *clear
      - given: create [dog, troll] in board; create chandelier in traps of opponent
      - do: attack dog on player 2
      - expect: [life of opponent = 30, count of board = 1, wounds of first of board = 2]

  - name: An attacker that a trap freezes deals no damage
    steps:
      - *keep
      - *clear
      - given: create dog in board; create black_ice in traps of opponent
      - do: attack dog on player 2
      - expect: [life of opponent = 30, first of board has frozen]

  - name: Spiked Drink waits for the Entrance
    steps:
      - *keep
      - *clear
      - given: create darts in hand; create spiked in traps of opponent
      - do: place darts, 1, player 2
      - expect: [life of opponent = 29, no board]

  - name: Watered Down counters a spell, which is still paid for
    steps:
      - *keep
      - *clear
      - given: create pepper in hand; create watered in traps of opponent
      - do: play pepper on player 2
      - expect: [life of opponent = 30, mana of you = 8, any pepper in discard]

  - name: Watered Down counters a trap
    steps:
      - *keep
      - *clear
      - given: create trapdoor in hand; create watered in traps of opponent
      - do: play trapdoor
      - expect: [no traps, no traps of opponent]
