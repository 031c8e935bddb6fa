# Each begins at the foot of the stair, and calls up its own fight.
format: 1
scenarios:
  - name: A moon jelly splits, and the fight goes on
    steps:
      - given: summon moon_jelly; battle
      - given: set hp of enemy to 0
      - expect: [count of polyp in enemies = 2, count of enemies = 2, count of intent of enemies = 2]

  - name: No more than five enemies fight at once
    steps:
      - given: provoke flock; give battle
      - given: summon wrecker
      - expect: [count of enemies = 5, no wrecker in enemies]

  - name: A wrecker gains strength when a gull falls
    steps:
      - given: provoke shore_party; give battle
      - given: set hp of first of gull in enemies to 0
      - expect: strength of first of wrecker in enemies = salvager of wrecker

  - name: Grandmother Crab changes tactics at half health, once, and then sheds her shell
    steps:
      - given: summon grandmother; battle
      - given: drain (maxHp of enemy - 1) / 2 from enemy
      - expect: stage of enemy = 1
      - given: drain 1 from enemy
      - expect: [stage of enemy = 2, onTurn of first of intent of enemy = 1, shelled of enemy > 0]
      - given: set hp of you to 70
      - do: end_turn
      - given: drain 1 from enemy
      - expect: [shelled of enemy = 0, hp of you = 70, onTurn of first of intent of enemy = 0]

  - name: The Harbourmaster summons limpets, shelters behind them, and takes them with him
    steps:
      - given: summon harbourmaster; battle
      - given: deal 10 to enemy
      - expect: maxHp of enemy - hp of enemy = 10
      - do: end_turn
      - given: deal 10 to enemy
      - expect: [count of limpet in enemies = 2, maxHp of enemy - hp of enemy = 15]
      - given: set hp of enemy to 0
      - expect: no enemies

  - name: Each hit pushes the Spring Tide back, but not below nothing
    steps:
      - given: summon spring_tide; battle
      - given: set strength of enemy to 3; repeat 2, deal 1 to enemy
      - expect: strength of enemy = 1
      - given: repeat 2, deal 1 to enemy
      - expect: strength of enemy = 0

  - name: The Governor punishes a fourth card
    steps:
      - given: summon governor; battle
      - given: remove [hand, relics]; create 4 kindling in hand; set hp of you to 50
      - do: [play kindling, play kindling, play kindling]
      - expect: hp of you = 50
      - do: play kindling
      - expect: hp of you = 50 - governing of enemy

  - name: A moth grows only if you spend all your energy
    steps:
      - given: summon ash_moth; battle
      - do: end_turn
      - expect: strength of enemy = 0
      - given: set energy of you to 0
      - do: end_turn
      - expect: strength of enemy = 1

  - name: A cocoon hatches on its third turn
    steps:
      - given: summon cocoon; battle
      - do: [end_turn, end_turn]
      - expect: enemy is cocoon
      - do: end_turn
      - expect: [count of enemies = 1, enemy is emperor_moth, any intent of enemy]

  - name: The moths leave with their mother
    steps:
      - given: summon moth_mother; battle
      - do: end_turn
      - expect: count of enemies = 3
      - given: set hp of enemy to 0
      - expect: no enemies

  - name: A false light returns half of the first hit of a turn only
    steps:
      - given: summon false_light; battle
      - given: set hp of you to 50; repeat 2, deal 10 to enemy
      - expect: hp of you = 45

  - name: Glass breaks under a heavy blow, and a corposant slips one
    steps:
      - given: summon pane; summon corposant; battle
      - given: deal 20 to enemies
      - expect:
          - maxHp of enemy - hp of enemy = 30
          - maxHp of last of enemies - hp of last of enemies = flickering of corposant
