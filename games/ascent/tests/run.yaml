format: 1
scenarios:
  - name: The Guild sees you off, and the climb starts with a fight on the first row
    steps:
      - expect: [first of scene is send_off, count of deck = 10, count of relics = 1, gold of you = 99]
      - choose: option 1
      - do: leave
      - expect: [gold of you = 179, count of lair = 1, no reachable where it is not fight_room]
      - choose: option 1
      - expect: [row of here = 1, visited of here = 1, opposition is easy, count of hand = 5, energy of you = 3]

  - name: The Diver has a deck and a relic of his own
    params: { character: diver }
    steps:
      - expect: [first of role is the_diver, count of diver in deck = 10, first of relics is diver, count of relics = 1]

  - name: A fight pays gold and offers three different cards, which may be skipped
    params: { potionChance: 0 }
    steps:
      - given: provoke lookout; give battle
      - given: set hp of enemies to 0
      - expect:
          - gold of you >= 109 and gold of you <= 119
          - count of offered = 3
          - no offered where it is diver
          - no offered where definition of it is definition of left of it
      - choose: done
      - expect: [count of deck = 10, no offered]

  - name: An elite leaves a relic
    params: { potionChance: 0 }
    steps:
      - given: provoke family_visit; give battle
      - given: set hp of enemies to 0
      - choose: option 1
      - do: take
      - expect: [count of deck = 11, count of relics = 2]

  - name: A boss leaves rare cards, and then a choice of boss relics
    steps:
      - given: provoke high_water; give battle
      - given: set hp of enemies to 0
      - expect: count of rare in offered = 3
      - choose: option 1
      - expect: [count of boss in offered = 3, count of rare in deck = 1]

  - name: A fourth potion needs a free slot
    params: { potionChance: 100 }
    steps:
      - given: create 3 pitch in potions; provoke lookout; give battle
      - given: set hp of enemies to 0
      - choose: done
      - refuse: take
        because: Your potion slots are full
      - do: [toss pitch 1, take]
      - expect: [count of potions = 3, no loot]

  - name: A rest heals 30%
    steps:
      - given: remove scene; set maxHp of you to 80; set hp of you to 10; stage campsite
      - do: decide camp_rest
      - expect: hp of you = 34
      - refuse: decide camp_upgrade

  - name: Or it upgrades a card for the rest of the run
    steps:
      - given: remove scene; stage campsite
      - do: decide camp_upgrade
      - choose: clout
      - expect: count of (deck where not (can upgrade it)) = 1
      - given: summon conger; battle
      - expect: count of ([draw, hand] where not (can upgrade it)) = 1

  - name: A shop removes one card a visit, for 75 and then 25 more each time
    params: { startingGold: 280 }
    steps:
      - given: repeat 3, go shopping
      - expect: [count of card in shelf = 5, count of relic in shelf = 3, count of potion in shelf = 2]
      - do: purge clout 1
      - expect: [gold of you = 205, count of deck = 9]
      - refuse: purge clout
        because: Only once a visit
      - do: [leave, purge clout 1]
      - expect: gold of you = 105
      - do: leave
      - expect: removalCost of you = 125
      - refuse: purge clout
        because: Not enough gold

  - name: A purchase costs its price
    steps:
      - given: go shopping
      - given: remove shelf; create sledge in shelf; create oilskin in shelf; set price of shelf to 60
      - do: buy sledge
      - expect: [gold of you = 39, any sledge in deck]
      - refuse: buy oilskin
        because: Not enough gold

  - name: An event removes a card
    steps:
      - given: remove scene; stage tide_table
      - choose: [option 1, clout]
      - expect: [count of deck = 9, hp of you = maxHp of you - 8]

  - name: A price in health cannot kill
    steps:
      - given: remove scene; set hp of you to 8; stage tide_table
      - refuse: decide tide_table.choices.1
        because: You would not survive it

  - name: An event deals its outcome from face-down cards, and a turned one stays out
    steps:
      - given: remove scene; stage oysters
      - given: set hp of you to 50
      - choose: [option 1, option 1]
      - expect: [count of fates of scene = 4, count of aftermath = 2]

  - name: Winning the last act wins the run, with no reward to wait for
    params: { acts: 1, mapRows: 1, potionChance: 0 }
    steps:
      - choose: option 1
      - do: leave
      - choose: option 1
      - given: set hp of enemies to 0
      - choose: [done, option 1]
      - expect: opposition is boss
      - outcome: none
      - given: set hp of enemies to 0
      - outcome: win

  - name: The top level keeps every hardship of those below it
    params: { level: level5 }
    steps:
      - given: summon spring_tide; battle
      - expect:
          - any curse in deck
          - strength of enemy = 1
          - hp of enemy > hp of spring_tide
          - pricePercent = 110 and respitePercent = 50

  - name: From the 30th round, the cold ends a fight that nobody can win
    steps:
      - given: summon limpet; battle
      - given: set hp of you to 50; repeat 29, finish round
      - expect: hp of you = 50
      - given: repeat 3, finish round
      - expect: hp of you < 45
