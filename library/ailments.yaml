# Fights against several enemies, in which strength, dexterity and four ailments change the numbers.
format: 1
uses: [combat]

stats:
  strength:
    name: { en: strength, es: { one: fuerza, gender: f } }
    about:
      en: Each hit deals this much more damage.
      es: Cada golpe inflige esta cantidad de daño adicional.
    of: fighter
    signed: true
    icon: biceps
    color: "#ff8a5c"
  dexterity:
    name: { en: dexterity, es: { one: destreza, gender: f } }
    about:
      en: Cards give this much more block.
      es: Las cartas dan esta cantidad de bloqueo adicional.
    of: fighter
    signed: true
    icon: acrobatic
    color: "#6fd6a8"
  weak:
    name: { en: weak, es: { one: debilidad, gender: f } }
    about:
      en: Its hits deal 25% less damage. It drops by 1 each round.
      es: Sus golpes infligen un 25 % menos de daño. Baja 1 en cada ronda.
    of: fighter
    icon: shattered-sword
    color: "#b9c26b"
  vulnerable:
    name: { en: vulnerable, es: { one: vulnerabilidad, gender: f } }
    about:
      en: Takes 50% more damage from hits. It drops by 1 each round.
      es: Recibe un 50 % más de daño de los golpes. Baja 1 en cada ronda.
    of: fighter
    icon: targeted
    color: "#ff7a9c"
  frail:
    name: { en: frail, es: { one: fragilidad, gender: f } }
    about:
      en: Cards give 25% less block. It drops by 1 each round.
      es: Las cartas dan un 25 % menos de bloqueo. Baja 1 en cada ronda.
    of: fighter
    icon: cracked-shield
    color: "#a9b8e8"
  poison:
    name: { en: poison, es: { one: veneno, gender: m } }
    about:
      en: Loses this much health at the start of its turn, whatever its block. Then it drops by 1.
      es: Pierde esta cantidad de salud al empezar su turno, aunque tenga bloqueo. Luego baja 1.
    of: fighter
    icon: poison-bottle
    color: "#8fd14f"
  # 1 in the round in which an enemy applied the ailment.
  freshWeak: { of: fighter }
  freshVulnerable: { of: fighter }
  freshFrail: { of: fighter }

values:
  foes:
    is: enemies where hp > 0
    name: { en: { one: enemy, many: enemies }, es: { one: enemigo, gender: m } }
  # Whether dexterity and frail change the block that this gives.
  nimble of {cause as entity}: cause is card or cause is intent
  # What this adds to the base of its own hits and block.
  bonus of {cause as entity}: 0

# The stages of a slot add, then multiply, then round down once.
rules: |
  before deal where strength of actor != 0 or weak of actor > 0 or vulnerable of victim > 0 or bonus of source > 0
    raise amount by strength of actor + bonus of source
    if weak of actor > 0, multiply amount by 0.75
    if vulnerable of victim > 0, multiply amount by 1.5
  before gain block where (dexterity of actor != 0 or frail of actor > 0 or bonus of source > 0) and nimble of source
    raise amount by dexterity of actor + bonus of source
    if frail of actor > 0, multiply amount by 0.75

