# A duel that resolves by stack: a spell waits there until both players have passed.
format: 1
name: Response recipes
players: 2
uses: [piles]
resolution: stack

scopes: [turn]
stats:
  life: { of: player, default: 20 }
  mana: { of: player }
  cost: { of: card }
  passes:
zones:
  stack: { holds: play, name: { en: stack, es: pila } }

verbs:
  pay {amount} mana:
    text: { en: "Pay {amount} mana", es: "Paga {amount} de maná" }
    needs: { that: mana of you >= amount, reason: Not enough mana }
    does: lower mana of you by amount
  burn {player} for {amount}:
    text: { en: "Deal {amount} damage to {player}", es: "Inflige {amount} de daño a {player}" }
    does: lower life of player by amount
  finish {spell as play}:
    show: silent
    does: remove spell; move card of spell to discard of controller of spell
  counter {spell as play} unless {price as cost}:
    text:
      {
        en: "Counter {spell} unless its controller pays the cost {price}",
        es: "Contrarresta {spell} salvo que su controlador pague el coste {price}",
      }
    does: as controller of spell, may pay price, otherwise finish spell

actions:
  cast:
    with: card in hand
    plays: card
    cost: pay cost of card mana
    does: move card to limbo; move play of card to stack; set passes to 0
  pass:
    does: raise passes by 1

checks: as players where life = 0, lose

flow: |
  as players
    create 6 spark in draw; create 4 toll in draw; shuffle draw; draw 3
  repeat 10, as players, during turn
    set mana of players to 4; draw 1
    repeat forever
      set passes to 0
      let holder = you
      while passes < 2
        as holder, offer cast or pass
        if passes > 0, set holder to next of holder
      if no stack, end turn
      let spell = top of stack
      resolve spell; finish spell

cards:
  - { id: spark, cost: 1, effect: target players; burn target for 3 }

  - id: toll
    recipe: 17
    cost: 1
    effect: target stack; counter target unless pay 2 mana
