format: 1
scenarios:
  - name: The game ends when the Emporiums run out, and most points wins
    steps:
      - given: set stock of stall of emporium to 1; set coins of you to 8
      - do: buy emporium
      - outcome: win
      - expect: [tally of you = 9, tally of last of players = 3]

  - name: It ends after the turn, and not at the buy
    steps:
      - given: set stock of stall of emporium to 1; set coins of you to 8; add 1 buys
      - do: buy emporium
      - outcome: none
      - do: buy debt
      - outcome: win
      - expect: tally of you = 8

  - name: Two empty piles do not end it, and any three do
    steps:
      - given: set stock of [stall of debt, stall of ferry] to 0
      - do: end_turn
      - outcome: none
      - given: set stock of stall of penny to 1; create barrow in discard
      - do: buy penny
      - outcome: win

  - name: Whoever ends it may still lose
    steps:
      - given: set stock of stall of emporium to 1; set coins of you to 8; as opponent, create 2 emporium in draw
      - do: buy emporium
      - outcome: lose

  - name: A tie goes to whoever had fewer turns
    steps:
      - given: set stock of stall of emporium to 1; set coins of you to 8; as opponent, create emporium in hand
      - do: buy emporium
      - expect: tally of you = tally of last of players
      - outcome: lose
      - outcome: win
        seat: 2

  - name: A tie after equal turns is a draw
    steps:
      - do: end_turn
      - given: set stock of stall of emporium to 0
      - do: end_turn
      - outcome: draw

  - name: Of three players, the two who tie draw and the third loses
    players: 3
    steps:
      - do: [end_turn, end_turn]
      - given: set stock of stall of emporium to 0; create debt in discard
      - do: end_turn
      - outcome: lose
      - outcome: draw
        seat: 2
      - outcome: draw
        seat: 3
