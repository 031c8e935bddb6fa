# The order of scoring: the base, each scored card, the held cards, then the charms from left to right.
format: 1
scenarios:
  - name: A card that does not make the hand sets nothing off
    steps:
      - given: create [king_spades, king_hearts, nine_diamonds] in hand; create [garnet] in bag
      - choose: [king_spades, king_hearts, nine_diamonds, done]
      - do: play
      - expect: total = 60

  - name: Adding before multiplying
    steps:
      - given: create [king_spades, king_hearts] in hand; create [lucky_penny, black_cat] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 540

  - name: Multiplying before adding
    steps:
      - given: create [king_spades, king_hearts] in hand; create [black_cat, lucky_penny] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 300

  - name: The king doubles the mult early when it is first
    steps:
      - given: create [king_diamonds, nine_diamonds, seven_diamonds, four_diamonds, two_diamonds] in hand; create [garnet, cameo] in bag
      - choose: [king_diamonds, nine_diamonds, seven_diamonds, four_diamonds, two_diamonds]
      - do: play
      - expect: total = 1742

  - name: The king doubles more when it is last
    steps:
      - given: create [nine_diamonds, seven_diamonds, four_diamonds, two_diamonds, king_diamonds] in hand; create [garnet, cameo] in bag
      - choose: [nine_diamonds, seven_diamonds, four_diamonds, two_diamonds, king_diamonds]
      - do: play
      - expect: total = 2546

  - name: A repeat redoes the chips and the charms that react
    steps:
      - given: create [king_spades, king_hearts] in hand; create [cameo, opera_glasses] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 400

  - name: Held cards come before charms, and the product is rounded down
    steps:
      - given: remove hand; create [ace_spades, two_hearts, three_clubs, four_diamonds, five_spades, nine_clubs] in hand; temper nine_clubs in hand; create [lucky_penny] in bag; teach straight
      - choose: [ace_spades, two_hearts, three_clubs, four_diamonds, five_spades]
      - do: play
      - expect: total = 1232

  - name: The mirror copies an adding charm
    steps:
      - given: create [king_spades, king_hearts] in hand; create [hand_mirror, lucky_penny, black_cat] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 900

  - name: The mirror copies a multiplying charm
    steps:
      - given: create [king_spades, king_hearts] in hand; create [lucky_penny, hand_mirror, black_cat] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 1620

  - name: A straight does not wrap round, and the last mirror copies nothing
    steps:
      - given: create [queen_spades, king_hearts, ace_clubs, two_diamonds, three_spades] in hand; create [lucky_penny, hand_mirror] in bag
      - choose: [queen_spades, king_hearts, ace_clubs, two_diamonds, three_spades]
      - do: play
      - expect: total = 80

  - name: Two copiers that copy each other do nothing
    steps:
      - given: create [king_spades, king_hearts] in hand; create [hand_mirror, parrot] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60

  - name: A card's own bonus comes after its chips and before the charms
    steps:
      - given: remove hand; create [king_spades, two_hearts] in hand; set ink of (first of hand) to 4; set polish of (first of hand) to 30; create [cameo] in bag
      - choose: [king_spades, done]
      - do: play
      - expect: total = 450

  - name: A score far past 2 to the 53 still beats its target
    steps:
      - given: create [king_spades, king_hearts] in hand; set base_mult of levels to 100000000000000000000000000000000000000000000
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total > 2000000000000000000000000000000000000000000000
      - do: collect
