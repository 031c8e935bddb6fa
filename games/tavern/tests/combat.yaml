# The board, and attacks.
format: 1
scenarios:
  - name: A creature goes where its player puts it
    steps:
      - &keep { choose: [done, done] }
      - &clear { given: remove hand of players; set mana and crystals of players to 10 }
      - given: create [dog, troll] in board; create [cat, keg] in hand
      - do:
          - place cat, 2
          - place keg, 1
      - expect: [first of board is keg, item number 3 of board is cat, last of board is troll]

  - name: The board holds 7
    steps:
      - *keep
      - *clear
      - given: create 7 dog in board; create [cat, ovation] in hand
      - refuse: place cat, 1
        because: Your board is full
      - do: play ovation
      - expect: [count of board = 7, no fan in board]

  - name: A new creature cannot attack, and then attacks once a turn
    steps:
      - *keep
      - *clear
      - given: create dog in hand
      - do: place dog, 1
      - refuse: attack dog
        because: It has only just arrived
      - do: [end_turn, end_turn, attack dog on player 2]
      - expect: life of opponent = 27
      - refuse: attack dog
        because: It has already attacked

  - name: Haste attacks at once
    steps:
      - *keep
      - *clear
      - given: create coach in hand
      - do:
          - place coach, 1
          - attack coach on player 2
      - expect: life of opponent = 25

  - name: Combat damage is mutual, and stays
    steps:
      - *keep
      - *clear
      - given: create troll in board; create still in board of opponent
      - do: [attack troll on still, end_turn, end_turn]
      - expect: [wounds of first of board = 1, wounds of first of foes = 4]

  - name: Guards must be attacked first
    steps:
      - *keep
      - *clear
      - given: create coach in board; create cleaver in weapons; create [dog, doorman] in board of opponent
      - refuse: [attack coach on player 2, attack coach on dog, swing cleaver on player 2]
      - do: [attack coach on doorman, swing cleaver on player 2]
      - expect: life of opponent = 27

  - name: A Shield takes one hit of any size
    steps:
      - *keep
      - *clear
      - given: create [coach, cat] in board; create knight in board of opponent
      - do: attack coach on knight
      - expect: [wounds of first of foes = 0, not first of foes has shield]
      - do: attack cat on knight
      - expect: wounds of first of foes = 1

  - name: Stealth cannot be attacked or targeted until it attacks
    steps:
      - *keep
      - *clear
      - given: create dog in board; create pepper in hand; create ferryman in board of opponent
      - refuse: [attack dog on ferryman, play pepper on ferryman]
      - do: [end_turn, attack ferryman on player 1, end_turn, play pepper on ferryman]
      - expect: [wounds of first of foes = 3, any coin in hand of opponent]

  - name: Stealth does not guard, and is no help against a spell that hits all
    steps:
      - *keep
      - *clear
      - given: create dog in board; create cellar in hand; create cutpurse in board of opponent; give guard to foes
      - do: [attack dog on player 2, play cellar]
      - expect: [life of opponent = 27, no foes]

  - name: A frozen creature misses one attack
    steps:
      - *keep
      - *clear
      - given: create ice_cube in hand; create troll in board of opponent
      - do: [play ice_cube on troll, end_turn]
      - refuse: attack troll
        because: It is frozen
      - do: [end_turn, end_turn, attack troll on player 1]
      - expect: life of you = 26

  - name: A creature that is frozen as it attacks misses its next turn
    steps:
      - *keep
      - *clear
      - given: create troll in board; create carver in board of opponent
      - do: [attack troll on carver, end_turn, end_turn]
      - refuse: attack troll
        because: It is frozen

  - name: A frozen hero cannot use a weapon
    steps:
      - *keep
      - *clear
      - given: create carver in board; create cleaver in weapons of opponent
      - do: [attack carver on player 2, end_turn]
      - refuse: swing cleaver
        because: You are frozen

  - name: A weapon attacks once a turn, its hero takes the answer, and it wears out
    steps:
      - *keep
      - *clear
      - given: create cleaver in hand; create dog in board of opponent
      - do: [play cleaver, swing cleaver on dog]
      - expect: [no foes, life of you = 27, durability of first of weapons = 2]
      - refuse: swing cleaver
        because: You have already attacked
      - do:
          - end_turn
          - end_turn
          - swing cleaver on player 2
          - end_turn
          - end_turn
          - swing cleaver on player 2
      - expect: [life of opponent = 24, no weapons]

  - name: A hero does not strike back, and a new weapon replaces the old
    steps:
      - *keep
      - *clear
      - given: create cleaver in weapons; create boathook in hand; create dog in board of opponent
      - do: [play boathook, end_turn, attack dog on player 1]
      - expect: [wounds of first of foes = 0, first of weapons is boathook, any cleaver in discard]

  - name: Thirst heals its hero
    steps:
      - *keep
      - *clear
      - given: create count in board; set life of you to 20
      - do: attack count on player 2
      - expect: life of you = 23
