# Creatures on a board. Damage is marked on them, and the dead leave together, between resolutions.
format: 1
uses: [piles]

params:
  startingLife: 20
  # When a health bonus ends. 0: the damage stays marked, and may now be lethal. 1: only the maximum drops.
  onlyMaximumDrops: 0
  # 1: creatures that die together see each other die.
  deadSeeDead: 0

phrases:
  en: { param.startingLife: starting life }
  es: { param.startingLife: la vida inicial }

kinds:
  creature:
    is: card
    name: { en: creature, es: { one: criatura, gender: f } }

stats:
  life:
    name: { en: life, es: { one: vida, gender: f } }
    of: player
    default: startingLife
    icon: hearts
    color: "#d63b3b"
  attack:
    name: { en: attack, es: { one: ataque, gender: m } }
    of: creature
    icon: broadsword
    color: "#e9a23b"
  health:
    name: { en: health, es: { one: salud, gender: f } }
    of: creature
    icon: hearts
    color: "#d63b3b"
  wounds:
    name: { en: marked damage, es: { one: daño marcado, gender: m } }
    of: creature
    icon: bleeding-wound
    color: "#ff6f5e"
  # Counts up as creatures enter play, so that the dead die oldest first.
  arrival: { name: { en: order of arrival, es: { one: orden de llegada, gender: m } }, of: creature }
  arrivals: { name: { en: arrivals, es: llegadas } }
  # Its health when it was last looked at, by which a lost bonus is noticed.
  formerHealth: { name: { en: former health, es: { one: salud anterior, gender: f } }, of: creature }
  # 1 once it is destroyed, and 2 once nothing has saved it.
  doom: { name: { en: doom, es: { one: condena, gender: f } }, of: creature }
  # Where it stood on the board when it died, not counting those to its left that died with it.
  lastPlace: { name: { en: last place, es: { one: último lugar, gender: m } }, of: creature, kept: true }

zones:
  board:
    name: { en: board, es: { one: tablero, gender: m } }
    of: player
    holds: creature
    active: true
  # So that a creature's last triggers find it as it was: silenced, say.
  discard: { keeps: true }

values:
  creatures:
    is: board of players
    name: { en: creature, es: { one: criatura, gender: f } }
  allies:
    is: creature in board of you
    name: { en: friendly creature, es: { one: criatura aliada, gender: f } }
  foes:
    is: board of opponents
    name: { en: enemy creature, es: { one: criatura enemiga, gender: f } }
  fallen:
    is: creatures where doom > 0 or wounds >= health
    name: { en: dying creature, es: { one: criatura moribunda, gender: f } }

