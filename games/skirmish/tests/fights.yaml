# The three enemies, and what happens between them.
format: 1
scenarios:
  - name: The first fight starts with the whole deck, against the Blob
    steps:
      - expect:
          - count of strike in deck = 5
          - count of defend in deck = 4
          - count of think in deck = 1
          - count of hand + count of draw = count of deck
          - hp of you = 50
          - enemy is blob
          - hp of enemy = 24
          - block of enemy = 0

  - name: The Blob attacks twice, blocks, and starts again
    steps:
      - do: end_turn
      - expect: hp of you = 44
      - do: end_turn
      - expect: hp of you = 38
      - do: end_turn
      - expect: [hp of you = 38, block of enemy = 6]
      - do: end_turn
      - expect: [hp of you = 32, block of enemy = 0]

  - name: The Knight attacks, blocks, and attacks twice
    steps:
      # "&kill" names this step, and "*kill" repeats it.
      - &kill { given: remove hand; create strike in hand; set hp of enemy to 1 }
      - do: play strike
      - choose: done
      - expect: [enemy is knight, hp of enemy = 36, block of enemy = 0]
      - do: end_turn
      - expect: hp of you = 40
      - do: end_turn
      - expect: [hp of you = 40, block of enemy = 10]
      - do: end_turn
      - expect: hp of you = 26

  - name: The Guardian blocks, attacks, and attacks three times
    steps:
      - *kill
      - do: play strike
      - choose: done
      - *kill
      - do: play strike
      - choose: done
      - expect: [enemy is guardian, hp of enemy = 52, block of enemy = 0]
      - do: end_turn
      - expect: [hp of you = 50, block of enemy = 12]
      - do: end_turn
      - expect: hp of you = 34
      - do: end_turn
      - expect: hp of you = 16

  - name: A kill ends the fight at once, and offers three rewards or none
    steps:
      - *kill
      - do: play strike
      - refuse: [end_turn, choose strike, choose defend, choose think, choose option 5]
      - expect: hp of you = 50

  - name: A reward joins the deck, and all that you own is shuffled in
    steps:
      - given: remove deck; repeat 6, create defend in deck
      - *kill
      - do: play strike
      - choose: option 3
      - expect: [count of reward in deck = 1, count of hand + count of draw = 7, count of discard = 0]

  - name: You heal after a fight, even if you skip the reward
    steps:
      - given: set hp of you to 20
      - *kill
      - do: play strike
      - choose: done
      - expect: [hp of you = 30, no reward in deck]

  - name: Healing stops at your maximum
    steps:
      - given: set hp of you to 45
      - *kill
      - do: play strike
      - choose: done
      - expect: hp of you = 50

  - name: The third kill wins, with no reward
    steps:
      - *kill
      - do: play strike
      - choose: done
      - *kill
      - do: play strike
      - choose: done
      - *kill
      - outcome: none
      - do: play strike
      - outcome: win
