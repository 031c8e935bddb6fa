format: 1
scenarios:
  - name: The basic cards cost 0, 3, 6, 2, 5, 8 and 0, and give 1, 2, 3 coins and 1, 3, 6, -1 points
    steps:
      - expect:
          [
            cost of stall of penny = 0,
            cost of stall of florin = 3,
            cost of stall of ducat = 6,
            cost of stall of barrow = 2,
            cost of stall of shopfront = 5,
            cost of stall of emporium = 8,
            cost of stall of debt = 0,
          ]
      - expect: [worth of penny = 1, worth of florin = 2, worth of ducat = 3]
      - expect: [points of barrow = 1, points of shopfront = 3, points of emporium = 6, points of debt = -1]

  - name: Two players share 46, 40 and 30 coins, 8 of each holding, and 10 Debts
    steps:
      - expect:
          [
            stock of stall of penny = 46,
            stock of stall of florin = 40,
            stock of stall of ducat = 30,
            stock of stall of barrow = 8,
            stock of stall of shopfront = 8,
            stock of stall of emporium = 8,
            stock of stall of debt = 10,
          ]

  - name: Three players have 12 of each holding, and 20 Debts
    players: 3
    steps:
      - expect: [count of (holding in supply where stock = 12) = 3, stock of stall of debt = 20]

  - name: Four players have 12 of each holding, and 30 Debts
    players: 4
    steps:
      - expect: [count of (holding in supply where stock = 12) = 3, stock of stall of debt = 30]

  - name: Everyone starts with 7 Pennies and 3 Barrows, and seat 1 starts
    players: 4
    seat: 4
    steps:
      - expect: [count of penny in belongings = 7, count of barrow in belongings = 3, count of belongings = 10]
      - expect: [count of hand = 5, tally of you = 3, active is first of players]

  - name: The default supply has ten action piles of 10, and one is a plain +3 cards for 4
    steps:
      - expect:
          [count of supply = 17, count of (action in supply where stock = 10) = 10, cost of stall of mule_train = 4]

  - name: The seed picks ten different piles from at least 26
    params: { stalls: seeded }
    steps:
      - expect:
          [
            count of action >= 26,
            count of unpicked = count of action - 10,
            count of (action in supply where stock = 10) = 10,
          ]
      - expect: any first_night where no stall of it

  - name: The players pick ten piles in turn, and none twice
    params: { stalls: picked }
    players: 3
    steps:
      - choose: encore
      - refuse: choose encore
      - choose: scribe
        seat: 2
      - choose: patron
        seat: 3
      - choose: [busker, arcade, crier, taster, haggler, juggler, sweeper]
      - expect:
          [
            count of (action in supply where stock = 10) = 10,
            any sweeper in supply,
            no mule_train in supply,
            active is you,
          ]
      - do: end_turn
