# A pair of kings alone scores 30 × 2.
format: 1
scenarios:
  - name: Brass bell
    steps:
      - given: create [king_spades, king_hearts] in hand; create [brass_bell] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 80 * 2

  - name: Thimble likes a small hand
    steps:
      - given: create [king_spades, king_hearts] in hand; create [thimble] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 18

  - name: Thimble ignores four cards
    steps:
      - given: create [king_spades, king_hearts, two_clubs, three_clubs] in hand; create [thimble] in bag
      - choose: [king_spades, king_hearts, two_clubs, three_clubs, done]
      - do: play
      - expect: total = 60

  - name: Cufflinks find the pair in three of a kind
    steps:
      - given: create [king_spades, king_hearts, king_clubs] in hand; create [cufflinks] in bag
      - choose: [king_spades, king_hearts, king_clubs, done]
      - do: play
      - expect: total = 60 * 11

  - name: Trident finds the three in a full house
    steps:
      - given: create [king_spades, king_hearts, king_clubs, two_spades, two_hearts] in hand; create [trident] in bag
      - choose: [king_spades, king_hearts, king_clubs, two_spades, two_hearts]
      - do: play
      - expect: total = 74 * 12

  - name: Rope ladder
    steps:
      - given: create [two_spades, three_hearts, four_clubs, five_diamonds, six_spades] in hand; create [rope_ladder] in bag
      - choose: [two_spades, three_hearts, four_clubs, five_diamonds, six_spades]
      - do: play
      - expect: total = 150 * 4

  - name: Peacock feather
    steps:
      - given: create [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts] in hand; create [peacock_feather] in bag
      - choose: [two_hearts, four_hearts, six_hearts, eight_hearts, jack_hearts]
      - do: play
      - expect: total = 65 * 8

  - name: Charms for other hands do nothing
    steps:
      - given: create [king_spades, king_hearts] in hand; create [trident, rope_ladder, peacock_feather, old_habit] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60

  - name: Old habit triples a repeated hand
    steps:
      - given: set goal to 1000000; create [old_habit] in bag; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 6

  - name: Logbook counts the earlier plays of the hand
    steps:
      - given: set goal to 1000000; create [logbook] in bag; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 3

  - name: Trowel
    steps:
      - given: create [king_spades, king_hearts] in hand; create [trowel] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60 * 2

  - name: Hidden ace
    steps:
      - given: create [ace_spades] in hand; create [hidden_ace] in bag
      - choose: [ace_spades, done]
      - do: play
      - expect: total = 36 * 5

  - name: River pebble
    steps:
      - given: create [five_spades, five_hearts, six_spades, six_hearts] in hand; create [river_pebble] in bag
      - choose: [five_spades, five_hearts, six_spades, six_hearts, done]
      - do: play
      - expect: total = 42 * 12

  - name: Paper crown
    steps:
      - given: remove hand; create [ace_spades, king_spades, king_hearts, two_clubs] in hand; create [paper_crown] in bag
      - choose: [ace_spades, done]
      - do: play
      - expect: total = 16 * 1.5 * 1.5

  - name: Conch repeats held cards
    steps:
      - given: remove hand; create [ace_spades, king_spades, two_clubs] in hand; create [paper_crown, conch] in bag
      - choose: [ace_spades, done]
      - do: play
      - expect: total = 16 * 1.5 * 1.5

  - name: Ballast
    steps:
      - given: remove hand; create [king_spades, king_hearts, three_clubs, nine_diamonds] in hand; create [ballast] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 8

  - name: Nightcap with a black hand
    steps:
      - given: remove hand; create [king_spades, king_hearts, three_clubs, nine_spades] in hand; create [nightcap] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 6

  - name: Nightcap with a red card
    steps:
      - given: remove hand; create [king_spades, king_hearts, three_clubs, nine_diamonds] in hand; create [nightcap] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60

  - name: Last call waits
    steps:
      - given: create [king_spades, king_hearts] in hand; create [last_call] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 60

  - name: Last call repeats the last play
    steps:
      - given: create [king_spades, king_hearts] in hand; create [last_call] in bag; set plays to 1; set goal to 1
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 50 * 2

  - name: Starting pistol skips a card that does not score
    steps:
      - given: create [two_clubs, king_spades, king_hearts] in hand; create [starting_pistol] in bag
      - choose: [two_clubs, king_spades, king_hearts, done]
      - do: play
      - expect: total = 50 * 2

  - name: Parrot copies the first charm
    steps:
      - given: create [king_spades, king_hearts] in hand; create [lucky_penny, brass_bell, parrot] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 80 * 10

  - name: The mirror copies a repeat
    steps:
      - given: create [king_spades, king_hearts] in hand; create [hand_mirror, opera_glasses] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 70 * 2

  - name: Fat purse
    steps:
      - given: create [king_spades, king_hearts] in hand; create [fat_purse] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 42 * 2

  - name: Cargo list
    steps:
      - given: create [king_spades, king_hearts] in hand; create [cargo_list] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = (30 + 88) * 2

  - name: Key ring
    steps:
      - given: create [king_spades, king_hearts] in hand; create [key_ring, broom] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 8

  - name: Razor
    steps:
      - given: remove hand; create [king_spades, king_hearts, two_clubs] in hand; create [razor] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 22

  - name: Acorn grows
    steps:
      - given: set goal to 1000000; create [acorn] in bag; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 4

  - name: Love knot keeps what two pair gave it
    steps:
      - given: set goal to 1000000; create [love_knot] in bag; create [nine_spades, nine_hearts, seven_clubs, seven_diamonds] in hand
      - choose: [nine_spades, nine_hearts, seven_clubs, seven_diamonds, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 5

  - name: House of cards grows
    steps:
      - given: set goal to 1000000; create [house_of_cards] in bag; create [ace_spades] in hand
      - choose: [ace_spades, done]
      - do: play
      - given: set total to 0; create [ace_spades] in hand
      - choose: [ace_spades, done]
      - do: play
      - expect: total = 16 * 7

  - name: House of cards falls to a face card
    steps:
      - given: set goal to 1000000; create [house_of_cards] in bag; create [ace_spades] in hand
      - choose: [ace_spades, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 5

  - name: Spectacles grow with each level
    steps:
      - given: create [king_spades, king_hearts] in hand; create [spectacles] in bag; repeat 5, teach flush
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 4

  - name: Wishbone grows with each reroll
    steps:
      - given: create [wishbone] in bag
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: reroll
      - expect: charge of (first of bag) = 3

  - name: Candle stub burns down
    steps:
      - given: set goal to 1000000; create [candle_stub] in bag; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - given: set total to 0; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 125 * 2

  - name: A copy of Candle stub does not burn it
    steps:
      - given: create [king_spades, king_hearts] in hand; create [hand_mirror, candle_stub] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: [total = 230 * 2, charge of (last of bag) = 95]

  - name: Candle stub goes out
    steps:
      - given: create [king_spades, king_hearts] in hand; create [candle_stub] in bag; set charge of bag to 5
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: [total = 35 * 2, no bag]

  - name: Soap bubble bursts
    steps:
      - given: create [soap_bubble] in bag; create [king_spades, king_hearts] in hand; from now on, set luck to 6
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 17
      - do: collect
      - expect: no bag

  - name: Bone die
    steps:
      - given: create [bone_die] in bag; create [king_spades, king_hearts] in hand
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: [mult > 2, mult <= 22]

  - name: Horseshoe makes Locket certain
    steps:
      - given: create [king_hearts, king_hearts] in hand; create [locket, horseshoe] in bag
      - choose: [king_hearts, king_hearts, done]
      - do: play
      - expect: total = 30 * 4.5

  - name: Clover
    steps:
      - given: create [king_clubs, king_clubs] in hand; create [clover, horseshoe] in bag
      - choose: [king_clubs, king_clubs, done]
      - do: play
      - expect: [total = 60, coins of you = 6]

  - name: Golden goose
    steps:
      - given: create [golden_goose] in bag
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 4 + 3 + 3 + 4

  - name: Piggy bank
    steps:
      - given: create [piggy_bank] in bag; set coins of you to 100
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - expect: coins of you = 100 + 3 + 3 + 10

  - name: Vintage sells for more with age
    steps:
      - given: create [vintage] in bag
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: sell vintage
      - expect: coins of you = 10 + 5

  - name: Broom and Hourglass change the next blind
    steps:
      - given: create [broom, hourglass] in bag
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - expect: [discards = 4, plays = 6, count of hand = 7]

  - name: Wide sleeve
    steps:
      - given: create [wide_sleeve] in bag
      - given: set goal to 1; create [two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - do: collect
      - do: leave
      - expect: count of hand = 9

  - name: Rainy-day jar
    steps:
      - given: create [king_spades, king_hearts] in hand; create [rainy_day_jar] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 120 * 2

  - name: Tin cup
    steps:
      - given: create [tin_cup] in bag; create [king_spades, queen_hearts, two_clubs] in hand
      - choose: [king_spades, queen_hearts, two_clubs, done]
      - do: discard
      - expect: coins of you = 6

  - name: Empty flask
    steps:
      - given: create [king_spades, king_hearts] in hand; create [empty_flask] in bag; set discards to 0
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: total = 30 * 17

  - name: Short ruler makes a straight of four, and the fifth card does not score
    steps:
      - given: create [two_spades, three_hearts, four_clubs, five_diamonds, king_spades] in hand; create [short_ruler] in bag
      - choose: [two_spades, three_hearts, four_clubs, five_diamonds, king_spades]
      - do: play
      - expect: total = 44 * 4

  - name: Short ruler makes a flush of four
    steps:
      - given: create [two_hearts, four_hearts, six_hearts, eight_hearts, jack_spades] in hand; create [short_ruler] in bag
      - choose: [two_hearts, four_hearts, six_hearts, eight_hearts, jack_spades]
      - do: play
      - expect: total = 55 * 4

  - name: Smoked glass
    steps:
      - given: create [two_hearts, four_diamonds, six_hearts, eight_diamonds, jack_hearts] in hand; create [smoked_glass] in bag
      - choose: [two_hearts, four_diamonds, six_hearts, eight_diamonds, jack_hearts]
      - do: play
      - expect: total = 65 * 4

  - name: Fishing net
    steps:
      - given: create [king_spades, king_hearts, nine_diamonds] in hand; create [fishing_net] in bag
      - choose: [king_spades, king_hearts, nine_diamonds, done]
      - do: play
      - expect: total = 39 * 2

  - name: Rubber stamp copies one lone card a blind
    steps:
      - given: set goal to 1000000; create [rubber_stamp] in bag; create [two_spades, two_spades] in hand
      - choose: [two_spades, done]
      - do: play
      - choose: [two_spades, done]
      - do: play
      - expect: count of (two_spades in [draw, hand, played, discard]) = 4

  - name: Whetstone's polish lasts
    steps:
      - given: remove hand; remove draw; create [king_spades, two_hearts] in hand; create [whetstone] in bag; set goal to 1
      - choose: [king_spades, done]
      - do: play
      - do: collect
      - expect: sum of polish in draw = 5

  - name: Gilder's brush
    steps:
      - given: create [king_spades, king_hearts] in hand; create [gilders_brush] in bag
      - choose: [king_spades, king_hearts, done]
      - do: play
      - expect: [total = 60, sum of gold in played = 2]

  - name: Moth eats one card a blind
    steps:
      - given: create [moth] in bag; create [two_spades, three_spades] in hand
      - choose: [two_spades, three_spades, done]
      - do: discard
      - expect: [count of discard = 1, coins of you = 5]
