# Keywords, upgrades, the cards that either character may find, and those that nobody wants.
format: 1
scenarios:
  - name: Exhaust, retain and fleeting
    steps:
      # A bare fight: no relic, an enemy that does nothing, and a draw pile of Bilge.
      - &fight
        given:
          - remove relics; summon polyp; battle
          - remove [hand, draw, intent of enemy, intents of enemy]; create 20 bilge in draw
          - set maxHp and hp of enemy to 500; set hp of you to 50; set energy of you to 20
      - given: create [strong_tea, shake_it_off, soot, clout] in hand
      - do: play strong_tea
      - do: end_turn
      - expect:
          [
            hp of you = 53,
            any strong_tea in exhausted,
            any soot in exhausted,
            any shake_it_off in hand,
            any clout in discard,
          ]
      - given: apply 3 weak to you; apply 3 poison to you
      - do: play shake_it_off
      - expect: [weak of you + poison of you = 0, block of you = 4]

  - name: An opening card is in the first hand, as an extra
    steps:
      - given: create head_start in deck; summon polyp; battle
      - expect: [any head_start in hand, count of hand = 6]
      - given: set hp of enemy to 500
      - do: play head_start
      - expect: [hp of enemy = 500 - 5, vulnerable of enemy = 1]

  - name: X is all the energy, and may be 0
    steps:
      - *fight
      - given: create [blowlamp, blowlamp] in hand; set energy of you to 3
      - do: [play blowlamp, play blowlamp]
      - expect: [hp of enemy = 500 - 18, oil of you = 3, energy of you = 0]

  - name: Scrying discards those picked, and leaves the rest
    steps:
      - *fight
      - given: create sounding in hand; create [gaff, clout, shutter] in draw
      - do: play sounding
      - refuse: choose gaff
      - choose: [shutter, done]
      - expect: [top of draw is clout, any shutter in discard, block of you = 6]

  - name: A power lasts the fight, and stored things come next turn
    steps:
      - *fight
      - given: create [guild_oath, breather, handrail, bulkhead] in hand
      - do: [play guild_oath, play breather, play handrail, play bulkhead]
      - expect: [any guild_oath in powers, strength of you = 2, block of you = 2 + 5 + 7 + 11]
      - do: end_turn
      - expect: [energy of you = 4, count of hand = 6, block of you = 4]

  - name: An upgraded card does more, counts as itself, and cannot be upgraded again
    steps:
      - *fight
      - given: create clout in hand; upgrade hand
      - expect: [any clout in hand, not (can upgrade first of hand)]
      - do: play clout_plus
      - expect: hp of enemy = 500 - 9

  - name: Clutter and curses cannot be played, but can be thrown out
    steps:
      - *fight
      - given: create [bilge, barnacle, throw_it_out] in hand
      - refuse: play bilge
        because: This card cannot be played
      - do: play throw_it_out
      - expect: [count of exhausted = 2, count of hand = 2]

  - name: Some hurt when drawn
    steps:
      - *fight
      - given: create [static, dread, damp, debt] in draw; set gold of you to 10; draw 4
      - expect: [hp of you = 49, weak of you = 1, frail of you = 1, gold of you = 6]

  - name: Some hurt while held
    steps:
      - *fight
      - given: create [cog, vertigo, rust, barnacle] in hand
      - expect: dexterity of you = -1
      - do: end_turn
      - expect: [hp of you = 50 - 2 - 1, dexterity of you = 0, any barnacle in hand]
