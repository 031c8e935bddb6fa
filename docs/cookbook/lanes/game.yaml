# Each player has lanes, and each lane is a pile of up to three units.
format: 1
name: Lane recipes
players: 2
uses: [piles]

scopes: [turn]
kinds:
  unit: { is: card, name: { en: unit, es: unidad } }
  lane: { name: { en: lane, es: carril } }
  status: { name: { en: status, es: estado } }
stats:
  damage: { of: unit, name: { en: damage, es: daño } }
  health: { of: unit }
  home: { of: unit, holds: lane, kept: true, name: { en: last lane, es: último carril } }
zones:
  lanes: { of: player, holds: lane, name: { en: row, es: fila } }
  pile: { of: lane, holds: unit, active: true, keeps: true, limit: 3, name: { en: pile, es: pila } }
  statuses: { of: unit, holds: status, active: true, name: { en: status area, es: zona de estados } }
  reserve: { of: player, holds: unit, name: { en: reserve, es: reserva } }
  grave: { of: player, holds: unit, name: { en: grave, es: cementerio } }

values:
  allies:
    is: pile of lanes
    text: { en: "your units", es: "tus unidades" }
  foes:
    is: pile of lanes of opponent
    text: { en: "your opponent’s units", es: "las unidades de tu rival" }

verbs:
  summon {unit} in {lane}:
    text: { en: "Summon {unit}[ in {lane}]", es: "Invoca {unit}[ en {lane}]" }
    needs: { that: pile of lane is not full, reason: That lane is full }
    does: move unit to pile of lane; set home of unit to lane; resolve unit
  hurt {unit} for {amount}:
    text: { en: "Deal {amount} damage to {unit}", es: "Inflige {amount} de daño a {unit}" }
    does: lower health of unit by amount
  finish turn:
    when:
      {
        en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} ends",
        es: "termina {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}",
      }

actions:
  summon:
    with: |
      card in unit in hand
      lane in lanes where pile of it is not full
    does: summon card in lane
  end_turn:
    does: end turn

checks: |
  for each unit in pile of lanes of players where health = 0
    remove statuses of unit; move unit to grave of owner of unit

tags:
  goblin: { name: { en: goblin, es: trasgo } }

flow: |
  as players
    create 2 field in lanes; create goblin_king in reserve
    create unit except goblin_king in draw; create 2 runt in draw; shuffle draw
  repeat 6, as players
    during turn
      draw 1
      repeat forever, offer summon or end_turn
    finish turn

cards:
  - { id: field, kind: lane }
  - { id: runt, kind: unit, tags: goblin, damage: 1, health: 5 }
  - { id: adder, kind: unit, health: 1, effect: target foes; create venom in statuses of target }

  - id: venom
    recipe: 24
    kind: status
    effect: after finish turn by controller of creator of this, hurt holder of this for 1

  - id: goblin_king
    recipe: 25
    kind: unit
    damage: 5
    health: 9
    effect: |
      while in reserve, after summon by you where count of goblin in allies >= 3
        remove bottom 3 of goblin in allies; summon this in first of lanes where pile of it is not full

  - id: gravedigger
    recipe: 26
    kind: unit
    health: 2
    effect: choose 1 of grave as dead; summon dead in home of dead

  - id: cutpurse
    recipe: 27
    kind: unit
    health: 2
    effect: |
      pull from draw of opponent into hand as loot
      from now on, raise damage of loot by 2
