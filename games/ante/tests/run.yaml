# Blinds, antes and coins.
format: 1
scenarios:
  - name: A run starts with 52 cards, a hand of 8, 4 plays, 3 discards and 4 coins
    steps:
      - expect: [count of hand = 8, count of draw = 44, plays = 4, discards = 3, coins of you = 4, goal = 300]
      - refuse: choose done

  - name: Five cards are the most, and the hand refills to 8
    steps:
      - choose: [option 1, option 1, option 1, option 1, option 1]
      - refuse: choose done
      - do: discard
      - expect: [count of hand = 8, count of draw = 39, discards = 2, plays = 4]

  - name: There is no fourth discard
    steps:
      - choose: [option 1, done]
      - do: discard
      - choose: [option 1, done]
      - do: discard
      - choose: [option 1, done]
      - do: discard
      - choose: [option 1, done]
      - refuse: discard
        because: No discards left

  - name: Four plays that miss the target lose
    steps:
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - outcome: lose

  - name: Running out of cards loses
    steps:
      - given: remove [hand, draw]; create [two_spades] in hand
      - do: play
      - outcome: lose

  - name: The blinds are worth 1, 1.5 and 2 times the base, and pay 3, 4 and 5
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 4 + 3 + 3
      - do: leave
      - expect: goal = 450
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 10 + 4 + 3 + 2
      - do: leave
      - expect: [goal = 600, first of facing is boss]
      - given: set coins of you to 0
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 5 + 3
      - do: leave
      - expect: [goal = 800, number of ante = 2]

  - name: Interest stops at 5
    steps:
      - given: set coins of you to 49
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 49 + 3 + 3 + 5

  - name: The eight bases
    steps:
      - expect:
          [
            base_for(1) = 300,
            base_for(2) = 800,
            base_for(3) = 2000,
            base_for(4) = 5000,
            base_for(5) = 11000,
            base_for(6) = 20000,
            base_for(7) = 35000,
            base_for(8) = 50000,
          ]

  - name: Past the eighth ante the base keeps growing
    params: { antes: 99 }
    steps:
      - given: repeat 7, during ante, nothing; set ante_base to 50000; remove ahead
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: [number of ante = 9, needed of (first of ahead) = 100000]

  - name: Beating the last ante wins
    params: { antes: 1 }
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: retire
      - outcome: win

  - name: The endless mode goes on, and cannot take the win away
    params: { antes: 1 }
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: [stay, leave]
      - expect: goal = 800
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - choose: [option 1, done]
      - do: play
      - outcome: win
