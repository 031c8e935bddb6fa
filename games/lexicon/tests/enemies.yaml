# Each kind of trick. Removing an enemy's first intents brings a later one forward.
format: 1
scenarios:
  - name: There are ten enemies and two bosses
    steps:
      - expect: [count of (enemy where rank < 6) = 10, count of (boss where rank = 6) = 2]

  - name: An enemy does what it showed, and its intents come round
    steps:
      - given: remove enemies; create silverfish in enemies; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of you = 28
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [hp of you = 28, block of foe = 4]
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 14, hp of you = 24]
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of you = 22

  - name: A blot takes a place on the rack until it is swapped
    steps:
      - given: remove enemies; create inkling in enemies; remove first of intents of foe; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [count of rack = 7, first of rack is blot]
      - choose: done
      - choose: blot
      - choose: done
      - expect: no blot in [rack, bag, discard]

  - name: A thief takes the best tile left
    steps:
      - given: remove enemies; create magpie in enemies; plan foe
      - given: remove rack; create [c, a, t, z, k] in rack
      - choose: spell cat
      - expect:
          - first of rack is k
          - no ([rack, bag, discard] where it is z)

  - name: A vowel tax costs 1 health a vowel, while it lasts
    steps:
      - given: remove enemies; create collector in enemies; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [tax of you = 2, hp of you = 30]
      - given: remove rack; create [a, r, e, a] in rack; remove [intent of foe, intents of foe]
      - choose: spell area
      - expect: hp of you = 27
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of you = 26
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of you = 26

  - name: A word that ends the duel pays no tax
    steps:
      - given: remove rack; create [a, r, e, a] in rack; set tax of you to 1; set hp of [you, foe] to 1
      - choose: spell area
      - expect: [no enemies, hp of you = 11]

  - name: Smudged tiles are worth nothing
    steps:
      - given: remove enemies; create bookworm in enemies; plan foe
      - given: remove rack; create [c, a, t, z] in rack
      - choose: spell cat
      - expect: [first of rack is z, value of first of rack = 0, lowest value in deck = 1]

  - name: An enemy heals
    steps:
      - given: remove enemies; create bookworm in enemies; remove first of intents of foe; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: hp of foe = maxHp of foe - 2

  - name: A scattered rack is discarded
    steps:
      - given: remove enemies; create draught in enemies; plan foe
      - given: remove rack; create [c, a, t, z, z] in rack
      - choose: spell cat
      - expect: [count of discard = 5, count of rack = 7]

  - name: Weakness takes a quarter off your words
    steps:
      - given: remove enemies; create draught in enemies; remove first of intents of foe; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - given: remove rack; create [q, u, i, z] in rack
      - choose: spell quiz
      - expect: [hp of foe = maxHp of foe - 24, weakness of you = 1]

  - name: A pedant takes 3 off a word of under five tiles
    steps:
      - given: remove enemies; create pedant in enemies; plan foe
      - given: remove rack; create [r, a, i, n] in rack
      - choose: spell rain
      - expect: hp of foe = maxHp of foe - 3
      - given: remove rack; create [t, r, a, i, n] in rack
      - choose: spell train
      - expect: hp of foe = maxHp of foe - 13

  - name: Strength adds to an enemy's attacks
    steps:
      - given: remove enemies; create gargoyle in enemies; repeat 2, remove first of intents of foe; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [strength of foe = 2, hp of you = 27]

  - name: You bleed as your turn starts
    steps:
      - given: remove enemies; create tome in enemies; plan foe
      - given: remove rack; create [c, a, t] in rack
      - choose: spell cat
      - expect: [hp of you = 27, bleeding of you = 2]
