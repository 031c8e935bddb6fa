# Each hand at level 1, and again after its lesson.
format: 1
scenarios:
  - name: High card
    steps:
      - given: set goal to 1000000; create [ace_spades, nine_hearts, seven_clubs, four_diamonds, two_spades] in hand
      - choose: [ace_spades, nine_hearts, seven_clubs, four_diamonds, two_spades]
      - do: play
      - expect: total = (5 + 11) * 1
      - given: set total to 0; create lone_wolf in shelf; stow shelf; create [ace_spades, nine_hearts, seven_clubs, four_diamonds, two_spades] in hand
      - choose: [ace_spades, nine_hearts, seven_clubs, four_diamonds, two_spades]
      - do: play
      - expect: total = (5 + 10 + 11) * (1 + 1)

  - name: Pair
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, seven_clubs] in hand
      - choose: [nine_spades, nine_hearts, seven_clubs, done]
      - do: play
      - expect: total = (10 + 18) * 2
      - given: set total to 0; create two_step in shelf; stow shelf; create [nine_spades, nine_hearts, seven_clubs] in hand
      - choose: [nine_spades, nine_hearts, seven_clubs, done]
      - do: play
      - expect: total = (10 + 15 + 18) * (2 + 1)

  - name: Two pair
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, seven_clubs, seven_diamonds, two_spades] in hand
      - choose: [nine_spades, nine_hearts, seven_clubs, seven_diamonds, two_spades]
      - do: play
      - expect: total = (20 + 32) * 2
      - given: set total to 0; create double_date in shelf; stow shelf; create [nine_spades, nine_hearts, seven_clubs, seven_diamonds, two_spades] in hand
      - choose: [nine_spades, nine_hearts, seven_clubs, seven_diamonds, two_spades]
      - do: play
      - expect: total = (20 + 20 + 32) * (2 + 1)

  - name: Three of a kind
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, nine_clubs, two_diamonds] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, two_diamonds, done]
      - do: play
      - expect: total = (30 + 27) * 3
      - given: set total to 0; create three_cheers in shelf; stow shelf; create [nine_spades, nine_hearts, nine_clubs, two_diamonds] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, two_diamonds, done]
      - do: play
      - expect: total = (30 + 20 + 27) * (3 + 2)

  - name: Straight
    steps:
      - given: set goal to 1000000; create [ten_spades, jack_hearts, queen_clubs, king_diamonds, ace_spades] in hand
      - choose: [ten_spades, jack_hearts, queen_clubs, king_diamonds, ace_spades]
      - do: play
      - expect: total = (30 + 51) * 4
      - given: set total to 0; create gangway in shelf; stow shelf; create [ten_spades, jack_hearts, queen_clubs, king_diamonds, ace_spades] in hand
      - choose: [ten_spades, jack_hearts, queen_clubs, king_diamonds, ace_spades]
      - do: play
      - expect: total = (30 + 30 + 51) * (4 + 3)

  - name: Flush
    steps:
      - given: set goal to 1000000; create [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts] in hand
      - choose: [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts]
      - do: play
      - expect: total = (35 + 30) * 4
      - given: set total to 0; create full_sail in shelf; stow shelf; create [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts] in hand
      - choose: [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts]
      - do: play
      - expect: total = (35 + 15 + 30) * (4 + 2)

  - name: Full house
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, nine_clubs, seven_diamonds, seven_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, seven_diamonds, seven_spades]
      - do: play
      - expect: total = (40 + 41) * 4
      - given: set total to 0; create full_cabin in shelf; stow shelf; create [nine_spades, nine_hearts, nine_clubs, seven_diamonds, seven_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, seven_diamonds, seven_spades]
      - do: play
      - expect: total = (40 + 25 + 41) * (4 + 2)

  - name: Four of a kind
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, nine_clubs, nine_diamonds, ace_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, nine_diamonds, ace_spades]
      - do: play
      - expect: total = (60 + 36) * 7
      - given: set total to 0; create four_winds in shelf; stow shelf; create [nine_spades, nine_hearts, nine_clubs, nine_diamonds, ace_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, nine_diamonds, ace_spades]
      - do: play
      - expect: total = (60 + 30 + 36) * (7 + 3)

  - name: Straight flush
    steps:
      - given: set goal to 1000000; create [ace_clubs, two_clubs, three_clubs, four_clubs, five_clubs] in hand
      - choose: [ace_clubs, two_clubs, three_clubs, four_clubs, five_clubs]
      - do: play
      - expect: total = (100 + 25) * 8
      - given: set total to 0; create full_steam in shelf; stow shelf; create [ace_clubs, two_clubs, three_clubs, four_clubs, five_clubs] in hand
      - choose: [ace_clubs, two_clubs, three_clubs, four_clubs, five_clubs]
      - do: play
      - expect: total = (100 + 40 + 25) * (8 + 4)

  - name: Five of a kind
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_hearts, nine_clubs, nine_diamonds, nine_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, nine_diamonds, nine_spades]
      - do: play
      - expect: total = (120 + 45) * 12
      - given: set total to 0; create five_bells in shelf; stow shelf; create [nine_spades, nine_hearts, nine_clubs, nine_diamonds, nine_spades] in hand
      - choose: [nine_spades, nine_hearts, nine_clubs, nine_diamonds, nine_spades]
      - do: play
      - expect: total = (120 + 35 + 45) * (12 + 3)

  - name: Flush full house
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_spades, nine_spades, seven_spades, seven_spades] in hand
      - choose: [nine_spades, nine_spades, nine_spades, seven_spades, seven_spades]
      - do: play
      - expect: total = (140 + 41) * 14
      - given: set total to 0; create gala_night in shelf; stow shelf; create [nine_spades, nine_spades, nine_spades, seven_spades, seven_spades] in hand
      - choose: [nine_spades, nine_spades, nine_spades, seven_spades, seven_spades]
      - do: play
      - expect: total = (140 + 40 + 41) * (14 + 4)

  - name: Five the same
    steps:
      - given: set goal to 1000000; create [nine_spades, nine_spades, nine_spades, nine_spades, nine_spades] in hand
      - choose: [nine_spades, nine_spades, nine_spades, nine_spades, nine_spades]
      - do: play
      - expect: total = (160 + 45) * 16
      - given: set total to 0; create hall_of_mirrors in shelf; stow shelf; create [nine_spades, nine_spades, nine_spades, nine_spades, nine_spades] in hand
      - choose: [nine_spades, nine_spades, nine_spades, nine_spades, nine_spades]
      - do: play
      - expect: total = (160 + 50 + 45) * (16 + 3)
