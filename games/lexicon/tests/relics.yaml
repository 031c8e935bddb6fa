# Each relic ignores one word, and rewards the next.
format: 1
scenarios:
  - name: Mirror adds 5 for a doubled letter
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create mirror in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [t, o, t] in rack
      - choose: spell tot
      - expect: hp of foe = maxHp of foe - 4
      - given: remove rack; create [t, o, o] in rack
      - choose: spell too
      - expect: hp of foe = maxHp of foe - 13

  - name: Mirror counts a blank that doubles a letter
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create mirror in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [t, o, blank] in rack
      - choose: spell too
      - expect: hp of foe = maxHp of foe - 14

  - name: Mirror counts LL
    params: { words: spanish }
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create mirror in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [o, ch, o] in rack
      - choose: spell ocho
      - expect: hp of foe = maxHp of foe - 8
      - given: remove rack; create [e, ll, a] in rack
      - choose: spell ella
      - expect: hp of foe = maxHp of foe - 24

  - name: Ouroboros adds 8 for the same letter at both ends
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create ouroboros in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [t, o, t] in rack
      - choose: spell tot
      - expect: hp of foe = maxHp of foe - 18

  - name: Long ruler makes room for 8 tiles, which add 14
    steps:
      - given: remove rack; create [c, a, t] in rack; create ruler in relics
      - choose: spell cat
      - expect: count of rack = 8
      - given: remove rack; create [s, t, r, a, i, n, e, r] in rack; set block of foe to 0
      - choose: spell strainer
      - expect: hp of foe = maxHp of foe - 28

  - name: Primer blocks for a short word
    steps:
      - given: remove enemies; create silverfish in enemies; plan foe
      - given: create primer in relics; move intent of foe to bottom of intents of foe; remove top 2 of intents of foe; plan foe
      - given: remove rack; create [t, r, a, i, n] in rack
      - choose: spell train
      - expect: hp of you = 28
      - given: remove rack; create [r, a, i, n] in rack
      - choose: spell rain
      - expect: hp of you = 28

  - name: Lyre adds 4 for three vowels
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create lyre in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [r, a, i, n] in rack
      - choose: spell rain
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [a, r, e, a] in rack
      - choose: spell area
      - expect: hp of foe = maxHp of foe - 16

  - name: Anvil adds 4 for a single vowel
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create anvil in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [r, a, i, n] in rack
      - choose: spell rain
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 16

  - name: Prism adds 2 for no repeated letter
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create prism in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [t, o, t] in rack
      - choose: spell tot
      - expect: hp of foe = maxHp of foe - 4
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 12

  - name: Bell heals for a first vowel
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create bell in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 6, hp of you = 20]
      - given: remove rack; create [a, c, t] in rack
      - choose: spell act
      - expect: [hp of foe = maxHp of foe - 12, hp of you = 22]

  - name: Wax seal blocks for a last vowel
    steps:
      - given: remove enemies; create silverfish in enemies; plan foe
      - given: create seal in relics; move intent of foe to bottom of intents of foe; remove top 2 of intents of foe; plan foe
      - given: remove rack; create [e, a, t] in rack
      - choose: spell eat
      - expect: hp of you = 28
      - given: remove rack; create [t, e, a] in rack
      - choose: spell tea
      - expect: hp of you = 28

  - name: Lens adds 4 for a tile worth 4
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create lens in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [h, a, t] in rack
      - choose: spell hat
      - expect: hp of foe = maxHp of foe - 17

  - name: Ladder gives strength for a longer word
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create ladder in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 6, strength of you = 0]
      - given: remove rack; create [r, a, i, n] in rack
      - choose: spell rain
      - expect: [hp of foe = maxHp of foe - 13, strength of you = 1]

  - name: Pendulum adds 4 when vowels and consonants alternate
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create pendulum in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [a, c, t] in rack
      - choose: spell act
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 16

  - name: Chain doubles a word that starts as the last one ended
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create chain in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 6
      - given: remove rack; create [t, e, a] in rack
      - choose: spell tea
      - expect: hp of foe = maxHp of foe - 14

  - name: Red pen causes bleeding for six tiles
    steps:
      - given: remove enemies; create gargoyle in enemies; plan foe
      - given: create pen in relics; remove [intent of foe, intents of foe]; set hp of you to 20
      - given: remove rack; create [t, r, a, i, n] in rack
      - choose: spell train
      - expect: [hp of foe = maxHp of foe - 10, bleeding of foe = 0]
      - given: remove rack; create [r, e, t, a, i, n] in rack
      - choose: spell retain
      - expect: [hp of foe = maxHp of foe - 28, bleeding of foe = 3]
