# One hero against enemies that show their intents. Cards cost energy, and block soaks damage.
format: 1
uses: [piles]

params: { maxHp: 50, energy: 3 }
streams: [enemy]

phrases:
  en: { param.maxHp: starting health, param.energy: the energy of each turn }
  es: { param.maxHp: la salud inicial, param.energy: la energía de cada turno }

scopes:
  fight: { name: { en: fight, es: { one: combate, gender: m } } }
  turn: { name: { en: turn, es: { one: turno, gender: m } } }

kinds:
  fighter:
    name: { en: fighter, es: { one: combatiente, gender: m } }
    acts: true
  player: { is: fighter, icon: swordwoman, color: "#f2c66d" }
  enemy:
    name: { en: { one: enemy, many: enemies }, es: { one: enemigo, gender: m } }
    is: fighter
  intent:
    name: { en: intent, es: { one: intención, many: intenciones, gender: f } }

stats:
  hp:
    name: { en: health, es: { one: salud, gender: f } }
    of: fighter
    default: maxHp
    icon: hearts
    color: "#d63b3b"
  maxHp:
    name: { en: maximum health, es: { one: salud máxima, gender: f } }
    of: fighter
    default: hp
  block:
    name: { en: block, es: { one: bloqueo, gender: m } }
    about:
      en: Soaks damage before health does. It wears off when its holder's next turn starts.
      es: Absorbe el daño antes que la salud. Se pierde al empezar el siguiente turno de quien lo tiene.
    of: fighter
    icon: shield
    color: "#5fb0f5"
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
  enemies:
    name: { en: enemies, es: { one: enemigos, gender: m } }
    holds: enemy
    active: true
  intents:
    name: { en: intents, es: { one: intenciones, gender: f } }
    of: enemy
    holds: intent
    stream: enemy
  intent:
    name: { en: intent, es: { one: intención, gender: f } }
    of: enemy
    holds: intent

values:
  hero:
    is: first of players
    text: { en: the hero, es: el héroe }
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

  drain {amount} from {victim as fighter}:
    text:
      en: "{victim, select, you {Lose {amount} health} other {Drain {amount} health from {victim}}}"
      es: "{victim, select, you {Pierde {amount} de salud} other {Quita {amount} de salud a {victim}}}"
    when:
      en: "{victim} {victim, select, you {lose} other {loses}} {amount} health"
      es: "{victim, select, you {pierdes} other {{victim} pierde}} {amount} de salud"
    log:
      en: "{amount, plural, =0 {} other {{victim} {victim, select, you {lose} other {loses}} # health}}"
      es: "{amount, plural, =0 {} other {{victim, select, you {Pierdes} other {{victim} pierde}} # de salud}}"
    icon: broken-heart
    does: lower hp of victim by amount

  gain {amount} block:
    text: { en: "Gain {amount} block", es: "Gana {amount} de bloqueo" }
    icon: shield
    does: raise block of you by amount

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

  # Intents come round in a cycle. Define this verb again to choose them another way.
  plan {enemy}:
    text: { en: "Choose the next intent of {enemy}", es: "Elige la siguiente intención de {enemy}" }
    when: { en: "{enemy} chooses an intent", es: "{enemy} elige una intención" }
    show: silent
    does: move first of intents of enemy to intent of enemy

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
  end_turn:
    name: { en: End turn, es: Terminar turno }
    key: E
    passes: true
    does: end turn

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
    enemies: { widget: figures, place: right }
    intent: { widget: forecast }
    intents: { widget: hidden }
  stats:
    hp: { widget: bar, max: maxHp, fall: thud, rise: sparkle }
    block: { widget: shield, rise: clang }
    energy: { widget: orb, max: energy }
    cost: { widget: gem }
    maxHp: { widget: hidden }
    starter: { widget: hidden }
  verbs:
    deal: { motion: lunge, color: "#ff6f5e", sound: swish }
    drain: { color: "#ff6f5e" }
    gain block: { motion: pulse, color: "#5fb0f5" }
    gain energy: { motion: pulse, color: "#f5a623", sound: chime }
    restore: { color: "#6fcf57" }
  scopes:
    fight: { sound: gong }
