# Rewards, and how a run ends.
format: 1
scenarios:
  - name: After a duel you heal, and may add one of three tiles
    steps:
      - given: set hp of you to 5; set strength of you to 2
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - expect: [hp of you = 15, strength of you = 0]
      - choose: option 3
      - expect: [count of deck = 31, starting of definition of last of deck = 0]

  - name: Or upgrade one, which lasts into the next duel
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - choose: polish
      - choose: h
      - choose: option 1
      - expect:
          - count of deck = 30
          - highest value in deck = 7
          - highest value in [rack, bag] = 7

  - name: Or remove one
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - choose: eraser
      - choose: h
      - expect: [count of deck = 29, no (deck where it is h)]

  - name: Or skip, and the first duel still brings a relic
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - choose: done
      - choose: option 1
      - expect: [count of deck = 30, count of relics = 1, rank of foe = 2]

  - name: The second duel brings no relic
    params: { firstRank: 2 }
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - choose: option 1
      - expect: [no relics, rank of foe = 3]

  - name: The boss follows the fifth duel, and beating it wins
    params: { firstRank: 5 }
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - choose: option 1
      - choose: option 1
      - expect: foe is boss
      - outcome: none
      - given: remove rack; create [c, a, t] in rack; set hp of foe to 1
      - choose: spell cat
      - outcome: win

  - name: At no health you lose
    steps:
      - given: remove rack; create [c, a, t] in rack; set hp of you to 1
      - choose: spell cat
      - outcome: lose
