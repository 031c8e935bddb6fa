# A match opens on seat 1's buy, so these deal seat 2 a hand, over a draw pile of Barrows, and pass the turn to it.
format: 1
scenarios:
  - name: A turn has one action
    seat: 2
    steps:
      - &blank { given: "remove [hand, draw]; create 10 barrow in draw" }
      - given: create 2 mule_train in hand
      - do: end_turn
      - do: play mule_train
      - expect: [count of hand = 4, actions of you = 0]
      - refuse: play mule_train

  - name: Actions come before buying, and may be left unplayed
    seat: 2
    steps:
      - *blank
      - given: create mule_train in hand; create florin in hand
      - do: end_turn
      - refuse: buy debt
      - refuse: play florin
        because: Only actions are played now
      - do: cash_in
      - expect: coins of you = 2
      - refuse: play mule_train

  - name: All coins are laid down at once, and limit what can be bought
    seat: 2
    steps:
      - *blank
      - given: create penny in hand; create florin in hand; create ducat in hand; create barrow in hand
      - do: end_turn
      - expect: [coins of you = 6, count of played = 3]
      - refuse: buy emporium
        because: Not enough coins

  - name: One buy goes to the discard pile, with everything else, and then five cards are drawn
    seat: 2
    steps:
      - *blank
      - given: create 2 ducat in hand; create debt in hand
      - do: end_turn
      - do: buy florin
      - expect:
          [count of discard = 4, any florin in discard, stock of stall of florin = 39, no played, count of hand = 5]
      - expect: [active is opponent, coins of you = 0]

  - name: A second buy spends what is left
    seat: 2
    steps:
      - *blank
      - given: create runner in hand; create 2 ducat in hand
      - do: end_turn
      - do: play runner
      - do: buy shopfront
      - refuse: buy florin
      - do: buy barrow
      - expect: [tally of you = 14, active is opponent]

  - name: An empty pile sells nothing
    seat: 2
    steps:
      - *blank
      - given: create ducat in hand; set stock of stall of florin to 0
      - do: end_turn
      - refuse: buy florin
        because: Sold out

  - name: The discards are shuffled in when the draw pile runs out
    seat: 2
    steps:
      - *blank
      - given: create 3 ducat in hand; remove top 8 of draw
      - do: end_turn
      - do: end_turn
      - expect: [count of ducat in hand = 3, count of hand = 5, no discard]

  - name: Turns go round the table
    players: 4
    steps:
      - do: end_turn
        seat: 1
      - do: end_turn
        seat: 2
      - do: end_turn
        seat: 3
      - do: end_turn
        seat: 4
      - expect: [active is you, turns of you = 2]
