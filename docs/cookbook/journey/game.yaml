# A solitaire with no hand: turn a card, and take what it brings.
format: 1
name: Journey recipes

kinds: [card]
stats:
  birds: { default: 3 }
  food: { default: 3, name: { en: food, es: comida } }
zones:
  pile: { holds: card, seen: none, contents: all, pile: true, name: { en: pile, es: pila } }
  turned: { holds: card }

verbs:
  pay {amount} food:
    text: { en: "Pay {amount} food", es: "Paga {amount} de comida" }
    needs: food >= amount
    does: lower food by amount
  lose a bird:
    text: { en: "Lose a bird", es: "Pierde un ave" }
    does: lower birds by 1

actions:
  turn:
    does: |
      pull from pile into turned as card
      resolve card

checks: if birds = 0, lose

tags:
  meal: { name: { en: meal, es: provisión } }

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
