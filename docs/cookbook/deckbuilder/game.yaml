# A fight against one enemy, on the library's combat.
format: 1
name: Deckbuilder recipes
uses: [combat]

kinds:
  relic:
stats:
  damage: { of: card, kept: true, name: { en: damage, es: daño } }
zones:
  relics: { of: player, holds: relic, active: true }

tags:
  attack: { name: { en: attack, es: ataque } }

flow: |
  begin run
  repeat 2, fight dummy
  win

cards:
  - { id: dummy, kind: enemy, hp: 60, intents: [deal 9 to hero] }
  - { id: jab, cost: 1, starter: 6, tags: attack, effect: deal 4 to enemy }

  - id: shield_bash
    recipe: 1
    cost: 1
    tags: attack
    effect: deal block of you to enemy

  - id: flurry
    recipe: 2
    tags: attack
    effect: |
      announce x = energy of you; costs spend x energy
      repeat x, deal 5 to enemy

  - id: scavenge
    recipe: 3
    cost: 3
    tags: attack
    effect: |
      always, lower cost of this by times discard by you this turn
      deal 12 to enemy

  - id: echo
    recipe: 4
    effect: until end of turn, once after play attack by you, resolve play of card

  - id: foresee
    recipe: 5
    effect: |
      let seen = top 3 of draw
      choose any number of seen as unwanted; discard unwanted
      choose 3 of seen except unwanted as rest in order; move rest to draw

  - id: grudge
    recipe: 6
    cost: 1
    damage: 5
    tags: attack
    effect: |
      deal damage of this to enemy
      raise damage of [this, original of this] by 3

  - id: devour
    recipe: 7
    cost: 1
    tags: attack
    effect: |
      deal 10 to enemy
      if hp of enemy = 0, raise maxHp and hp of you by 3

  - id: ghost_cloak
    recipe: 8
    kind: relic
    effect: before drain from you, cap amount at 1
