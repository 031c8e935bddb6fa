# One hero against enemies that show their intents. Cards cost energy, and block soaks damage.
format: 1
uses: [piles, turns, fighters]

params: { energy: 3 }

phrases:
  en: { param.energy: the energy of each turn }
  es: { param.energy: la energía de cada turno }

scopes:
  fight: { name: { en: fight, es: { one: combate, gender: m } } }

stats:
  energy:
    name: { en: energy, es: { one: energía, gender: f } }
    about: { en: Pays for cards. It refills each turn., es: Paga las cartas. Se repone cada turno. }
    of: player
    icon: power-lightning
    color: "#f5a623"
  cost:
    name: { en: cost, es: { one: coste, gender: m } }
    of: card
  starter:
    name: { en: starting copies, es: { one: copias iniciales, gender: f } }
    of: card

zones:
  deck:
    name: { en: deck, es: { one: mazo, gender: m } }
    icon: stack
    of: player
    holds: card

values:
  enemy:
    is: first of enemies
    text: { en: the enemy, es: el enemigo }

verbs:
  deal {amount} to {victim as fighter}:
    text:
      en: "Deal {amount} damage[ to {victim, select, you {yourself} other {{victim}}}]"
      es: "{victim, select, you {Recibe {amount} de daño} other {Inflige {amount} de daño[ a {victim}]}}"
    when:
      en: "{actor, select, anyone {{victim} {victim, select, you {are} other {is}} dealt {amount} damage} other {{actor} {actor, select, you {deal} other {deals}} {amount} damage[ to {victim}]}}"
      es: "{actor, select, anyone {{victim, select, you {recibes} other {{victim} recibe}} {amount} de daño} other {{actor, select, you {infliges} other {{actor} inflige}} {amount} de daño[ a {victim}]}}"
    log:
      en: "{actor, select, you {You deal {amount} damage to {victim, select, you {yourself} other {{victim}}}} other {{actor} deals {amount} damage to {victim}}}"
      es: "{victim, select, you {{actor, select, you {Te infliges} other {{actor} te inflige}} {amount} de daño} other {{actor, select, you {Infliges} other {{actor} inflige}} {amount} de daño a {victim}}}"
    usual: { victim: enemy }
    icon: broadsword
    does: |
      let soaked = min(block of victim, amount)
      lower block of victim by soaked
      drain amount - soaked from victim

  gain {amount} energy:
    text: { en: "Gain {amount} energy", es: "Gana {amount} de energía" }
    icon: power-lightning
    does: raise energy of you by amount

  spend {amount} energy:
    text: { en: "Spend {amount} energy", es: "Gasta {amount} de energía" }
    show: silent
    needs:
      that: energy of you >= amount
      reason: { en: Not enough energy, es: No tienes suficiente energía }
    does: lower energy of you by amount

  restore {amount} to {patient as fighter}:
    text: { en: "Restore {amount} health[ to {patient}]", es: "Restaura {amount} de salud[ a {patient}]" }
    when:
      en: "{patient} {patient, select, you {recover} other {recovers}} {amount} health"
      es: "{patient, select, you {recuperas} other {{patient} recupera}} {amount} de salud"
    usual: { patient: you }
    icon: hearts
    does: set hp of patient to min(hp of patient + amount, maxHp of patient)

  begin run:
    when: { en: the run begins, es: empieza la partida }
    show: silent
    does: |
      for each design in card
        repeat starter of design, create design in deck

  fight {foe as enemy definition}:
    text: { en: "Fight {foe}", es: "Lucha contra {foe}" }
    show: silent
    does: |
      create foe in enemies
      copy deck to draw
      shuffle draw
      during fight
        plan enemies
        repeat forever
          during turn
            start turn
            repeat forever, offer play or end_turn
          finish turn
          activate enemies
      remove [draw, hand, discard, enemies]

  start turn:
    when:
      en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} starts"
      es: "empieza {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}"
    show: silent
    does: |
      set block of you to 0
      set energy of you to energy
      draw handSize

  finish turn:
    when:
      en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} ends"
      es: "termina {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}"
    show: silent
    does: move hand to discard

  activate {enemy}:
    text: { en: "Make {enemy} act", es: "Haz actuar a {enemy}" }
    when: { en: "{enemy} acts", es: "{enemy} actúa" }
    does: |
      if hp of enemy = 0, settle, stop
      set block of enemy to 0
      resolve intent of enemy
      move intent of enemy to intents of enemy
      plan enemy

actions:
  play:
    name: { en: Play, es: Jugar }
    with: card in hand
    plays: card
    cost: spend cost of card energy
    does: |
      move card to limbo
      play card

checks: |
  if hp of hero = 0, as hero, lose
  if no enemies where hp > 0, end fight

horizon: fight

balance:
  outcome:
    name: health left
    is: hp of you
  experiments:
    adding:
      name: Adding a card
      each: card
      does: create subject in deck
    removing:
      name: Removing a card
      each: card
      needs: any subject in deck
      does: remove first of subject in deck
  enemies:
    each: enemy
    does: remove enemies; create subject in enemies; plan enemies
  endurance: set hp of [you, enemies] to 1000000

table:
  copies: { card: starter, enemy: 1 }
  zones:
    deck: { widget: pile, place: header, sound: sparkle }
  stats:
    energy: { widget: orb, max: energy }
    cost: { widget: gem }
    starter: { widget: hidden }
  verbs:
    deal: { motion: lunge, color: "#ff6f5e", sound: swish }
    gain energy: { motion: pulse, color: "#f5a623", sound: chime }
    restore: { color: "#6fcf57" }
  scopes:
    fight: { sound: gong }
