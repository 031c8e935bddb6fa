# A run meets one enemy of each rank, in order. Their intents come round in a cycle.
- id: silverfish
  name: { en: Silverfish, es: Lepisma }
  icon: earwig
  color: "#b9c6d8"
  rank: 1
  hp: 44
  intents: [deal 2 to hero, gain 4 block, deal 4 to hero]

- id: inkling
  name: { en: Inkling, es: Tintajo }
  icon: ink-swirl
  color: "#8c7df0"
  rank: 1
  hp: 46
  intents: [deal 3 to hero, spill 1 ink, deal 3 to hero]

- id: magpie
  name: { en: Magpie, es: Urraca }
  icon: raven
  color: "#7fb4e6"
  rank: 2
  hp: 52
  intents: [steal a tile; deal 2 to hero, deal 4 to hero]

- id: collector
  name: { en: Vowel Collector, es: Cobravocales }
  icon: cowled
  color: "#e6c15a"
  rank: 2
  hp: 53
  intents: [tax vowels for 2, deal 2 to hero, deal 3 to hero]

- id: bookworm
  name: { en: Bookworm, es: Carcoma }
  icon: leeching-worm
  color: "#9bd16b"
  rank: 3
  hp: 48
  intents: [smudge the rack; deal 2 to hero, deal 4 to hero; restore 4 health]

- id: draught
  name: { en: Cold Draught, es: Ráfaga Fría }
  icon: book-storm
  color: "#9fe3ea"
  rank: 3
  hp: 52
  intents: [scatter the rack; deal 2 to hero, weaken hero for 2, deal 6 to hero]

- id: pedant
  name: { en: Pedant, es: Pedante }
  icon: owl
  color: "#d9a877"
  rank: 4
  hp: 57
  pedantry: 5
  intents: [deal 3 to hero, gain 1 strength; gain 4 block, deal 4 to hero]

- id: tome
  name: { en: Hungry Tome, es: Tomo Voraz }
  icon: evil-book
  color: "#e2685a"
  rank: 4
  hp: 62
  intents: [inflict 3 bleeding on hero, steal a tile; deal 2 to hero, deal 4 to hero]

- id: gargoyle
  name: { en: Bookend, es: Sujetalibros }
  icon: gargoyle
  color: "#a9b2a4"
  rank: 5
  hp: 57
  intents: [gain 8 block, deal 7 to hero, gain 2 strength; deal 1 to hero]

- id: ghostwriter
  name: { en: Ghostwriter, es: Escriba Fantasma }
  icon: floating-ghost
  color: "#c9f0df"
  rank: 5
  hp: 56
  intents: [weaken hero for 2; deal 2 to hero, tax vowels for 1; deal 2 to hero, deal 5 to hero]

- id: redactor
  name: { en: The Redactor, es: El Censor }
  icon: executioner-hood
  color: "#f05a4f"
  tags: boss
  rank: 6
  hp: 76
  intents:
    - spill 2 ink; deal 3 to hero
    - steal a tile; deal 5 to hero
    - gain 2 strength; smudge the rack
    - deal 7 to hero

- id: sphinx
  name: { en: The Sphinx, es: La Esfinge }
  icon: greek-sphinx
  color: "#f3cf6b"
  tags: boss
  rank: 6
  hp: 66
  pedantry: 5
  intents:
    - tax vowels for 2; deal 2 to hero
    - gain 8 block; gain 1 strength
    - scatter the rack; deal 4 to hero
    - repeat 2, deal 4 to hero
