# Decks, turns, mana and the end of a match.
format: 1
scenarios:
  - name: A deck is 30 cards, and its Evolutions wait in a pool outside it
    steps:
      - expect:
          - count of [draw, hand] = 30
          - count of pool <= 2
          - no evolution in [draw, hand]
          - count of largest group of [draw, hand] by definition of it <= 3

  - name: Each player starts with 30 health and 5 cards, and draws 1 a turn
    steps:
      - expect:
          - hp of you = 30
          - count of hand = 6
          - count of hand of opponent = 5
      - do: end_turn
      - expect:
          - count of hand = 6
          - count of hand of opponent = 6

  - name: Mana refills to 5, and is not saved
    steps:
      - &clear
        given: remove [hand of players, pool of players]
      - expect: mana of you = 5
      - do: buy
      - do: [end_turn, end_turn]
      - expect: mana of you = 5

  - name: 3 mana draws a card, as often as you can pay
    steps:
      - *clear
      - given: set mana of you to 8
      - do: [buy, buy]
      - expect:
          - count of hand = 2
          - mana of you = 2
      - refuse: buy
        because: Not enough mana

  - name: The second player gets a Bucket
    params: { secondBucket: 2 }
    steps:
      - *clear
      - do: end_turn
      - expect: mana of opponent = 7
      - do: [end_turn, end_turn]
      - expect: mana of opponent = 5

  - name: A hand holds 10, and a further card is lost without dying
    steps:
      - *clear
      - given: create 10 runt in hand
      - do: buy
      - expect:
          - count of hand = 10
          - count of draw = 23
          - no discard

  - name: An empty deck deals growing fatigue
    steps:
      - *clear
      - given: remove draw
      - do: buy
      - expect: hp of you = 29
      - do: [end_turn, end_turn]
      - expect: hp of you = 27

  - name: A player without health loses
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          set hp of opponent to 2
      - outcome: none
      - do: attack runt on player 2
      - outcome: win

  - name: Players who run out of health together have drawn
    steps:
      - *clear
      - given: |
          set hp of players to 1
          afflict players with 1
      - do: end_turn
      - outcome: draw
