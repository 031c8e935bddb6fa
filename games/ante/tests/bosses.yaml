# Each scenario wins the first blind, and puts a boss next.
format: 1
scenarios:
  - name: The Widow's hearts make the hand but do not score
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [widow, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 20 * 2

  - name: The Sexton
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [sexton, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_spades, king_hearts] in hand
      - choose: [king_spades, king_spades, king_hearts, done]
      - do: play
      - expect: total = 40 * 3

  - name: The Mutineer
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [mutineer, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_hearts, two_spades, two_hearts] in hand
      - choose: [king_spades, king_hearts, two_spades, two_hearts, done]
      - do: play
      - expect: total = 24 * 2

  - name: A disabled card sets no charm off
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [sexton, small_blind] in ahead; set needed of ahead to 1000; create [trowel] in bag
      - do: leave
      - given: create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 40

  - name: The Duellist
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [duellist, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - expect: plays = 1

  - name: The Purser
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [purser, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - expect: discards = 0

  - name: The Critic voids a repeated hand
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [critic, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_hearts, nine_spades, nine_hearts, ace_spades] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - choose: [nine_spades, nine_hearts, done]
      - do: play
      - expect: [total = 60, plays = 2]
      - choose: [ace_spades, done]
      - do: play
      - expect: total = 76

  - name: The Masquerade deals faces face down
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [masquerade, small_blind] in ahead; set needed of ahead to 1000; remove draw; create [king_spades, queen_hearts, two_clubs, three_clubs] in draw
      - do: leave
      - expect: [count of (face in veiled) = 2, count of hand = 2]

  - name: The Fog's face-down cards are not named until they are played
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [fog, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - expect: [count of veiled = 3, count of hand = 5]
      - choose: [option 6, done]
      - expect: no called
      - do: play
      - expect: [called is high_card, count of veiled = 3]

  - name: The Magpie's charm does nothing, and comes back
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [magpie, small_blind] in ahead; set needed of ahead to 1000; create [lucky_penny] in bag
      - do: leave
      - given: create [king_spades, king_hearts] in hand; create [broom] in bag; set goal to 1
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60
      - do: collect
      - expect: [first of bag is lucky_penny, count of bag = 2]

  - name: The Tollkeeper
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [tollkeeper, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_hearts] in hand; set coins of you to 5
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: coins of you = 3

  - name: The Pickpocket
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [pickpocket, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - given: create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: count of discard = 2

  - name: The Tailor
    steps:
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - given: remove ahead; create [tailor, small_blind] in ahead; set needed of ahead to 1000
      - do: leave
      - expect: count of hand = 7
