format: 1
scenarios:
  - name: Press gang spares a player who shows a shield
    players: 3
    steps:
      - given: create press_gang in hand; create palisade in hand of opponent
      - do: play press_gang
      - choose: [palisade, penny, penny]
      - expect: [count of hand of opponent = 6, count of hand of last of players = 3]

  - name: Refit gains a card that costs up to 2 more
    steps:
      - given: create refit in hand
      - do: play refit
      - choose: penny
      - refuse: choose stall
      - choose: palisade
      - expect: [any penny in trash, any palisade in discard]

  - name: Encore plays an action twice
    steps:
      - given: create encore in hand; create stall in hand
      - do: play encore
      - expect: [coins of you = 4, count of played = 2]

  - name: Encore on Encore plays two actions twice each
    steps:
      - given: create 2 encore in hand; create 3 stall in hand
      - do: play encore
      - choose: [encore, stall, stall]
      - expect: [coins of you = 8, count of stall in hand = 1]

  - name: Allotment counts whole tens of cards
    steps:
      - given: create allotment in discard; create 8 penny in discard
      - expect: sum of points in belongings = 1
      - given: create penny in draw
      - expect: sum of points in belongings = 2
