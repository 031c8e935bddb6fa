format: 1
id: skirmish
name: { en: Skirmish, es: Escaramuza }
tagline:
  en: Three foes. Ten cards. Make every one count.
  es: Tres rivales. Diez cartas. Que ninguna sobre.
languages: [en, es]
players: 1
uses: [combat, tutorial.yaml]

sheets:
  - cards.csv
  - { file: enemies.yaml, kind: enemy }

params: { maxHp: 50, energy: 3, handSize: 5, handLimit: 8, heal: 10 }
streams: [loot]

flow: |
  begin run
  for each foe in [blob, knight, guardian]
    fight foe
    if foe is guardian, win
    choose up to 1 of random 3 of reward using loot as prize
    create prize in deck
    restore heal to you

prompts:
  prize: { en: Add a card to your deck, es: Añade una carta a tu mazo }

# How good a position is, for the bots.
score: |
  let danger = 100 + 20 * number of turn + sum of hp + block / 4 in enemies
  let means = 3 * energy of you + count of hand + block of you / 2
  200 * number of fight + 3 * hp of you + count of deck + (if sum of hp in enemies > 0 then means - danger otherwise 0)

measures:
  damage: { is: total amount of deal by you this fight, per: turn }
  block: { is: total amount of gain block by you this fight, per: turn }
  turns to beat the first enemy: { is: number of turn, range: [2, 4] }

balance:
  enemies: { turns: [2, 8] }
  budget:
    cost: cost
    verbs: { deal: 6, gain block: 5, draw: 2, gain energy: 1 }

help:
  en: |
    Win three fights in a row. If your health falls to 0, you lose.

    Each turn you draw cards and your energy refills. Play any cards that you can pay for, then end your turn.

    The icon above the enemy shows what it will do next. Block soaks damage, but only until your next turn.

    After a fight you may add one of three cards to your deck, and then you heal a little.
  es: |
    Gana tres combates seguidos. Si tu salud llega a 0, pierdes.

    En cada turno robas cartas y recuperas tu energía. Juega las cartas que puedas pagar y termina el turno.

    El icono sobre el enemigo muestra lo que hará después. El bloqueo absorbe daño, pero solo hasta tu siguiente turno.

    Tras un combate puedes añadir una de tres cartas a tu mazo, y luego recuperas algo de salud.

credits:
  en: |
    The rules follow the deckbuilder demo of the GameGenres site.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    Las reglas siguen la demo de construcción de mazos del sitio GameGenres.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

# The modules place the zones and the stats. This adds what is Skirmish's own.
table:
  theme:
    backdrop: landscape
    sky: "#141230"
    horizon: "#d9683f"
    ground: "#231a2b"
    accent: "#f2c66d"
    emblem: crossed-swords
    scenery: [pine-tree, dead-wood, stone-tower, pine-tree]
  scopes:
    fight: { total: 3 }
  tags:
    reward: { frame: gold }
  summary: { cause: [enemies], zones: [deck] }
  results:
    - { label: { en: Final deck size, es: Tamaño final del mazo }, zone: deck, when: won }
    - { label: { en: Health left, es: Salud restante }, stat: hp, when: won }
    - { label: { en: Fell in fight, es: Caíste en el combate }, scope: fight, when: lost }
    - { label: { en: Turns, es: Turnos }, scope: turn }
