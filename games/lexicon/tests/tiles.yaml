# Special tiles, and what an extra draw does.
format: 1
scenarios:
  - name: A blank is any letter, and is worth nothing
    steps:
      - given: remove rack; create [c, blank, t] in rack
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 5, any blank in discard]

  - name: A blank can be a Spanish RR
    params: { words: spanish }
    steps:
      - given: remove rack; create [p, e, blank, o] in rack
      - choose: spell perro
      - expect: hp of foe = maxHp of foe - 7

  - name: Gilded D doubles the word, before strength
    steps:
      - given: remove rack; create [gilded_d, o, g] in rack; set strength of you to 1
      - choose: spell dog
      - expect: hp of foe = maxHp of foe - 13

  - name: Iron N and Iron O block
    steps:
      - given: remove enemies; create gargoyle in enemies; remove first of intents of foe; plan foe
      - given: remove rack; create [iron_n, iron_o, t] in rack; set hp of you to 20; set strength of foe to 2
      - choose: spell not
      - expect: [hp of you = 18, block of you = 0]

  - name: Thorny R and Thorny I cause bleeding, which passes block and fades
    steps:
      - given: remove rack; create [thorny_r, thorny_i, b] in rack; set block of foe to 20
      - choose: spell rib
      - expect: [hp of foe = maxHp of foe - 6, bleeding of foe = 5]

  - name: Bleeding can end a duel before the enemy acts
    steps:
      - given: remove rack; create [thorny_r, a, t] in rack; set hp of foe to 6; set hp of you to 1
      - choose: spell rat
      - expect: [no enemies, hp of you = 11]

  - name: Mending A heals
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: remove rack; create [c, mending_a, t] in rack; set hp of you to 20
      - choose: spell cat
      - expect: hp of you = 22

  - name: Bold T gives strength, to its own word too
    steps:
      - given: remove rack; create [c, a, bold_t] in rack
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 8, strength of you = 2]

  - name: Hushed S weakens the enemy
    steps:
      - given: remove enemies; create gargoyle in enemies; remove first of intents of foe; plan foe
      - given: remove rack; create [hushed_s, a, t] in rack
      - choose: spell sat
      - expect: [hp of you = 25, weakness of foe = 1]

  - name: Flowing G draws and plays again, once a turn
    steps:
      - given: remove rack; create [d, o, flowing_g] in rack
      - choose: spell dog
      - expect: [count of rack = 5, hp of you = 30]
      - given: remove rack; create [d, o, flowing_g] in rack
      - choose: spell dog
      - expect: [hp of foe = maxHp of foe - 12, hp of you < 30, number of turn = 2]

  - name: A draw stops at a full rack
    steps:
      - given: remove rack; create [d, o, flowing_g, z, z, z, z] in rack
      - choose: spell dog
      - expect: [count of rack = 7, count of bag = 20, count of discard = 3]

  - name: With the option, a draw on a full rack asks for a discard
    params: { extraDraw: discards }
    steps:
      - given: remove rack; create [d, o, flowing_g, z, z, z, z] in rack
      - choose: spell dog
      - choose: z
      - choose: z
      - expect: [count of rack = 7, count of bag = 18, count of (discard where it is z) = 2]