verbs:
  deal {amount} to {victim}:
    when:
      es: "{actor, select, anyone {{victim, select, you {recibes} other {{victim} recibe}} {amount} de daño} you {infliges {amount} de daño[ a {victim}]} other {{actor} {victim, select, you {te inflige {amount} de daño} other {inflige {amount} de daño[ a {victim}]}}}}"
    usual: { victim: target }

  hurt {victim as fighter} for {amount}:
    text:
      en: "{victim, select, you {Take {amount} damage} other {Deal {amount} fixed damage[ to {victim}]}}"
      es: "{victim, select, you {Recibe {amount} de daño} other {Inflige {amount} de daño fijo[ a {victim}]}}"
    when:
      en: "{victim} {victim, select, you {take} other {takes}} {amount} fixed damage"
      es: "{victim, select, you {recibes} other {{victim} recibe}} {amount} de daño fijo"
    usual: { victim: target }
    icon: spiky-explosion
    does: |
      let soaked = min(block of victim, amount)
      lower block of victim by soaked
      drain amount - soaked from victim

  gain {amount} strength:
    text: { en: "Gain {amount} strength", es: "Gana {amount} de fuerza" }
    icon: biceps
    does: raise strength of you by amount

  gain {amount} dexterity:
    text: { en: "Gain {amount} dexterity", es: "Gana {amount} de destreza" }
    icon: acrobatic
    does: raise dexterity of you by amount

  sap {amount} strength from {victim as fighter}:
    text:
      en: "{victim, select, you {Lose {amount} strength} other {Sap {amount} strength[ from {victim}]}}"
      es: "{victim, select, you {Pierde {amount} de fuerza} other {Quita {amount} de fuerza[ a {victim}]}}"
    when:
      en: "{victim} {victim, select, you {lose} other {loses}} {amount} strength"
      es: "{victim, select, you {pierdes} other {{victim} pierde}} {amount} de fuerza"
    usual: { victim: target }
    icon: arm-sling
    does: lower strength of victim by amount

  apply {amount} weak to {victim as fighter}:
    text:
      en: "{victim, select, you {Gain {amount} weak} other {Apply {amount} weak[ to {victim}]}}"
      es: "{victim, select, you {Recibe {amount} de debilidad} other {Aplica {amount} de debilidad[ a {victim}]}}"
    when:
      en: "{actor} {actor, select, you {apply} other {applies}} {amount} weak[ to {victim}]"
      es: "{victim, select, you {{actor, select, you {te aplicas} other {{actor} te aplica}} {amount} de debilidad} other {{actor, select, you {aplicas} other {{actor} aplica}} {amount} de debilidad[ a {victim}]}}"
    log:
      en: "{victim} {victim, select, you {gain} other {gains}} {amount} weak"
      es: "{victim, select, you {Recibes} other {{victim} recibe}} {amount} de debilidad"
    usual: { victim: target }
    icon: shattered-sword
    does: |
      raise weak of victim by amount
      if you is enemy, set freshWeak of victim to 1

  apply {amount} vulnerable to {victim as fighter}:
    text:
      en: "{victim, select, you {Gain {amount} vulnerable} other {Apply {amount} vulnerable[ to {victim}]}}"
      es: "{victim, select, you {Recibe {amount} de vulnerabilidad} other {Aplica {amount} de vulnerabilidad[ a {victim}]}}"
    when:
      en: "{actor} {actor, select, you {apply} other {applies}} {amount} vulnerable[ to {victim}]"
      es: "{victim, select, you {{actor, select, you {te aplicas} other {{actor} te aplica}} {amount} de vulnerabilidad} other {{actor, select, you {aplicas} other {{actor} aplica}} {amount} de vulnerabilidad[ a {victim}]}}"
    log:
      en: "{victim} {victim, select, you {gain} other {gains}} {amount} vulnerable"
      es: "{victim, select, you {Recibes} other {{victim} recibe}} {amount} de vulnerabilidad"
    usual: { victim: target }
    icon: targeted
    does: |
      raise vulnerable of victim by amount
      if you is enemy, set freshVulnerable of victim to 1

  apply {amount} frail to {victim as fighter}:
    text:
      en: "{victim, select, you {Gain {amount} frail} other {Apply {amount} frail[ to {victim}]}}"
      es: "{victim, select, you {Recibe {amount} de fragilidad} other {Aplica {amount} de fragilidad[ a {victim}]}}"
    when:
      en: "{actor} {actor, select, you {apply} other {applies}} {amount} frail[ to {victim}]"
      es: "{victim, select, you {{actor, select, you {te aplicas} other {{actor} te aplica}} {amount} de fragilidad} other {{actor, select, you {aplicas} other {{actor} aplica}} {amount} de fragilidad[ a {victim}]}}"
    log:
      en: "{victim} {victim, select, you {gain} other {gains}} {amount} frail"
      es: "{victim, select, you {Recibes} other {{victim} recibe}} {amount} de fragilidad"
    usual: { victim: target }
    icon: cracked-shield
    does: |
      raise frail of victim by amount
      if you is enemy, set freshFrail of victim to 1

  apply {amount} poison to {victim as fighter}:
    text:
      en: "{victim, select, you {Gain {amount} poison} other {Apply {amount} poison[ to {victim}]}}"
      es: "{victim, select, you {Recibe {amount} de veneno} other {Aplica {amount} de veneno[ a {victim}]}}"
    when:
      en: "{actor} {actor, select, you {apply} other {applies}} {amount} poison[ to {victim}]"
      es: "{victim, select, you {{actor, select, you {te aplicas} other {{actor} te aplica}} {amount} de veneno} other {{actor, select, you {aplicas} other {{actor} aplica}} {amount} de veneno[ a {victim}]}}"
    log:
      en: "{victim} {victim, select, you {gain} other {gains}} {amount} poison"
      es: "{victim, select, you {Recibes} other {{victim} recibe}} {amount} de veneno"
    usual: { victim: target }
    icon: poison-bottle
    does: raise poison of victim by amount

  fester {victim as fighter}:
    text:
      en: "Trigger the poison[ on {victim}]"
      es: "Activa el veneno[ de {victim}]"
    about:
      en: The poison acts now, as it does at the start of its victim's turn.
      es: El veneno actúa ahora, como al empezar el turno de su víctima.
    when: { en: "poison acts on {victim}", es: "{victim, select, you {sufres} other {{victim} sufre}} el veneno" }
    usual: { victim: target }
    icon: poison-bottle
    needs: poison of victim > 0
    does: |
      drain poison of victim from victim
      lower poison of victim by 1

  fight {foe}:
    does: |
      create foe in enemies
      battle

  battle:
    text: { en: Fight, es: Lucha }
    show: silent
    does: |
      copy deck to draw
      shuffle draw
      during fight
        plan enemies
        start fight
        repeat forever
          during turn
            start turn
            repeat forever, take action
          finish turn
          activate enemies
          finish round
      finish fight
      clear fight

  start fight:
    when: { en: a fight starts, es: empieza un combate }
    moment: { en: at the start of each fight, es: al empezar cada combate }
    show: silent

  # Block and energy are cleared as a round ends, so that those gained as a fight starts last into its first turn.
  start turn:
    moment:
      en: "at the start of {actor, select, you {your turn} anyone {each turn} other {the turn of {actor}}}"
      es: "al empezar {actor, select, you {tu turno} anyone {cada turno} other {el turno de {actor}}}"
    does: |
      fester you
      raise energy of you by energy
      draw handSize

  take action:
    text: { en: Take an action, es: Realiza una acción }
    show: silent
    does: offer play or end_turn

  finish turn:
    moment:
      en: "at the end of {actor, select, you {your turn} anyone {each turn} other {the turn of {actor}}}"
      es: "al terminar {actor, select, you {tu turno} anyone {cada turno} other {el turno de {actor}}}"

  activate {enemy}:
    does: |
      fester enemy
      if hp of enemy = 0, settle, stop
      set block of enemy to 0
      resolve intent of enemy
      if hp of enemy = 0, settle, stop
      move intent of enemy to intents of enemy
      plan enemy

  finish round:
    when: { en: a round ends, es: termina una ronda }
    moment: { en: at the end of each round, es: al terminar cada ronda }
    show: silent
    does: |
      recover you
      recover enemies
      set energy of you to 0
      drop block

  recover {patient as fighter}:
    text: { en: "Ease the ailments of {patient}", es: "Alivia los males de {patient}" }
    show: silent
    needs: weak of patient + vulnerable of patient + frail of patient > 0
    does: |
      lower weak of patient by 1 - freshWeak of patient
      lower vulnerable of patient by 1 - freshVulnerable of patient
      lower frail of patient by 1 - freshFrail of patient
      set freshWeak and freshVulnerable and freshFrail of patient to 0

  cure {patient as fighter}:
    text:
      en: "Remove all weak, vulnerable, frail and poison from {patient, select, you {yourself} other {{patient}}}"
      es: "{patient, select, you {Líbrate} other {Libra a {patient}}} de debilidad, vulnerabilidad, fragilidad y veneno"
    when:
      en: "{patient} {patient, select, you {are} other {is}} cured"
      es: "{patient, select, you {te curas} other {{patient} se cura}}"
    icon: healing
    does: set weak and vulnerable and frail and poison and freshWeak and freshVulnerable and freshFrail of patient to 0

  drop block:
    text: { en: Lose your block, es: Pierde tu bloqueo }
    when: { en: your block wears off, es: pierdes tu bloqueo }
    show: silent
    does: set block of you to 0

  # Its triggers come at once, so that what they create is there before the fight can end.
  defeat {enemy}:
    text: { en: "Defeat {enemy}", es: "Derrota a {enemy}" }
    when: { en: "{enemy} falls", es: "cae {enemy}" }
    icon: death-skull
    triggers: now
    does: remove enemy

  perish:
    text: { en: Fall, es: Cae }
    when: { en: you would fall, es: vayas a caer }
    show: silent
    does: lose

  finish fight:
    when: { en: you win a fight, es: ganas un combate }
    moment: { en: after each fight, es: tras cada combate }
    show: silent

  clear fight:
    when: { en: a fight is cleared away, es: se recoge un combate }
    show: silent
    does: |
      remove [draw, hand, discard, enemies]
      set block and energy and strength and dexterity of you to 0
      set weak and vulnerable and frail and poison and freshWeak and freshVulnerable and freshFrail of you to 0

checks: |
  while any enemies where hp = 0, defeat first of (enemies where hp = 0)
  if hp of hero = 0, as hero, perish
  if no enemies, end fight

table:
  stats:
    freshWeak: { widget: hidden }
    freshVulnerable: { widget: hidden }
    freshFrail: { widget: hidden }
  verbs:
    activate: { motion: turn, mover: subject }
    hurt: { color: "#ff6f5e" }
    apply: { motion: pulse, color: "#c77dff" }
    sap: { motion: pulse, color: "#c77dff" }
    gain strength: { motion: pulse, color: "#ffb454" }
    gain dexterity: { motion: pulse, color: "#6fcf57" }
