format: 1
scenarios:
  - name: The first pass goes to the left, once everyone has chosen
    steps:
      - given: &deal |
          remove hand of players
          for each player in players, create (standard_deck where suit = position of player) in hand of player
      - choose: [ace_spades, king_spades, queen_spades]
      - expect: no spade in hand of opponent
      - choose: [ace_hearts, king_hearts, queen_hearts, ace_clubs, king_clubs, queen_clubs]
      - choose: [ace_diamonds, king_diamonds, queen_diamonds]
      - expect: [count of spade in hand of opponent = 3, count of diamond in hand = 3]

  # From here on, each player holds one suit, and then swaps its highest three for those of the player to the right.
  - name: The two of clubs leads
    steps:
      - given: *deal
      - choose:
          &pass [
            ace_spades,
            king_spades,
            queen_spades,
            ace_hearts,
            king_hearts,
            queen_hearts,
            ace_clubs,
            king_clubs,
            queen_clubs,
            ace_diamonds,
            king_diamonds,
            queen_diamonds,
          ]
      - refuse: play three_clubs
        because: The two of clubs leads
      - do: play two_clubs

  - name: A player follows suit
    steps:
      - given: *deal
      - choose: *pass
      - do: play two_clubs
      - refuse: play two_diamonds
        because: You must follow suit

  - name: Nobody plays points on the first trick
    steps:
      - given: *deal
      - choose: *pass
      - do: [play two_clubs, play ace_clubs, play two_spades]
      - refuse: play two_hearts
        because: No points on the first trick
      - refuse: play queen_spades
        because: No points on the first trick

  - name: A hand of nothing but points may play them on the first trick
    steps:
      - given: *deal
      - choose: *pass
      - given: remove spade in hand of opponent
      - do: [play two_clubs, play ace_clubs, play two_spades, play two_hearts]
      - expect: burden of last of players = 1

  - name: The highest card of the suit led takes the trick, and leads
    steps:
      - given: *deal
      - choose: *pass
      - do: [play two_clubs, play queen_clubs, play ace_diamonds, play ace_spades]
      - expect: [count of taken of last of players = 4, active is last of players]

  - name: Hearts cannot be led until they are broken
    steps:
      - given: *deal
      - choose: *pass
      - do: &opening [play two_clubs, play ace_clubs, play two_spades, play ace_spades]
      - given: create five_hearts in hand of last of players
      - refuse: play five_hearts
        because: Hearts are not broken yet
      - do: [play king_clubs, play three_spades, play two_hearts, play three_clubs, play five_hearts]

  - name: The queen of spades is 13, and a round's points join the total
    steps:
      - given: *deal
      - choose: *pass
      - do: *opening
      - given: &last |
          remove hand of players
          create ace_diamonds in hand of last of players
          create two_diamonds in hand
          create queen_spades in hand of opponent
          create two_hearts in hand of item number 3 of players
      - do: &finish [play ace_diamonds, play two_diamonds, play queen_spades, play two_hearts]
      - expect: [points of last of players = 14, points of you = 0, number of round = 2]

  - name: The second pass goes to the right
    steps:
      - given: *deal
      - choose: *pass
      - do: *opening
      - given: *last
      - do: *finish
      - given: *deal
      - choose: *pass
      - expect: count of spade in hand of last of players = 3

  - name: Shooting the moon gives everyone else 26
    steps:
      - given: *deal
      - choose: *pass
      - do: *opening
      - given: *last
      - given: set burden of last of players to 12
      - do: *finish
      - expect: [points of last of players = 0, no (players except last of players) where points != 26]

  - name: When anyone reaches 100, the lowest total wins
    steps:
      - given: *deal
      - choose: *pass
      - do: *opening
      - given: *last
      - given: set points of players to 86; set points of you to 85
      - do: *finish
      - outcome: win
      - outcome: lose
        seat: 2
