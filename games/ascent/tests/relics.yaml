# Relics and potions.
format: 1
scenarios:
  - name: As a fight starts
    steps:
      - given: remove relics; create [storm_glass, shaving_mirror, bag_of_rivets, salt_cellar, bottled_storm, lead_boots, ballast, night_glass, rangefinder, stick_of_chalk] in relics
      - given: set hp of you to 50; summon polyp; battle
      - choose: done
      - expect:
          [
            weak of enemy = 1,
            vulnerable of enemy = 1,
            brine of enemy = 2,
            mirrors of you = 2,
            block of you = 5,
            strength of you = 3,
          ]
      - expect: [hp of you = 47, frail of you = 2, energy of you = 3 + 2 + 1, count of hand = 5 + 2]

  - name: As cards are played
    steps:
      # A bare fight: no relic, an enemy that does nothing, and a draw pile of Bilge.
      - &fight
        given:
          - remove relics; summon polyp; battle
          - remove [hand, draw, intent of enemy, intents of enemy]; create 20 bilge in draw
          - set maxHp and hp of enemy to 500; set hp of you to 50; set energy of you to 20
      - given: create [pig_iron, blink, guild_oath, blowlamp] in hand; create [plumb_bob, thimble, ear_trumpet, founders_medal, slide_rule, carbon_paper, moray_tooth] in relics; set energy of you to 4
      - do: [play pig_iron, play blink]
      - expect: [hp of enemy = 500 - 19 - 3, block of you = 4 + 2, any blink in hand, poison of enemy = 2]
      - do: [play guild_oath, play blowlamp]
      - expect: [nextEnergy of you = 1, any bilge in hand, poison of enemy = 2]

  - name: Once a fight
    steps:
      - *fight
      - given: create [clout, clout] in hand; create [door_knocker, vinegar, wool_scarf] in relics
      - do: [play clout, play clout]
      - given: as enemy, repeat 2, deal 1 to hero
      - expect: [hp of enemy = 500 - 6 - 5 - 9, nextBlock of you = 8]

  - name: As a turn ends
    steps:
      - *fight
      - given: create [vacuum_flask, empty_pocket] in relics; gain 20 rivets
      - do: end_turn
      - expect: [block of you = 5 + 4, count of hand = 6]

  - name: As cards are drawn, shuffled and exhausted
    steps:
      - *fight
      - given: remove draw; create [spare_boots, climbing_rope, overwound_spring, dustpan, ships_cat, stopped_clock] in relics; create [soot, barnacle] in discard; draw 2
      - expect: [hp of enemy <= 500 - 5 - 4, strength of you = 1, energy of you = 21, any cog in hand]
      - given: exhaust hand
      - expect: block of you = 2

  - name: With the characters' own rules
    steps:
      - *fight
      - given: create blink in hand; create [brass_reflector, funnel, moon_shell, glass_float] in relics; trim the wick; gain 1 oil; create gaff in sea
      - do: play blink
      - given: repeat 2, turn the tide
      - expect: [hp of enemy = 500 - 3, oil of you = 2, block of you = 5 + 2, count of hand = 2]

  - name: Against blows
    steps:
      - *fight
      - given: create [oilskin, sou_wester, lifebuoy] in relics; as enemy, deal 40 to hero, apply 1 weak to hero
      - expect: [hp of you = 38, strength of you = 1]
      - given: set hp of you to 0
      - expect: [hp of you = 25, no lifebuoy in relics]
      - given: set hp of you to 0
      - outcome: lose

  - name: As enemies fall
    steps:
      - *fight
      - given: create [tally_stick, brass_whistle, hot_brick, guild_mortgage] in relics; set gold of you to 50; summon polyp; set hp of last of enemies to 0
      - expect: [block of you = 6, gold of you = 54]
      - given: set hp of enemy to 0
      - expect: [hp of you = 52, gold of you = 58 - 15]

  - name: Between fights
    steps:
      - given: create [tin_mug, pocket_file, guest_book, ration_book, grindstone] in relics; set maxHp of you to 100; set hp of you to 1
      - given: learn sledge
      - given: create tacks in shelf; buy shelf
      - expect: [hp of you = 1 + 3 + 3 + 5, any sledge_plus in deck]
      - given: rest
      - expect: [maxHp of you = 104, count of (deck where no upgrade of it) = 3]

  - name: When taken
    steps:
      - given: set maxHp of you to 100; set hp of you to 50; create [packed_lunch, black_candle, corkscrew, apothecary_chit] in loot; acquire loot
      - expect: [maxHp of you = 100 + 6 - 14, hp of you = 68, count of potions = 2]
      - given: create [sewing_kit, clean_slate] in loot; acquire loot
      - choose: [clout, shutter, glare]
      - expect: [any clout_plus in deck, count of shutter in deck = 3, count of glare in deck = 2]

  - name: Potions that harm
    steps:
      - *fight
      - given: create [flash_powder, lye, bottled_dawn] in potions; gain 5 strength
      - do: [drink flash_powder, drink lye, drink bottled_dawn]
      - given: create [paint_stripper, eel_gall, jar_of_sea] in potions
      - do: [drink paint_stripper, drink eel_gall, drink jar_of_sea]
      - expect: [hp of enemy = 500 - 8 - 12 - 15 - 5, strength of enemy = -3, brine of enemy = 2, high_tide, no potions]

  - name: Potions that help
    steps:
      - *fight
      - given: create [liniment, pitch, grog] in potions
      - do: [drink liniment, drink grog, drink pitch]
      - expect: [block of you = 4 + 9, strength of you = 3, frail of you = 1]
      - given: create [smelling_salts, black_coffee, hot_broth] in potions
      - do: [drink black_coffee, drink hot_broth, drink smelling_salts]
      - choose: done
      - expect: [frail of you = 0, count of hand = 4, hp of you = 62]
      - given: create clout in hand; create [lamp_spirit, quicksilver, brass_polish] in potions
      - do: [drink lamp_spirit, drink quicksilver, drink brass_polish]
      - given: create founders_reserve in potions
      - do: drink founders_reserve
      - do: play clout_plus
      - expect: [hp of enemy = 500 - 2 * (9 + 5), oil of you = 6]
