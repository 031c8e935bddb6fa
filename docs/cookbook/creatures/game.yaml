# A duel of creatures that resolves by queue. Damage is marked, and the dead leave together.
format: 1
name: Creature recipes
players: 2
uses: [piles]

scopes: [turn]
kinds:
  creature: { is: card, name: { en: creature, es: criatura } }
  trap: { is: card, name: { en: trap, es: trampa } }
stats:
  attack: { of: creature, name: { en: attack, es: ataque } }
  health: { of: creature, name: { en: health, es: { one: salud, gender: f } } }
  wounds: { of: creature }
zones:
  board: { of: player, holds: creature, active: true, keeps: true, limit: 7, name: { en: board, es: tablero } }
  traps: { of: player, holds: trap, active: true, seen: controller }
  grave: { of: player, holds: creature, keeps: true }
  exile: { of: player, holds: card, name: { en: exile, es: exilio } }

keywords:
  guard: { about: Must be attacked first., of: creature }

values:
  creatures:
    is: board of players
    text: { en: "creatures", es: "las criaturas" }

verbs:
  attack {defender as creature} with {attacker as creature}:
    text: { en: "Attack {defender} with {attacker}", es: "Ataca a {defender} con {attacker}" }
    when:
      {
        en: "{actor} {actor, select, you {attack} other {attacks}}[ {defender}] with {attacker}",
        es: "{actor, select, you {atacas} other {{actor} ataca}}[ a {defender}] con {attacker}",
      }
    does: |
      raise wounds of defender by attack of attacker
      raise wounds of attacker by attack of defender
  destroy {creature}:
    text: { en: "Destroy {creature}", es: "Destruye {creature}" }
    when: { en: "{creature} is destroyed", es: "se destruye {creature}" }
    does: move creature to grave of owner of creature; mourn creature
  # "When this dies" is written "after mourn this".
  mourn {creature}:
    text: { en: "Trigger the “when this dies” effects of {creature}", es: "Activa los efectos de muerte de {creature}" }
    when: { en: "{creature} dies", es: "{creature} muere" }
  finish turn:
    when:
      {
        en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} ends",
        es: "termina {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}",
      }

actions:
  play:
    with: card in hand
    plays: card
    does: |
      if card is trap, move card to traps, stop
      if card is creature, move card to board; otherwise move card to limbo
      play card
  attack:
    with: |
      attacker in board
      defender in board of opponent
    needs: defender has guard or no guard in board of opponent
    does: attack defender with attacker
  end_turn:
    does: end turn

checks: destroy creatures where wounds >= health

flow: |
  as players
    create card in draw; shuffle draw; draw 3
  repeat 8, as players
    during turn
      draw 1
      repeat forever, offer play or attack or end_turn
    finish turn

cards:
  - { id: badger, kind: creature, attack: 2, health: 3 }
  - { id: scribe, kind: creature, attack: 1, health: 1, effect: "guard; after mourn this, draw 1" }
  - { id: blessing, effect: "target creatures; from now on, raise attack and health of target by 2" }

  - id: banner_bearer
    recipe: 13
    kind: creature
    attack: 1
    health: 2
    effect: always, raise attack and health of neighbours of this by 1

  - id: hush
    recipe: 14
    effect: target creatures; silence target

  - id: pitfall
    recipe: 15
    kind: trap
    effect: |
      instead of attack by opponent
        move this to discard; move attacker to hand of owner of attacker

  - id: keener
    recipe: 16
    kind: creature
    attack: 1
    health: 4
    effect: after destroy where controller of creature is you, mourn creature

  - id: beguile
    recipe: 18
    effect: |
      target board of opponent; move target to board
      from now on, once before finish turn, if target is in board, move target to board of owner of target

  - id: shrink
    recipe: 19
    effect: target creatures; set attack and health of target to 1

  - id: void_warden
    recipe: 20
    kind: creature
    attack: 2
    health: 4
    effect: instead of destroy, move creature to exile of owner of creature
