# The Diver's three plans: tide, brine and venom.
format: 1
scenarios:
  - name: The tide starts low and turns each round, and a drifting card returns when it comes in
    params: { character: diver }
    steps:
      - given: summon polyp; battle
      - given: remove [hand, intent of enemy, intents of enemy]; set hp of enemy to 500; create breaker in hand
      - expect: [any tide_clock in relics, count of deck = 10, low_tide, beam of you = 0]
      - do: play breaker
      - expect: [count of sea = 1, vulnerable of enemy = 0]
      - do: end_turn
      - expect: [high_tide, no sea, count of hand = 6, block of you > 0]
      - do: play breaker
      - do: end_turn
      - expect: [low_tide, count of sea = 1, count of hand = 5]

  - name: What does not fit in the hand stays at sea
    params: { character: diver }
    steps:
      # A bare fight: no relic, an enemy that does nothing, and a draw pile of Bilge.
      - &fight
        given:
          - remove relics; summon polyp; battle
          - remove [hand, draw, intent of enemy, intents of enemy]; create 20 bilge in draw; watch the tide
          - set maxHp and hp of enemy to 500; set hp of you to 50; set energy of you to 20
      - given: create 9 bilge in hand; create 2 gaff in sea; turn the tide
      - expect: [count of hand = 10, count of sea = 1]

  - name: At low tide
    params: { character: diver }
    steps:
      - *fight
      - given: create [swell, ebb_and_flow, shallows, beachcomb, undertow, slack_water, sea_wasp, duck_under] in hand
      - do:
          [
            play swell,
            play ebb_and_flow,
            play shallows,
            play beachcomb,
            play undertow,
            play slack_water,
            play sea_wasp,
            play duck_under,
          ]
      - expect: [hp of enemy = 500 - 7 - 14, block of you = 8 + 9 + 4 + 6 + 5, weak of enemy = 3, nextEnergy of you = 1]

  - name: At high tide
    params: { character: diver }
    steps:
      - *fight
      - given: create [rip_current, swell, ebb_and_flow, shallows, red_tide, undertow] in hand
      - do: [play rip_current, play swell, play ebb_and_flow, play shallows, play red_tide, play undertow]
      - expect: [hp of enemy = 500 - 8 - 12 - 8 - 14, block of you = 5, poison of enemy = 5, vulnerable of enemy = 2]

  - name: Turning the tide brings cards back at once, polished and cheaper
    params: { character: diver }
    steps:
      - *fight
      - given: create [skipping_stone, sea_glass, driftwood, cork_float, flotsam, come_about] in hand; create warm_current in powers
      - do: [play skipping_stone, play sea_glass, play driftwood, play cork_float, play flotsam, play come_about]
      - expect: [hp of enemy = 500 - 3 - 8 - 7, block of you = 5 + 3 + 12 + 5, count of hand = 4]
      - given: set hp of enemy to 500; set block of you to 0; set energy of you to 0
      - do: [play skipping_stone, play sea_glass]
      - expect: [hp of enemy = 500 - 5, block of you = 7, cost of last of sea = 1]

  - name: Any card can be set adrift
    params: { character: diver }
    steps:
      - *fight
      - given: create [cast_off, gaff, message_in_a_bottle, moons_pull] in hand
      - do: play cast_off
      - choose: [gaff, done]
      - do: [play message_in_a_bottle, play moons_pull]
      - expect: [any gaff in hand, count of hand = 2 + 2 + 1]

  - name: The tide's powers
    params: { character: diver }
    steps:
      - *fight
      - given: create [maelstrom, tidal_bore] in hand; create [surf, sea_wall, full_moon] in powers; set energy of you to 3
      - do: play maelstrom
      - expect: [hp of enemy = 500 - 15 - 18, block of you = 7, strength of you = 2, energy of you = 2]
      - do: play tidal_bore
      - expect: hp of enemy = 500 - 15 - 18 - (4 * 4 + 2)

  - name: Brine stings at each discard, by scrying too, but not as the turn ends
    params: { character: diver }
    steps:
      - *fight
      - given: create [salt_cut, pickle, gaff] in hand; set block of enemy to 99
      - do: [play salt_cut, play pickle]
      - choose: [option 1, option 1, done]
      - expect: [brine of enemy = 3, hp of enemy = 500 - 6]
      - do: end_turn
      - expect: hp of enemy = 500 - 6

  - name: Cards that like to be discarded
    params: { character: diver }
    steps:
      - *fight
      - given: create [all_overboard, stray_spine, mussel, pearl, bad_penny, cone_snail] in hand; create [salt_crust, salvage_rights] in powers
      - do: play all_overboard
      - expect:
          [
            hp of enemy = 500 - 5,
            block of you = 4 + 5 * 3,
            dexterity of you = 1,
            poison of enemy = 3,
            count of sea = 1,
            energy of you = 20,
            count of hand = 4,
          ]

  - name: Cards that discard
    params: { character: diver }
    steps:
      - *fight
      - given: create [salt_spray, jettison, bail, trawl, keelhaul, gaff, gaff, gaff] in hand
      - do: play salt_spray
      - choose: gaff
      - do: play jettison
      - choose: gaff
      - do: play bail
      - choose: gaff
      - do: play trawl
      - choose: [bilge, bilge]
      - do: play keelhaul
      - choose: done
      - expect: [hp of enemy = 500 - 5 * 2 - 10 - 5 * 5, block of you = 4 + 2]

  - name: Deep in brine
    params: { character: diver }
    steps:
      - *fight
      - given: create [pillar_of_salt, rub_it_in, plumb_line, dredge] in hand; set energy of you to 6
      - do: [play pillar_of_salt, play rub_it_in, play dredge]
      - choose: rub_it_in
      - do: play plumb_line
      - choose: done
      - expect: [hp of enemy = 500 - 3 * 7 - 5 * 7, brine of enemy = 9, any rub_it_in in hand]
      - given: create [dead_sea, periscope] in powers
      - do: end_turn
      - choose: [done, done]
      - expect: brine of enemy = 10

  - name: Doses
    params: { character: diver }
    steps:
      - *fight
      - given: create [first_dose, first_dose, ink, numb, blue_ring, needlefish, man_o_war, bad_oyster] in hand
      - do:
          [
            play first_dose,
            play first_dose,
            play ink,
            play numb,
            play blue_ring,
            play needlefish,
            play man_o_war,
            play bad_oyster,
          ]
      - expect: [poison of enemy = 5 + 3 + 3 + 6 + 2 + 4 + 6, poison of you = 2, hp of enemy = 500 - 12 - 9 - 6]

  - name: Poison pays
    params: { character: diver }
    steps:
      - *fight
      - given: create [chum, black_water, gut_hook, chum, quicken, milk_the_fang, mercy] in hand
      - do: [play chum, play black_water, play gut_hook, play chum, play quicken, play milk_the_fang, play mercy]
      - expect: [hp of enemy = 500 - 7 - 11 - 12 - 2 * 16, block of you = 13, count of hand = 1]

  - name: Venom's powers
    params: { character: diver }
    steps:
      - *fight
      - given: create long_soak in hand; create [krakens_kiss, stonefish, slow_rot, pufferfish] in powers; set energy of you to 2; gain 20 rivets
      - do: play long_soak
      - given: as enemy, deal 1 to hero
      - expect: poison of enemy = 2 * 7 + 4
      - do: end_turn
      - expect: [hp of enemy = 500 - 18 - 17, block of you = 8]
