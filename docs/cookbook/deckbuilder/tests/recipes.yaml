format: 1
scenarios:
  - name: Shield bash deals your block
    steps:
      - given: create shield_bash in hand; gain 7 block
      - do: play shield_bash
      - expect: hp of enemy = 53

  - name: Flurry spends all energy and hits that many times
    steps:
      - given: create flurry in hand
      - do: play flurry
      - expect: [hp of enemy = 45, energy of you = 0]

  - name: Scavenge costs less for each discard, this turn only
    steps:
      - given: discard top 2 of hand; create scavenge in hand; create scavenge in deck
      - do: play scavenge
      - expect: energy of you = 2
      - do: end_turn
      - expect: cost of first of scavenge in deck = 3

  - name: Echo plays the next attack twice, and pays for it once
    steps:
      - given: remove hand; create echo in hand; create 2 jab in hand
      - do: play echo
      - do: play jab
      - expect: [hp of enemy = 52, energy of you = 2]
      - do: play jab
      - expect: hp of enemy = 48

  - name: Echo keeps the X that was paid
    steps:
      - given: create echo in hand; create flurry in hand
      - do: [play echo, play flurry]
      - expect: hp of enemy = 30

  - name: Echo ends with the turn
    steps:
      - given: create echo in hand
      - do: [play echo, end_turn, play jab]
      - expect: hp of enemy = 56

  - name: Foresee discards some and reorders the rest
    steps:
      - given: create [devour, grudge, flurry] in draw; create foresee in hand
      - do: play foresee
      - choose: [grudge, done, flurry, devour]
      - expect: [top of draw is devour, item number 2 of top 2 of draw is flurry, any grudge in discard]

  - name: Grudge grows for the rest of the run
    steps:
      - given: remove [deck, hand, draw]; create grudge in deck; copy deck to hand; set hp of enemy to 13
      - do: [play grudge, end_turn, play grudge]
      - expect: [number of fight = 2, damage of first of hand = 11]

  - name: Devour raises maximum health only on a kill
    steps:
      - given: create 2 devour in hand; set hp of enemy to 15
      - do: play devour
      - expect: maxHp of you = 50
      - do: play devour
      - expect: maxHp of you = 53

  - name: Ghost cloak caps what gets through block
    steps:
      - given: create ghost_cloak in relics; gain 3 block
      - do: end_turn
      - expect: hp of you = 49
