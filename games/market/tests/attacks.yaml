# A match opens on seat 1's buy, so these deal seat 2 a hand, over a draw pile of Barrows, and pass the turn to it.
format: 1
scenarios:
  - name: Toll Gate makes each other player choose discards, in turn
    seat: 2
    players: 3
    steps:
      - &blank { given: "remove [hand, draw]; create 10 barrow in draw" }
      - given: create toll_gate in hand
      - do: end_turn
      - do: play toll_gate
      - choose: [penny, penny]
        seat: 3
      - choose: [penny, penny]
        seat: 1
      - expect: [count of hand of opponents = 6, coins of you = 2, buys of you = 2]

  - name: Toll Gate asks nothing of a hand of three
    seat: 2
    steps:
      - *blank
      - given: create toll_gate in hand
      - do: end_turn
      - given: as opponent, remove hand, create 3 penny in hand
      - do: play toll_gate
      - expect: count of hand of opponent = 3
      - do: end_turn

  - name: Inspector makes the other player choose a card to put back
    seat: 2
    steps:
      - *blank
      - given: create inspector in hand
      - do: end_turn
      - given: as opponent, remove hand, create 4 penny in hand, create debt in hand
      - do: play inspector
      - choose: debt
        seat: 1
      - expect: [top of draw of opponent is debt, count of hand = 2]

  - name: The last Debt goes to the next player
    seat: 2
    players: 3
    steps:
      - *blank
      - given: create loan_shark in hand; set stock of stall of debt to 1
      - do: end_turn
      - do: play loan_shark
      - expect: [tally of last of players = 2, tally of first of players = 3]

  - name: A Watchdog shields only its owner, and stays in hand
    seat: 2
    players: 3
    steps:
      - *blank
      - given: create loan_shark in hand
      - do: end_turn
      - given: as opponent, remove hand, create watchdog in hand
      - do: play loan_shark
      - choose: watchdog
        seat: 3
      - expect:
          [no debt in discard of opponent, any watchdog in hand of opponent, any debt in discard of first of players]

  - name: A Watchdog need not be revealed
    seat: 2
    steps:
      - *blank
      - given: create loan_shark in hand
      - do: end_turn
      - given: as opponent, remove hand, create watchdog in hand
      - do: play loan_shark
      - choose: done
        seat: 1
      - expect: any debt in discard of opponent
