# Each scenario wins the first blind, and enters the shop with 10 coins.
format: 1
scenarios:
  - name: The shop has two charms, a lesson and a trick
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: [count of (charm in shelf) = 2, count of (lesson in shelf) = 1, count of (trick in shelf) = 1]

  - name: A reroll costs 5, then 1 more each time in that shop
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: set coins of you to 17
      - do: [reroll, reroll]
      - expect: [coins of you = 6, count of shelf = 4]
      - refuse: reroll
        because: Not enough coins
      - do: leave
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: set coins of you to 5
      - do: reroll
      - expect: coins of you = 0

  - name: A charm is bought at its price and sold for half
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: create garnet in shelf
      - do: buy garnet
      - expect: [coins of you = 5, first of bag is garnet]
      - do: sell garnet
      - expect: [coins of you = 7, no bag]

  - name: There are five slots, and a lesson needs none
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: create 5 broom in bag; create [garnet, full_sail] in shelf
      - refuse: buy garnet
        because: You have no room for it
      - do: buy full_sail
      - expect: sum of level in levels = 13

  - name: Charms move in a full row, and keep their charge
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: create [acorn, broom, garnet, trowel, cameo] in bag; set charge of (first of bag) to 3
      - do: shift acorn, 4
      - expect: [item number 4 of bag is acorn, charge of (item number 4 of bag) = 3]
      - do: shift cameo, 1
      - expect: first of bag is cameo

  - name: Charms can be moved and sold during a blind
    steps:
      - given: create [black_cat, lucky_penny, broom] in bag; create [king_spades, king_hearts] in hand
      - choose: done
      - do: shift black_cat, 2
      - choose: done
      - do: sell broom
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: [total = 540, coins of you = 6]

  - name: Spit and polish
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create spit_and_polish in shelf
      - do: buy spit_and_polish
      - choose: [king_spades, ace_hearts]
      - expect: [sum of polish in draw = 60, no shelf, no hand]

  - name: Red ink
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create red_ink in shelf
      - do: buy red_ink
      - choose: [king_spades, done]
      - expect: sum of ink in draw = 4

  - name: Glassblower's card doubles the mult, and may break
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create glassblower in shelf
      - do: buy glassblower
      - choose: [king_spades]
      - expect: sum of glass in draw = 1
      - do: leave
      - given: from now on, set luck to 6
      - choose: [king_spades, done]
      - do: play
      - expect: [total = 30, no played]

  - name: Boiler plate
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create boiler_plate in shelf
      - do: buy boiler_plate
      - choose: [king_spades]
      - expect: sum of steel in draw = 1

  - name: Gold leaf's card pays if it is held
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create gold_leaf in shelf
      - do: buy gold_leaf
      - choose: [king_spades]
      - expect: sum of gold in draw = 1
      - do: leave
      - given: set coins of you to 0
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 4 + 3 + 3

  - name: Dye bath
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create dye_bath in shelf
      - do: buy dye_bath
      - choose: [king_spades, two_clubs, three_diamonds, done]
      - expect: [count of (spade in draw) = 3, any two_spades in draw]

  - name: Promotion turns a king into an ace, and an ace into a two
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create promotion in shelf
      - do: buy promotion
      - choose: [king_spades, ace_hearts]
      - expect: [any ace_spades in draw, any two_hearts in draw]

  - name: A promoted card keeps its polish
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create king_spades in draw; set polish of draw to 30; promote draw
      - expect: sum of polish in draw = 30

  - name: Overboard
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create overboard in shelf
      - do: buy overboard
      - choose: [king_spades, ace_hearts]
      - expect: count of draw = 2

  - name: Forgery
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create forgery in shelf
      - do: buy forgery
      - choose: [king_spades]
      - expect: count of (king_spades in draw) = 2

  - name: Stowaways
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove draw; create [king_spades, ace_hearts, two_clubs, three_diamonds] in draw; remove shelf; create stowaways in shelf
      - do: buy stowaways
      - expect: count of (ace in draw) = 3