verbs:
  summon {design as creature definition}:
    text: { en: "Summon {design}", es: "Invoca {design}" }
    show: silent
    does: create design in board as newcomer; enter newcomer

  # Call it once a creature is on the board, for rules such as "after enter this".
  enter {creature}:
    when: { en: "{creature} enters play", es: "{creature} entra en juego" }
    does: raise arrivals by 1; set arrival of creature to arrivals

  deal {amount} to {victim as entity}:
    text: { en: "Deal {amount} damage to {victim}", es: "Inflige {amount} de daño a {victim}" }
    icon: fire-ray
    show: silent
    does: hit victim with source for amount

  # All damage comes through here, from effects and from fights.
  hit {victim as entity} with {dealer as entity} for {amount}:
    text:
      en: "{dealer} deals {amount} damage to {victim}"
      es: "{dealer} inflige {amount} de daño a {victim}"
    when:
      en: "{dealer} {dealer, select, you {deal} other {deals}} {amount} damage to {victim}"
      es: "{victim, select, you {{dealer} te inflige {amount} de daño} other {{dealer, select, you {infliges} other {{dealer} inflige}} {amount} de daño a {victim}}}"
    icon: broadsword
    affects: victim
    needs: amount > 0
    does: wound victim for amount

  wound {victim as entity} for {amount}:
    text: { en: "Wound {victim} for {amount}", es: "Causa {amount} de daño a {victim}" }
    when:
      en: "{victim} {victim, select, you {take} other {takes}} {amount} damage"
      es: "{victim, select, you {recibes} other {{victim} recibe}} {amount} de daño"
    show: silent
    needs: amount > 0
    does: |
      if victim is player, lower life of victim by amount, stop
      review victim
      raise wounds of victim by amount

  pit {creature} against {rival as creature}:
    text: { en: "{creature} fights {rival}", es: "{creature} lucha contra {rival}" }
    when: { en: "{creature} fights {rival}", es: "{creature} lucha contra {rival}" }
    icon: crossed-swords
    does: |
      let answer = attack of rival
      hit rival with creature for attack of creature
      hit creature with rival for answer

  restore {amount} to {patient as entity}:
    text: { en: "Restore {amount} health[ to {patient}]", es: "Restaura {amount} de salud[ a {patient}]" }
    when:
      en: "{patient} {patient, select, you {recover} other {recovers}} {amount} health"
      es: "{patient, select, you {recuperas} other {{patient} recupera}} {amount} de salud"
    usual: { patient: you }
    icon: hearts
    does: |
      if patient is player, raise life of patient by max(0, min(amount, startingLife - life of patient)), stop
      review patient
      lower wounds of patient by amount

  destroy {creature}:
    text: { en: "Destroy {creature}", es: "Destruye {creature}" }
    icon: skull-crossed-bones
    does: set doom of creature to 1

  recall {creature}:
    text: { en: "Return {creature} to its owner’s hand", es: "Devuelve {creature} a la mano de su dueño" }
    log: { en: "{creature} returns to its owner’s hand", es: "{creature} vuelve a la mano de su dueño" }
    does: move creature to hand of claimant of creature

  review {creature}:
    text: { en: "Review the health of {creature}", es: "Revisa la salud de {creature}" }
    show: silent
    needs: onlyMaximumDrops > 0 and formerHealth of creature != health of creature
    does: |
      lower wounds of creature by max(0, formerHealth of creature - health of creature)
      set formerHealth of creature to health of creature

  # "If it would die" is "instead of perish". Such a rule must move it or heal it.
  perish {creature}:
    text: { en: "Let {creature} die", es: "Deja morir a {creature}" }
    when: { en: "{creature} would die", es: "{creature} fuera a morir" }
    show: silent
    affects: creature
    does: set doom of creature to 2

  # Changes nothing. "When this dies" is "after die this".
  die {creature}:
    text: { en: "Trigger the death of {creature}", es: "Activa la muerte de {creature}" }
    when: { en: "{creature} dies", es: "{creature} muere" }
    icon: tombstone

  # In limbo, the dead hear only of their own deaths, and keep their controllers.
  clear the dead:
    text: { en: Clear away the dead, es: Retira a los muertos }
    show: silent
    does: |
      if onlyMaximumDrops > 0, review creatures
      if no fallen, stop
      let dying = fallen
      set doom of dying to 0
      perish dying
      let dead = (creatures where doom = 2) sorted by arrival of it
      for each creature in dead
        set lastPlace of creature to count of (board of controller of creature) where doom < 2 and position of it < position of creature
        raise lastPlace of creature by 1
      if deadSeeDead = 0, move dead to limbo
      die dead
      for each creature in dead, move creature to discard of claimant of creature
      if onlyMaximumDrops > 0, review creatures

checks: |
  as players where life = 0, lose
  clear the dead
  while any fallen, clear the dead

balance:
  outcome: { name: lead in life, is: life of you - life of opponent }
  endurance: set life of players to 1000000

table:
  zones:
    board: { widget: row, place: near, sound: thud }
  stats:
    life: { widget: bar, max: startingLife, fall: thud, rise: sparkle }
    formerHealth: { widget: hidden }
    arrival: { widget: hidden }
    arrivals: { widget: hidden }
    doom: { widget: hidden }
    lastPlace: { widget: hidden }
  verbs:
    hit: { color: "#ff6f5e", sound: swish }
    restore: { color: "#6fcf57" }
