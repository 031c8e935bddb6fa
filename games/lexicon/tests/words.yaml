# Spelling, swapping and the bag. The first enemy opens with an attack.
format: 1
scenarios:
  - name: A run starts with 30 health, 30 tiles, 12 vowels and no rare letter
    steps:
      - expect: [hp of you = 30, count of deck = 30, count of vowel in deck = 12, highest value in deck < 5]
      - expect: [count of rack = 7, count of bag = 23]

  - name: So does a Spanish run
    params: { words: spanish }
    steps:
      - expect: [count of deck = 30, count of vowel in deck = 12, highest value in deck < 5]

  - name: The whole English bag
    params: { wholeBag: true }
    steps:
      - expect: [count of deck = 98, count of vowel in deck = 42, sum of value in deck = 187]

  - name: The whole Spanish bag
    params: { wholeBag: true, words: spanish }
    steps:
      - expect: [count of deck = 98, count of vowel in deck = 44, sum of value in deck = 192]
      - expect: [count of (deck where it is k or it is w or it is q) = 0, count of doubled in deck = 2]

  - name: 3 tiles add 1
    steps:
      - given: remove rack; create [s, t, a, i, n, e, r] in rack
      - choose: spell rat
      - expect: hp of foe = maxHp of foe - 4

  - name: 4 tiles add 2
    steps:
      - given: remove rack; create [s, t, a, i, n, e, r] in rack
      - choose: spell rate
      - expect: hp of foe = maxHp of foe - 6

  - name: 5 tiles add 5
    steps:
      - given: remove rack; create [s, t, a, i, n, e, r] in rack
      - choose: spell train
      - expect: hp of foe = maxHp of foe - 10

  - name: 6 tiles add 8
    steps:
      - given: remove rack; create [s, t, a, i, n, e, r] in rack
      - choose: spell retain
      - expect: hp of foe = maxHp of foe - 14

  - name: 7 tiles add 11
    steps:
      - given: remove rack; create [s, t, a, i, n, e, r] in rack
      - choose: spell retains
      - expect: hp of foe = maxHp of foe - 18

  - name: Each tile adds its value
    steps:
      - given: remove rack; create [q, u, i, z] in rack
      - choose: spell quiz
      - expect: hp of foe = maxHp of foe - 24

  - name: Played tiles are discarded, the rest stay, and the rack refills
    steps:
      - given: remove rack; create [c, a, t, z, x] in rack
      - choose: spell cat
      - expect: [count of discard = 3, count of rack = 7, first of rack is z, item number 2 of rack is x]

  - name: A word that is unlisted, too short or not on the rack is refused at no cost
    steps:
      - given: remove rack; create [c, a, t, z] in rack
      - refuse: choose spell zact
      - refuse: choose spell at
      - refuse: choose spell tact
      - expect: [hp of you = 30, count of rack = 4, number of turn = 1]

  - name: A swap takes any tiles, and the turn
    steps:
      - given: remove rack; create [z, x, j] in rack
      - choose: done
      - refuse: choose done
      - choose: z
      - choose: j
      - choose: done
      - expect:
          - count of discard = 2
          - first of rack is x
          - count of rack = 7
          - hp of foe = maxHp of foe
          - hp of you < 30

  - name: An empty bag takes back the discards
    steps:
      - given: remove rack; create [c, a, t] in rack; remove bag; create 10 z in discard
      - choose: spell cat
      - expect: [count of rack = 7, count of bag = 6, no discard]

  - name: Strength, then weakness, then block
    steps:
      - given: remove rack; create [c, a, t] in rack; set strength of you to 3; set weakness of you to 1; set block of foe to 2
      - choose: spell cat
      - expect: [hp of foe = maxHp of foe - 4, weakness of you = 0, strength of you = 3]

  - name: Spanish ignores accents
    params: { words: spanish }
    steps:
      - given: remove rack; create [a, r, b, o, l] in rack
      - choose: spell arbol
      - expect: hp of foe = maxHp of foe - 12

  - name: Spanish ignores the diaeresis
    params: { words: spanish }
    steps:
      - given: remove rack; create [a, g, u, e, r, o] in rack
      - choose: spell aguero
      - expect: hp of foe = maxHp of foe - 15

  - name: Ñ is its own letter
    params: { words: spanish }
    steps:
      - given: remove rack; create [n, i, n, o] in rack
      - refuse: choose spell niño
      - given: remove rack; create [n, i, enye, o] in rack
      - choose: spell niño
      - expect: hp of foe = maxHp of foe - 13

  - name: CH is one tile, which two cannot make
    params: { words: spanish }
    steps:
      - given: remove rack; create [o, c, h, o] in rack
      - refuse: choose spell ocho
      - given: remove rack; create [o, ch, o] in rack
      - choose: spell ocho
      - expect: hp of foe = maxHp of foe - 8

  - name: LL is one tile, which two cannot make
    params: { words: spanish }
    steps:
      - given: remove rack; create [e, l, l, a] in rack
      - refuse: choose spell ella
      - given: remove rack; create [e, ll, a] in rack
      - choose: spell ella
      - expect: hp of foe = maxHp of foe - 11

  - name: RR is one tile, which two cannot make
    params: { words: spanish }
    steps:
      - given: remove rack; create [p, e, r, r, o] in rack
      - refuse: choose spell perro
      - given: remove rack; create [p, e, rr, o] in rack
      - choose: spell perro
      - expect: hp of foe = maxHp of foe - 15

  - name: An English word is not a Spanish one
    params: { words: spanish }
    steps:
      - given: remove rack; create [t, h, e] in rack
      - refuse: choose spell the
