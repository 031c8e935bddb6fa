- id: blob
  name: { en: Blob, es: Mancha }
  icon: slime
  color: "#6fcf57"
  hp: 24
  intents:
    - deal 6 to hero
    - deal 6 to hero
    - gain 6 block

- id: knight
  name: { en: Knight, es: Caballero }
  icon: mounted-knight
  color: "#a9b8e8"
  hp: 36
  intents:
    - deal 10 to hero
    - gain 10 block
    - repeat 2, deal 7 to hero

- id: guardian
  name: { en: Guardian, es: Guardián }
  icon: rock-golem
  color: "#f0784a"
  hp: 52
  intents:
    - gain 12 block
    - deal 16 to hero
    - repeat 3, deal 6 to hero
