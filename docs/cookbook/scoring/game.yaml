# Cards are scored one by one, and charms answer from left to right.
format: 1
name: Scoring recipes
uses: [piles]
order: slot

params: { runLength: 5 }
kinds:
  charm: { name: { en: charm, es: amuleto } }
stats:
  rank: { of: card }
  suit: { of: card }
  growth: { of: charm, name: { en: growth, es: crecimiento } }
  chips:
  mult: { name: { en: multiplier, es: multiplicador } }
  total:
zones:
  charms: { of: player, holds: charm, active: true, limit: 5 }
  scored: { of: player, holds: card, name: { en: played hand, es: { one: mano jugada, gender: f } } }

values:
  scorings of {card}:
    is: 1
    text: { en: "the number of scorings of {card}", es: "el número de veces que puntúan {card}" }
  flush: count of largest group of scored by suit >= runLength
  straight: count of longest run of scored by rank >= runLength

verbs:
  score {card}:
    triggers: now
    does: raise chips by rank of card
  tally hand:
    when: { en: "a hand is tallied", es: "se puntúa una mano" }
    triggers: now

tags:
  face: { name: { en: face card, es: figura } }

phrases:
  en: { param.runLength: the length of a straight or a flush }
  es: { param.runLength: la longitud de una escalera o un color }

flow: |
  create card in draw
  repeat 4
    draw 8 - count of hand
    choose 1 to 5 of hand as cards in order; move cards to scored
    set chips to 0; set mult to 1
    if flush, raise mult by 3
    if straight, raise mult by 2
    for each card in scored, repeat scorings of card, score card
    tally hand
    raise total by chips * mult
    move scored to discard

cards:
  - { id: two, rank: 2, suit: 1 }
  - { id: three, rank: 3, suit: 1 }
  - { id: four, rank: 4, suit: 1 }
  - { id: five, rank: 5, suit: 1 }
  - { id: nine, rank: 9, suit: 2 }
  - { id: king, rank: 10, suit: 2, tags: face }
  - { id: pebble, kind: charm, effect: "after tally hand, raise mult by 4" }
  - { id: prism, kind: charm, effect: "after tally hand, multiply mult by 3" }
  - { id: acorn, kind: charm, effect: "after tally hand, raise growth of this by 1; raise mult by growth of this" }

  - id: cameo
    recipe: 21
    kind: charm
    effect: always, raise scorings of face in scored by 1

  - id: mirror
    recipe: 22
    kind: charm
    effect: always, copy abilities of right of this

  - id: shortcut
    recipe: 23
    kind: charm
    effect: always, set runLength to 4
