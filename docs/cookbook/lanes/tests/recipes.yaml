format: 1
scenarios:
  - name: Two venoms hurt apart, after their caster's turn, even once the caster is dead
    steps:
      - given: |
          create runt in pile of first of lanes of opponent
          remove hand; create 2 adder in hand; summon hand in first of lanes
          set health of allies to 0; settle
      - expect: [no allies, count of statuses of first of foes = 2]
      - do: end_turn
      - expect: health of first of foes = 3
      - do: end_turn
      - expect: health of first of foes = 3

  - name: Three goblins bring their king
    steps:
      - given: remove hand; create 2 runt in pile of first of lanes; create runt in hand
      - do: summon runt on field 2
      - expect: [count of allies = 1, first of allies is goblin_king, no reserve]

  - name: Gravedigger returns a unit to the lane that it died in
    steps:
      - given: |
          remove hand; create runt in hand as runt; summon runt in last of lanes
          hurt runt for 5; settle; create gravedigger in hand
      - do: summon gravedigger on field 1
      - expect: [first of pile of last of lanes is runt, health of first of pile of last of lanes = 5]

  - name: It stays dead if that lane is full
    steps:
      - given: |
          remove hand; create cutpurse in grave as dead; set home of dead to last of lanes
          create 3 adder in pile of last of lanes; create gravedigger in hand
      - do: summon gravedigger on field 1
      - expect: any cutpurse in grave

  - name: Cutpurse's loot is stronger in hand and in play
    steps:
      - given: remove hand; create runt in draw of opponent; create cutpurse in hand
      - do: summon cutpurse on field 1
      - expect: damage of first of hand = 3
      - do: summon runt on field 1
      - expect: damage of last of allies = 3
