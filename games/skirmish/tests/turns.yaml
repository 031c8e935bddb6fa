# Drawing, paying and blocking.
format: 1
scenarios:
  - name: A turn starts with no block, full energy and a new hand
    params: { energy: 4, handSize: 3 }
    steps:
      - expect: [energy of you = 4, count of hand = 3]
      - given: set block of you to 20; set energy of you to 1
      - do: end_turn
      - expect: [block of you = 0, energy of you = 4, count of hand = 3, count of intent of enemy = 1]

  - name: Drawing stops at the hand limit
    steps:
      - given: |
          remove [hand, draw]
          repeat 5, create strike in draw
          repeat 7, create defend in hand
          create think in hand
      - do: play think
      - expect: [count of hand = 8, count of draw = 4]

  - name: An empty draw pile is refilled from the discard pile
    steps:
      - given: |
          remove [hand, draw]
          create think in hand
          create wall in draw
          repeat 3, create strike in discard
      - do: play think
      - expect: [count of wall in hand = 1, count of strike in hand = 1, count of draw = 2, count of discard = 1]

  - name: With both piles empty, drawing stops
    steps:
      - given: remove [hand, draw]; create think in hand
      - do: play think
      - expect: [count of hand = 0, count of think in discard = 1]

  - name: A card waits in limbo, so it cannot draw itself
    steps:
      - given: remove [hand, draw]; create think in hand; create strike in discard
      - do: play think
      - expect: [count of hand = 1, count of strike in hand = 1, count of think in discard = 1, count of limbo = 0]

  - name: Of two copies, only the played one leaves the hand
    steps:
      - given: remove hand; create strike in hand; create strike in hand
      - do: play strike
      - expect: [count of hand = 1, count of discard = 1]

  - name: A card that you cannot pay for is refused, and the turn waits to be ended
    steps:
      - given: remove hand; create heavy in hand; create heavy in hand
      - do: play heavy
      - refuse: play heavy
        because: Not enough energy
      - expect: number of turn = 1
      - do: end_turn
      - expect: number of turn = 2

  - name: The enemy's block is spent before its health
    steps:
      - given: remove hand; create strike in hand; create strike in hand; set block of enemy to 8
      - do: play strike
      - expect: [block of enemy = 2, hp of enemy = 24]
      - do: play strike
      - expect: [block of enemy = 0, hp of enemy = 20]

  - name: Your block is spent before your health
    steps:
      - given: remove hand; create defend in hand
      - do: [play defend, end_turn]
      - expect: hp of you = 49

  - name: Ending the turn discards the hand and clears the enemy's block
    steps:
      - given: set block of enemy to 9
      - do: end_turn
      - expect: [count of discard = 5, block of enemy = 0]

  - name: At 0 health you lose
    params: { maxHp: 7 }
    steps:
      - do: end_turn
      - outcome: none
      - do: end_turn
      - outcome: lose
