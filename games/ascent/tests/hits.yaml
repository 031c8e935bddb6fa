# The formulas of a hit and of block, and when ailments act and wear off.
format: 1
scenarios:
  - name: 6 with 3 strength against vulnerable is 13
    steps:
      # A bare fight: no relic, an enemy that does nothing, and a draw pile of Bilge.
      - &fight
        given:
          - remove relics; summon polyp; battle
          - remove [hand, draw, intent of enemy, intents of enemy]; create 20 bilge in draw
          - set maxHp and hp of enemy to 500; set hp of you to 50; set energy of you to 20
      - given: create clout in hand; set strength of you to 3; set vulnerable of enemy to 1
      - do: play clout
      - expect: hp of enemy = 500 - 13

  - name: 9, weak, against vulnerable is 10, rounded once
    steps:
      - *fight
      - given: create clout_plus in hand; set weak of you to 1; set vulnerable of enemy to 1
      - do: play clout_plus
      - expect: hp of enemy = 500 - 10

  - name: 5 three times with 2 strength, against vulnerable and 12 block, takes 18 health
    steps:
      - *fight
      - given: set strength of you to 2; set vulnerable of enemy to 1; set block of enemy to 12; repeat 3, deal 5 to enemy
      - expect: [hp of enemy = 500 - 18, block of enemy = 0]

  - name: 6 with -8 strength is 0
    steps:
      - *fight
      - given: create clout in hand; sap 8 strength from you
      - do: play clout
      - expect: [hp of enemy = 500, strength of you = -8]

  - name: An enemy's hit follows the same formula
    steps:
      - *fight
      - given: set strength of enemy to 3; set weak of enemy to 1; set vulnerable of you to 1; as enemy, deal 6 to hero
      - expect: hp of you = 50 - 10

  - name: Block from a card is 5 with 2 dexterity, frail, rounded down to 5
    steps:
      - *fight
      - given: create shutter in hand; gain 2 dexterity; apply 1 frail to you
      - do: play shutter
      - expect: block of you = 5

  - name: Fixed damage, and block from a power, are changed by nothing
    steps:
      - *fight
      - given: gain 5 strength; gain 5 dexterity; set vulnerable of enemy to 1; set block of enemy to 2; hurt enemy for 6
      - given: create salt_crust in powers; discard top of draw
      - expect: [hp of enemy = 500 - 4, block of you = 3]

  - name: What the hero applies drops at the end of that round
    steps:
      - *fight
      - given: apply 2 weak to enemy; apply 1 vulnerable to enemy; apply 1 frail to you
      - do: end_turn
      - expect: [weak of enemy = 1, vulnerable of enemy = 0, frail of you = 0]

  - name: What an enemy applies does not drop in that round, and only that ailment is spared
    steps:
      - *fight
      - given: apply 2 frail to you; from now on, once after activate, as enemy, apply 1 weak to hero, apply 1 vulnerable to hero
      - do: end_turn
      - expect: [weak of you = 1, vulnerable of you = 1, frail of you = 1]
      - do: end_turn
      - expect: [weak of you = 0, vulnerable of you = 0, frail of you = 0]

  - name: Poison ignores block at the start of its victim's turn, and drops by 1
    steps:
      - *fight
      - given: apply 4 poison to enemy; apply 3 poison to you; set block of enemy to 9; gain 9 rivets; gain 9 block
      - expect: hp of enemy = 500
      - do: end_turn
      - expect: [hp of enemy = 500 - 4, poison of enemy = 3, hp of you = 50 - 3, poison of you = 2, block of you = 9]

  - name: An enemy that poison kills does not act, and the fight goes on
    steps:
      - *fight
      - given: summon polyp; apply 99 poison to last of enemies
      - do: end_turn
      - expect: [count of enemies = 1, hp of you = 50]

  - name: An aimed card hits only its target, and a sweep hits all
    steps:
      - *fight
      - given: create [clout, sweeping_beam] in hand; summon polyp; set hp of enemies to 500
      - do: play clout on polyp 2
      - expect: [hp of enemy = 500, hp of last of enemies = 500 - 6]
      - do: play sweeping_beam
      - expect: [hp of enemy = 500 - 5, hp of last of enemies = 500 - 11]

  - name: Nothing of a fight outlasts it
    steps:
      - *fight
      - given: gain 3 strength; apply 2 weak to you; gain 4 oil; gain 2 spikes; store 2 energy; create surf in powers; create gaff in sea; create gaff in exhausted
      - given: set hp of enemy to 0
      - expect:
          [
            no enemies,
            "no [powers, sea, exhausted, draw]",
            strength of you + weak of you + oil of you + spikes of you + nextEnergy of you = 0,
          ]
