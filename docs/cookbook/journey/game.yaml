# A solitaire with no hand: turn a card, and take what it brings.
format: 1
name: Journey recipes

kinds: [card]
stats:
  birds: { default: 3 }
  food: { default: 3 }
zones:
  pile: { holds: card, seen: none, contents: all, pile: true }
  turned: { holds: card }

verbs:
  pay {amount} food:
    needs: food >= amount
    does: lower food by amount
  lose a bird:
    does: lower birds by 1

actions:
  turn:
    does: |
      pull from pile into turned as card
      resolve card

checks: if birds = 0, lose

flow: |
  create card in pile; create 2 berries in pile; shuffle pile
  while any pile, offer turn
  win

cards:
  - { id: berries, tags: meal, effect: raise food by 1 }

  - id: locusts
    recipe: 28
    effect: remove meal in pile

  - id: squall
    recipe: 29
    effect: try pay 2 food, otherwise lose a bird
