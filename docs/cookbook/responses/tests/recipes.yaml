format: 1
scenarios:
  - name: Toll counters a spell whose controller declines
    steps:
      - given: create spark in hand; create toll in hand of opponent
      - do: [cast spark on player 2, pass, cast toll, pass, pass]
      - choose: no
      - expect: [life of opponent = 20, no stack, mana of you = 3, any spark in discard]

  - name: The spell resolves if its controller pays
    steps:
      - given: create spark in hand; create toll in hand of opponent
      - do: [cast spark on player 2, pass, cast toll, pass, pass]
      - choose: yes
      - expect: [life of opponent = 20, count of stack = 1, mana of you = 1]
      - do: [pass, pass]
      - expect: life of opponent = 17

  - name: A controller who cannot pay is not asked
    steps:
      - given: create spark in hand; create toll in hand of opponent; set mana of you to 2
      - do: [cast spark on player 2, pass, cast toll, pass, pass]
      - expect: [no stack, life of opponent = 20]

  - name: Toll needs a spell to aim at
    steps:
      - given: create toll in hand
      - refuse: cast toll
        because: no target
