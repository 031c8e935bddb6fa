# Continuous effects and replacements.
format: 1
scenarios:
  - name: Control comes first, so a stolen creature gets its new side’s bonuses
    steps:
      - &keep { do: [keep, keep] }
      - &emptyHands { given: remove hand of players }
      - given: |
          create 3 mine in lands; create forgery in hand; create oak in board
          create boar in board of opponent
      - do: cast forgery on boar
      - expect: attack of last of board = 5
      - do: [to_combat, attack boar, end_attackers, end_turn]
      - expect: [life of opponent = 15, first of foes is boar, attack of first of foes = 4, tapped of first of foes = 0]

  - name: The newest control effect wins, and the older one applies again when it ends
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create forgery in hand; create boar in board
          create palimpsest in relics of opponent as yoke; set host of yoke to first of board
      - expect: [first of foes is boar, first of foes has fresh]
      - do: cast forgery on boar
      - expect: first of board is boar
      - do: [to_combat, end_attackers, end_turn]
      - expect: first of foes is boar
      - given: shatter relics_in_play
      - expect: first of board is boar

  - name: A stolen creature dies into its owner’s graveyard
    steps:
      - *keep
      - *emptyHands
      - given: create 6 lagoon in lands; create palimpsest in hand; create boar in board of opponent
      - do: cast palimpsest on boar
      - given: destroy allies
      - expect: [first of discard of opponent is boar, first of discard is palimpsest]

  - name: Abilities come before bonuses, whichever was first
    steps:
      - *keep
      - *emptyHands
      - given: create 2 lagoon in lands; create plumes in hand; create [marshal, snail] in board
      - expect: attack of last of board = 2
      - do: cast plumes on snail
      - expect: attack of last of board = 4

  - name: Within a layer, the oldest applies first
    steps:
      - *keep
      - *emptyHands
      - given: create 6 lagoon in lands; create [faded, plumes] in hand; create moth in board
      - do: [cast faded on moth, pass]
      - expect: not first of board has wings
      - do: cast plumes on moth
      - expect: first of board has wings

  - name: Power and toughness are set before bonuses and counters, whichever was first
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 lagoon in lands; create minuscule in hand; create boar in board; grow allies by 1
          boost allies by 3 and 0
      - do: cast minuscule on boar
      - expect: [attack of first of board = 5, health of first of board = 2]

  - name: A swap comes last, even after a later bonus
    steps:
      - *keep
      - *emptyHands
      - given: create 2 lagoon in lands; create mirror in hand; create spider in board
      - do: cast mirror on spider
      - given: boost allies by 3 and 0
      - expect: [attack of first of board = 4, health of first of board = 5]

  - name: The affected player picks a replacement, and each applies once
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create fork in hand; create lens in relics
          create kraken in board of opponent; create patina in relics of opponent as coat
          set host of coat to first of foes
      - do: cast fork on kraken on player 2
      - choose: patina
        seat: 2
      - expect: wounds of first of foes = 2

  - name: The other order gives another result
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create fork in hand; create lens in relics
          create kraken in board of opponent; create patina in relics of opponent as coat
          set host of coat to first of foes
      - do: cast fork on kraken on player 2
      - choose: lens
      - expect: wounds of first of foes = 4

  - name: Two doublers make four times the damage
    steps:
      - *keep
      - *emptyHands
      - given: create 2 lens in relics; create kraken in board of opponent; deal 1 to foes
      - expect: wounds of first of foes = 4

  - name: Once one replacement has applied, the rest are checked again
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create fork in hand; create censor in board
          create troll in board of opponent; deal 1 to foes
      - do: cast fork on troll on player 2
      - choose: troll
      - expect: [wounds of first of foes = 0, tapped of first of foes = 1, no exile of opponent]
      - given: destroy foes
      - expect: first of exile of opponent is troll
