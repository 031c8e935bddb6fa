format: 1
scenarios:
  - name: The deal is one to seven cards, with the top one face up
    steps:
      - expect: [count of stock = 24, count of down of last of columns = 6, no columns where count of up of it != 1]

  - name: Columns build down in alternating colours
    steps:
      - given: &clear remove [stock, up of columns]
      - given: create nine_clubs in up of first of columns; create [seven_hearts, eight_spades] in waste
      - refuse: build eight_spades
      - given: remove top of waste
      - refuse: build seven_hearts
      - given: create eight_hearts in waste
      - do: build eight_hearts
      - expect: top of up of first of columns is eight_hearts

  - name: Only the top of the waste moves
    steps:
      - given: *clear
      - given: create [ace_clubs, five_clubs] in waste
      - refuse: build ace_clubs

  - name: A card takes along those on it, and the one beneath is turned up
    steps:
      - given: *clear
      - given: create nine_clubs in up of first of columns; create [eight_hearts, seven_spades] in up of last of columns
      - do: build eight_hearts
      - expect:
          - count of up of first of columns = 3
          - top of up of first of columns is seven_spades
          - count of down of last of columns = 5

  - name: Only a king fills an empty column
    steps:
      - given: *clear
      - given: create queen_clubs in waste
      - refuse: build queen_clubs
      - given: create king_clubs in waste
      - do: build king_clubs on lane
      - expect: top of up of first of columns is king_clubs

  - name: A foundation takes its own suit, from the ace up
    steps:
      - given: *clear
      - given: create [two_hearts, ace_hearts] in waste
      - refuse: build ace_hearts on diamonds
      - do: [build ace_hearts on hearts, build two_hearts on hearts]
      - expect: count of up of item number 2 of foundations = 2

  - name: A covered card cannot go to its foundation
    steps:
      - given: *clear
      - given: create ace_hearts in up of item number 2 of foundations
      - given: create [two_hearts, ace_spades] in up of first of columns
      - refuse: build two_hearts on hearts

  - name: A card may come back from a foundation
    steps:
      - given: *clear
      - given: create [ace_spades, two_spades] in up of first of foundations; create three_hearts in up of first of columns
      - do: build two_spades
      - expect: top of up of first of foundations is ace_spades

  - name: The stock comes round in the same order, twice
    steps:
      - given: remove stock; create [five_clubs, six_clubs] in stock
      - refuse: redeal
      - do: [draw, draw, redeal]
      - expect: top of stock is six_clubs
      - refuse: concede
      - do: [draw, draw, redeal, draw, draw]
      - refuse: redeal
      - do: concede
      - outcome: lose

  - name: Drawing three leaves the third on top
    params: { drawThree: true }
    steps:
      - given: create [five_clubs, six_clubs, seven_clubs] in stock
      - do: draw
      - expect: [count of waste = 3, top of waste is five_clubs]

  - name: Once every card is face up in the columns, the rest plays itself
    steps:
      - given: |
          remove [stock, up of columns, down of columns]
          for each place in foundations
            create (standard_deck where suit = suit of place and rank != 13 and rank != 12) in up of place
          create [king_spades, queen_hearts] in up of first of columns
          create [king_hearts, queen_spades] in up of last of columns
          create [king_clubs, queen_diamonds] in up of item number 2 of columns
          create king_diamonds in up of item number 3 of columns
          create queen_clubs in waste
      - do: build queen_clubs on clubs
      - outcome: win

  - name: The game is lost when the moves run out
    params: { mostMoves: 2 }
    steps:
      - do: [draw, draw]
      - outcome: lose
