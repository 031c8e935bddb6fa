# The Keeper's three plans: lamp, oil and iron.
format: 1
scenarios:
  - name: Every third card is lit, and the count carries over from turn to turn
    steps:
      - given: summon polyp; battle
      - given: remove [hand, intent of enemy, intents of enemy]; set hp of enemy to 500; create 2 glint in hand
      - expect: [any hand_lamp in relics, count of deck = 10, beam of you = 1, oil of you = 2]
      - do: [play glint, play glint]
      - expect: [hp of enemy = 500 - 6, lit]
      - do: end_turn
      - given: create [glint, glint] in hand
      - do: play glint
      - expect: [hp of enemy = 500 - 6 - 7, block of you = 2, not lit]
      - do: play glint
      - expect: hp of enemy = 500 - 6 - 7 - 3

  - name: Trimming the wick lights the next card, and not the one that does it
    steps:
      # A bare fight: no relic, an enemy that does nothing, and a draw pile of Bilge.
      - &fight
        given:
          - remove relics; summon polyp; battle
          - remove [hand, draw, intent of enemy, intents of enemy]; create 20 bilge in draw
          - set maxHp and hp of enemy to 500; set hp of you to 50; set energy of you to 20
      - given: create [strike_a_match, blink, trim, signal, spark, dazzle] in hand; light the lamp
      - do: [play strike_a_match, play blink, play trim, play signal, play spark, play dazzle]
      - expect:
          [hp of enemy = 500 - 14, block of you = 5 + 6 + 6, count of hand = 3, weak of enemy = 1, beam of you = 1]

  - name: A mirror doubles the next lit card only
    steps:
      - *fight
      - given: create [looking_glass, clout, clout, clout] in hand; light the lamp
      - do: [play looking_glass, play clout, play clout, play clout]
      - expect: [hp of enemy = 500 - 6 - 12 - 6, mirrors of you = 0]

  - name: Lit attacks
    steps:
      - *fight
      - given: create [burning_glass, daybreak, clean_burn, sweeping_beam, dots_and_dashes, afterglow, glare] in hand; trim the wick; from now on, after play by you, trim the wick
      - do:
          [
            play burning_glass,
            play daybreak,
            play clean_burn,
            play sweeping_beam,
            play dots_and_dashes,
            play afterglow,
            play glare,
          ]
      - expect:
          [
            hp of enemy = 500 - 15 - 40 - 8 - 5 - 8 - 21 - 7,
            oil of you = 4,
            vulnerable of enemy = 2,
            energy of you = 20 - 9,
          ]

  - name: Lit skills
    steps:
      - *fight
      - given: create [white_out, vigil, storm_lantern, searchlight] in hand; trim the wick; from now on, after play by you, trim the wick
      - do: [play white_out, play vigil, play storm_lantern, play searchlight]
      - choose: done
      - expect:
          [
            strength of enemy = -1,
            nextBlock of you = 8,
            spikes of you = 3,
            block of you = 11 + 6 + 4,
            count of hand = 2,
          ]

  - name: The lamp's powers answer each lit card
    steps:
      - *fight
      - given: create [scatter, warm_glass, great_lens, second_sun, first_light] in powers
      - do: end_turn
      - given: create [shutter, shutter] in hand
      - do: [play shutter, play shutter]
      - expect: [hp of enemy = 500 - 4, block of you = 10 + 3, strength of you = 1, energy of you = 2]

  - name: Oil is burnt only if there is enough
    steps:
      - *fight
      - given: create [flare_up, flare_up] in hand; gain 3 oil
      - do: [play flare_up, play flare_up]
      - expect: [hp of enemy = 500 - 12 - 6, oil of you = 1]

  - name: Filling the can, and burning it all
    steps:
      - *fight
      - given: create [oily_rag, kindling, top_up, spare_barrel, full_can, conflagration] in hand
      - do: [play oily_rag, play kindling, play top_up, play spare_barrel]
      - expect: oil of you = 3 + 1 + 3 + 5
      - do: [play full_can, play conflagration]
      - expect: [hp of enemy = 500 - 8 - 6 - 2 * 14 - 3 * 17, oil of you = 0]

  - name: What oil buys
    steps:
      - *fight
      - given: create [spill, smoke_screen, midnight_oil, stoke, case_harden] in hand; gain 12 oil; create backdraught in powers
      - do: [play spill, play smoke_screen, play midnight_oil, play stoke, play case_harden]
      - expect:
          [
            oil of you = 0,
            hp of enemy = 500 - 12 - 5 * 5,
            block of you = 14 + 2 + 7,
            energy of you = 19,
            dexterity of you = 1,
          ]

  - name: Oil's powers feed one another
    steps:
      - *fight
      - given: create [drip_feed, boiler, undying_flame] in powers
      - do: end_turn
      - expect: [energy of you = 4, strength of you = 1, oil of you = 0]

  - name: Cards are fuel too
    steps:
      - *fight
      - given: create [smoky_flame, render_down, clear_the_decks, bonfire, soot, soot, soot] in hand; create tallow_pot in powers
      - do: [play smoky_flame, play render_down]
      - choose: soot
      - do: play clear_the_decks
      - choose: [soot, done]
      - do: play bonfire
      - expect: [count of exhausted = 3, hp of enemy = 500 - 13 - 12, oil of you = 3 + 3 * 2, any soot in discard]
      - given: create [burn_the_ledgers, soot] in hand
      - do: play burn_the_ledgers
      - expect: [count of hand = 4, count of exhausted = 5]

  - name: Rivets keep that much block
    steps:
      - *fight
      - given: create [rivet_gun, hammer_and_tongs] in hand; create backbone in powers
      - do: [play rivet_gun, play hammer_and_tongs]
      - do: end_turn
      - expect: [block of you = 5, strength of you = 1]

  - name: Temper adds up each turn, and lasts once the card is played
    steps:
      - *fight
      - given: create [hot_iron, quench, pig_iron] in hand; create anvil in powers; gain 20 rivets
      - do: end_turn
      - do: end_turn
      - given: gain 2 energy
      - do: [play hot_iron, play quench, play pig_iron]
      - expect: [hp of enemy = 500 - 10 - 29, block of you = 6 * 3 + 9, edge of first of hot_iron in discard = 4]

  - name: Other cards can be kept and sharpened
    steps:
      - *fight
      - given: create [put_by, shutter, clout] in hand; create slow_forge in powers
      - do: play put_by
      - choose: shutter
      - do: end_turn
      - do: [play shutter, play clout]
      - expect: [block of you = 5 + 3 + 2, hp of enemy = 500 - 6 - 2]

  - name: Block becomes damage
    steps:
      - *fight
      - given: create [cast_iron, shoulder_in, iron_door, portcullis, sledge] in hand
      - do: [play cast_iron, play iron_door, play portcullis, play shoulder_in, play sledge]
      - expect: [hp of enemy = 500 - 16 - 20 - 7 - 13, block of you = 0, vulnerable of enemy = 0, weak of enemy = 2]

  - name: Spikes answer each hit, blocked or not
    steps:
      - *fight
      - given: create [hedgehog, tacks, barbed_rail] in hand
      - do: [play hedgehog, play tacks, play barbed_rail]
      - expect: [spikes of you = 3 + 2 + 1 + 2, hp of enemy = 500 - 16]
      - given: as enemy, repeat 2, deal 3 to hero
      - expect: [hp of enemy = 500 - 16 - 16, hp of you = 48]

  - name: Battening down
    steps:
      - *fight
      - given: create [boilerplate, batten_down, fettle] in hand; set energy of you to 4; create clout in discard
      - do: [play boilerplate, play fettle, play batten_down]
      - expect: [any clout_plus in discard, rivets of you = 5 + 4, block of you = 6 + 12]
