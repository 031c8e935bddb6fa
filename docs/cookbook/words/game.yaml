# Tiles are laid in order, and score their points.
format: 1
name: Word recipes
uses: [piles]

kinds:
  relic:
stats:
  points: { of: card }
  total:
zones:
  word: { of: player, holds: card, name: { en: word, es: palabra } }
  relics: { of: player, holds: relic, active: true }

verbs:
  score {amount}:
    text: { en: "Score {amount} points", es: "Anota {amount} puntos" }
    does: raise total by amount

flow: |
  repeat 3, create card in draw
  repeat 3
    draw 7 - count of hand
    choose 1 to 7 of hand as tiles in order; move tiles to word
    score sum of points in word
    move word to discard

cards:
  - { id: b, points: 3 }
  - { id: e, points: 1 }

  - id: stutter
    recipe: 30
    kind: relic
    effect: before score where any word where it is definition of right of it, multiply amount by 2
