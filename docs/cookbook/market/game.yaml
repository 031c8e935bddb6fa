# Players take turns to play cards, beside a shared supply.
format: 1
name: Market recipes
players: [2, 4]
uses: [piles]

scopes: [turn]
stats:
  cost: { of: card, name: { en: cost, es: coste } }
  points: { of: card, name: { en: score, es: puntuación } }
  coins: { of: player }
zones:
  played: { of: player, holds: card, name: { en: play area, es: zona de juego } }
  supply: { holds: card, name: { en: supply, es: suministro } }
  trash: { holds: card }

values:
  belongings:
    is: "[draw, hand, discard, played]"
    text: { en: "all that you own", es: "todas las tuyas" }

verbs:
  gain {amount} coins:
    text:
      {
        en: "Gain {amount, plural, one {# coin} other {# coins}}",
        es: "Gana {amount, plural, one {# moneda} other {# monedas}}",
      }
    does: raise coins of you by amount
  trash {card}:
    text: { en: "Trash {card}", es: "Elimina {card}" }
    does: move card to trash

actions:
  play:
    with: card in action in hand
    plays: card
    does: move card to played; resolve play of card
  end_turn:
    does: end turn

tags:
  shield: { name: { en: shield, es: escudo } }
  action: { name: { en: action, es: acción } }

flow: |
  create card in supply
  as players
    create 10 penny in draw; draw 5
  repeat 10, as players
    during turn, repeat forever, offer play or end_turn
    move [played, hand] to discard; draw 5

cards:
  - { id: penny }
  - { id: palisade, cost: 2, tags: shield }
  - { id: stall, cost: 3, tags: action, effect: gain 2 coins }

  - id: press_gang
    recipe: 9
    cost: 4
    tags: action
    effect: |
      as opponents
        choose up to 1 of shield in hand as shown; reveal shown
        if no shown, choose (count of hand - 3) of hand as extra, discard extra

  - id: refit
    recipe: 10
    cost: 4
    tags: action
    effect: |
      choose 1 of hand as old; trash old
      if any old, choose 1 of supply where cost <= cost of old + 2 as new, move new to discard

  - id: encore
    recipe: 11
    cost: 4
    tags: action
    effect: |
      choose 1 of action in hand as card; move card to played
      repeat 2, resolve card

  - id: allotment
    recipe: 12
    cost: 4
    effect: always, raise points of this by floor(count of belongings / 10)
