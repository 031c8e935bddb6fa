# The cards that do more than their keywords.
format: 1
scenarios:
  - name: An Entrance happens when a creature is played, with or without a target
    steps:
      - &keep { choose: [done, done] }
      - &clear { given: remove hand of players; set mana and crystals of players to 10 }
      - given: create [darts, piper] in hand
      - do:
          - place darts, 1, player 2
          - place piper, 1, nothing
      - expect: [life of opponent = 29, count of board = 2]

  - name: An aura follows its neighbours
    steps:
      - *keep
      - *clear
      - given: create [dog, drummer, troll] in board; create cat in hand
      - expect: [attack of first of board = 4, attack of last of board = 5]
      - do: place cat, 2
      - expect: [attack of first of board = 3, attack of item number 2 of board = 2]

  - name: Matchmaker's gift stays when the neighbours part
    steps:
      - *keep
      - *clear
      - given: create [dog, troll] in board; create [matchmaker, cat] in hand
      - do:
          - place matchmaker, 2
          - place cat, 2
      - expect: [attack of first of board = 4, attack of item number 2 of board = 1]

  - name: Silence takes text, keywords, bonuses and frost, but not another's aura
    steps:
      - *keep
      - *clear
      - given: |
          create [cheese, drummer] in board of opponent; create [lullaby, pepper] in hand
          boost first of foes by 2 and 2; give shield to first of foes; freeze first of foes
      - do: play lullaby on cheese
      - expect:
          - attack of first of foes = 1
          - health of first of foes = 2
          - not (first of foes has guard or first of foes has shield or first of foes has frozen)
      - do: play pepper on cheese
      - expect: count of foes = 1

  - name: A silenced creature can gain a keyword again
    steps:
      - *keep
      - *clear
      - given: create troll in board; create [lullaby, ballad] in hand
      - do: [play lullaby on troll, play ballad on troll]
      - expect: [first of board has guard, attack of first of board = 6]

  - name: Spell power adds to spells and traps, and not to powers or Entrances
    steps:
      - *keep
      - *clear
      - given: create [stargazer, still] in board; create [pepper, darts] in hand; remove powers; create splash in powers
      - do: play pepper on player 2
      - expect: life of opponent = 25
      - do:
          - use_power splash on player 2
          - place darts, 1, player 2
      - expect: life of opponent = 23
      - given: create spiked in traps; create giant in hand of opponent
      - do:
          - end_turn
          - place giant, 1
      - expect: wounds of first of foes = 6

  - name: A transformed creature keeps only its place, and does not die
    steps:
      - *keep
      - *clear
      - given: create [dog, keg, cat] in board of opponent; boost foes by 3 and 3; deal 2 to foes; create toad_ale in hand
      - do: play toad_ale on keg
      - expect:
          - item number 2 of foes is toad
          - health of item number 2 of foes = 1
          - wounds of item number 2 of foes = 0
      - given: destroy toad in foes
      - expect: life of you = 30

  - name: A creature that changes sides keeps its damage, waits a turn, and dies for its new player
    steps:
      - *keep
      - *clear
      - given: create dolls in board of opponent; deal 1 to foes; create [siren, pepper] in hand
      - do: play siren on dolls
      - expect: wounds of first of board = 1
      - refuse: attack dolls
        because: It has only just arrived
      - do: play pepper on dolls
      - expect: [first of board is doll, any dolls in discard of opponent]

  - name: A creature that is taken to a full board is destroyed
    steps:
      - *keep
      - *clear
      - given: create 7 dog in board; create troll in board of opponent; create siren in hand
      - do: play siren on troll
      - expect: [no foes, no troll in board]

  - name: Sly Piper takes only a small creature
    steps:
      - *keep
      - *clear
      - given: create [dog, doorman] in board of opponent; create piper in hand
      - refuse: place piper, 1, dog
      - do: place piper, 1, doorman
      - expect: last of board is doorman

  - name: One of three made cards goes to the hand
    steps:
      - *keep
      - *clear
      - given: create tasting in hand
      - do: play tasting
      - refuse: choose option 4
      - choose: option 3
      - expect: [count of hand = 1, first of hand is spell, first of hand is not token, count of draw = 26]

  - name: The Fixer offers traps, and the Head Waiter creatures
    steps:
      - *keep
      - *clear
      - given: create [fixer, waiter] in hand
      - do: place fixer, 1
      - choose: option 1
      - do: place waiter, 1
      - choose: option 1
      - expect: [first of hand is trap, last of hand is creature]

  - name: Ice Breaker and Settle Up need a weakened target
    steps:
      - *keep
      - *clear
      - given: create troll in board of opponent; create [ice_pick, settle_up, ice_cube] in hand
      - refuse: [play settle_up, "place ice_pick, 1, troll"]
      - do:
          - play ice_cube on troll
          - place ice_pick, 1, troll
      - expect: no foes

  - name: Costs fall with the Vintner and for the Giant
    steps:
      - *keep
      - *clear
      - given: create vintner in board; create 3 dog in board of opponent; create [pepper, giant] in hand
      - do:
          - play pepper on player 2
          - place giant, 1
      - expect: mana of you = 3

  - name: Leaven rises at the end of its player's turn
    steps:
      - *keep
      - *clear
      - given: create sourdough in board
      - do: [end_turn, end_turn]
      - expect: [attack of first of board = 2, health of first of board = 2]

  - name: The Busker greets others, summoned or played, and not itself
    steps:
      - *keep
      - *clear
      - given: create [busker, ovation] in hand
      - do:
          - place busker, 1
          - play ovation
      - expect: [attack of first of board = 3, attack of last of board = 3]

  - name: Whetstone needs a weapon, and the Tax Collector takes it
    steps:
      - *keep
      - *clear
      - given: create [whetstone, cleaver] in hand; create taxman in hand of opponent
      - refuse: play whetstone
      - do: [play cleaver, play whetstone]
      - expect: [attack of first of weapons = 4, durability of first of weapons = 4]
      - do:
          - end_turn
          - place taxman, 1
      - expect: no weapons

  - name: Boathook draws even on its last swing
    steps:
      - *keep
      - *clear
      - given: create boathook in weapons; set durability of weapons to 1
      - do: swing boathook on player 2
      - expect: [no weapons, count of hand = 1]

  - name: A creature that returns to a full hand is destroyed
    steps:
      - *keep
      - *clear
      - given: create 10 cat in hand of opponent; create troll in board of opponent; create bouncer in hand
      - do: place bouncer, 1, troll
      - expect: [no foes, any troll in discard of opponent]

  - name: The Teller draws for friends, and the Undertaker grows for all
    steps:
      - *keep
      - *clear
      - given: create [teller, undertaker, cat] in board; create cat in board of opponent; destroy cat in creatures
      - expect: [count of hand = 1, attack of last of board = 4]
