# The opening, the turn, the hand and the deck.
format: 1
scenarios:
  - name: Each hero has 30 health, 30 cards and the power of their class
    steps:
      - expect:
          - life of you = 30
          - life of opponent = 30
          - count of [hand, draw] = 30
          - count of powers = 1
          - cost of first of powers = 2
      - expect:
          - count of distinct [hand, draw] by definition of it >= 15
          - no groups of 3 in [hand, draw] by definition of it
      - expect: min(1, count of brewer in [hand, draw, powers]) + min(1, count of smuggler in [hand, draw, powers]) + min(1, count of minstrel in [hand, draw, powers]) = 1

  - name: The first player gets 3 cards, and the second 4 and a Coin that is worth 1 mana
    steps:
      - expect: [count of hand = 3, count of hand of opponent = 4]
      - choose: [done, done]
      - expect: [count of hand of opponent = 5, last of hand of opponent is coin, no coin in hand]
      - do: [end_turn, play coin]
      - expect: [mana of opponent = 2, crystals of opponent = 1]
      - do: [end_turn, end_turn]
      - expect: mana of opponent = 2

  - name: Replacements are drawn before the rejects are shuffled in, and only once
    steps:
      - given: remove [hand, draw]; create [cat, dog, troll] in hand; create 3 keg in draw
      - choose: [cat, dog, done]
      - expect: [count of keg in hand = 2, any troll in hand, any cat in draw, any dog in draw]
      - choose: done
      - expect: number of turn = 1
      - refuse: choose keg

  - name: A turn adds a crystal, refills them all and draws 1, and the hand is kept
    steps:
      - choose: [done, done]
      - expect: [crystals of you = 1, mana of you = 1, count of hand = 4]
      - given: create cat in hand
      - do: place cat, 1
      - expect: mana of you = 0
      - do: [end_turn, end_turn]
      - expect: [crystals of you = 2, mana of you = 2, count of hand = 5]

  - name: Crystals stop at 10
    steps:
      - &keep { choose: [done, done] }
      - &clear { given: remove hand of players; set mana and crystals of players to 10 }
      - do: [end_turn, end_turn]
      - expect: [crystals of you = 10, mana of you = 10]

  - name: A card must be paid for
    steps:
      - *keep
      - *clear
      - given: set mana of you to 1; create dog in hand
      - refuse: place dog, 1
        because: Not enough mana

  - name: A power costs 2 mana, once a turn
    steps:
      - *keep
      - *clear
      - given: remove powers; create splash in powers
      - do: use_power splash on player 2
      - expect: [mana of you = 8, life of opponent = 29]
      - refuse: use_power splash
        because: Once a turn
      - do: [end_turn, end_turn, use_power splash on player 2]
      - expect: life of opponent = 28

  - name: The other two powers make a weapon and a creature
    steps:
      - *keep
      - *clear
      - given: remove powers of players; create sleeve in powers; create chorus in powers of opponent
      - do: [use_power sleeve, end_turn, use_power chorus]
      - expect: [first of weapons is corkscrew, first of foes is fan]

  - name: The hand holds 10, and further draws are destroyed
    steps:
      - *keep
      - *clear
      - given: create 9 dog in hand; create recipe in hand; create [troll, cat] in draw
      - do: play recipe
      - expect: [count of hand = 10, any cat in hand, any troll in discard]

  - name: An empty deck deals 1, 2, 3
    steps:
      - *keep
      - *clear
      - given: remove draw; create recipe in hand
      - do: [end_turn, end_turn]
      - expect: life of you = 29
      - do: [end_turn, end_turn]
      - expect: life of you = 27
      - do: [end_turn, end_turn]
      - expect: life of you = 24

  - name: Fatigue can end the match
    steps:
      - *keep
      - *clear
      - given: remove draw of opponent; set life of opponent to 1
      - do: end_turn
      - outcome: win

  - name: Nobody acts in the other's turn
    steps:
      - *keep
      - *clear
      - given: create pepper in hand; create watered in hand of opponent
      - do: play pepper on player 2
      - expect: [life of opponent = 27, you is active]
      - refuse: play watered
