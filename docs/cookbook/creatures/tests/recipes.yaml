format: 1
scenarios:
  - name: Banner bearer helps only its neighbours
    steps:
      - given: create [badger, banner_bearer, badger, badger] in board
      - expect: [sum of attack in board = 9, health of first of board = 4, health of last of board = 3]

  - name: Hush removes text, keywords and bonuses
    steps:
      - given: remove hand; create scribe in board; create [blessing, hush] in hand
      - do: play blessing
      - expect: attack of first of board = 3
      - do: play hush
      - expect: [attack of first of board = 1, not first of board has guard]
      - given: destroy board
      - expect: no hand

  - name: Pitfall returns an attacker, once
    steps:
      - given: create badger in board; create scribe in board of opponent; create pitfall in traps of opponent; remove hand
      - do: attack badger on scribe
      - expect: [first of hand is badger, wounds of first of board of opponent = 0, no traps of opponent]

  - name: Keener doubles what your creatures do on dying
    steps:
      - given: remove hand; create [keener, scribe] in board; destroy scribe in board
      - expect: count of hand = 2

  - name: Beguile borrows a creature for the turn
    steps:
      - given: create badger in board of opponent; create beguile in hand
      - do: play beguile
      - expect: controller of first of board is you
      - do: end_turn
      - expect: [no board, controller of first of board of opponent is opponent]

  - name: Shrink keeps bonuses
    steps:
      - given: create badger in board; create [blessing, shrink] in hand
      - do: [play blessing, play shrink]
      - expect: [attack of first of board = 3, health of first of board = 3]

  - name: Void warden exiles what would die
    steps:
      - given: remove hand; create [void_warden, scribe] in board; destroy scribe in board
      - expect: [any scribe in exile, no grave, no hand]
