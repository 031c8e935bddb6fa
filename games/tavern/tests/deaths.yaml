# The order of triggers, deaths, and maximum health.
format: 1
scenarios:
  - name: Triggers fire in the order of play, not of position
    steps:
      - &keep { choose: [done, done] }
      - &clear { given: remove hand of players; set mana and crystals of players to 10 }
      - given: create [cheese, dolls] in hand; create 5 troll in board
      - do:
          - place dolls, 6
          - place cheese, 1
      - given: destroy [first of board, last of board]
      - expect: [count of doll in board = 1, count of mouse in board = 1]

  - name: The order of play holds across the two sides
    steps:
      - *keep
      - *clear
      - given: |
          create undertaker in hand; create teller in hand of opponent; create cat in board of opponent
          # It notes how many cards the Teller had drawn when the Undertaker grew.
          from now on, before boost, set fatigue of you to times draw this turn
      - do:
          - end_turn
          - place teller, 1
          - end_turn
          - place undertaker, 1
      - given: destroy cat in foes
      - expect: [times draw this turn = 2, fatigue of you = 2]

  - name: Deaths wait until the whole effect has ended
    steps:
      - *keep
      - *clear
      - given: create flambe in hand; create [cat, drummer, cat] in board of opponent
      - do: play flambe on drummer
      - expect: [count of foes = 2, wounds of first of foes = 1, wounds of last of foes = 1]

  - name: An aura lasts through the effect that kills its source
    steps:
      - *keep
      - *clear
      - given: create cellar in hand; create [cook, pot_boy] in board of opponent; set wounds of first of foes to 2
      - do: play cellar
      - expect:
          - count of foes = 1
          - first of foes is pot_boy
          - health of first of foes - wounds of first of foes = 1

  - name: All the dead leave together, and do not see each other die
    steps:
      - *keep
      - *clear
      - given: create boil_over in hand; create [teller, dog] in board of opponent; set wounds of first of foes to 1
      - do: play boil_over
      - expect: [no foes, no hand of opponent]

  - name: The dead's triggers fire, and this repeats
    steps:
      - *keep
      - *clear
      - given: create pepper in hand; create [keg, keg, still] in board of opponent; create pot_boy in board
      - do: play pepper on keg
      - expect:
          - count of foes = 1
          - wounds of first of foes = 4
          - life of you = 26
          - no board
          - count of hand = 1

  - name: What a dead creature summons takes its place, and misses the effect that killed it
    steps:
      - *keep
      - *clear
      - given: create boil_over in hand; create [troll, cheese, still] in board of opponent
      - do: play boil_over
      - expect: [count of foes = 4, item number 2 of foes is mouse, item number 3 of foes is mouse]

  - name: Both heroes dead is a draw
    steps:
      - *keep
      - *clear
      - given: set life of players to 2; create keg in board; create pepper in hand
      - do: play pepper on keg
      - outcome: draw

  - name: A hero's death waits for the triggers of the same blow
    steps:
      - *keep
      - *clear
      - given: set life of players to 2; create keg in board of opponent; create boil_over in hand
      - do: play boil_over
      - outcome: draw

  - name: A 2-health creature given +1 and dealt 1 is at 2 when the bonus ends
    steps:
      - *keep
      - *clear
      - given: create [dog, cook] in board; create [darts, pepper] in hand
      - expect: health of first of board = 3
      - do:
          - place darts, 3, dog
          - play pepper on cook
      - expect: [health of first of board = 2, wounds of first of board = 0]

  - name: Gaining maximum health heals by that much
    steps:
      - *keep
      - *clear
      - given: create troll in board; deal 4 to board; create ballad in hand
      - do: play ballad on troll
      - expect: [health of first of board = 8, health of first of board - wounds of first of board = 4]

  - name: Losing maximum health only caps what is left
    steps:
      - *keep
      - *clear
      - given: create troll in board; create [ballad, pepper, lullaby] in hand
      - do: [play ballad on troll, play pepper on troll, play lullaby on troll]
      - expect: [health of first of board = 6, wounds of first of board = 1]
