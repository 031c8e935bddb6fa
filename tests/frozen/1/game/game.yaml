format: 1
id: stacks
name: { en: Stacks, es: Pilas }
tagline:
  en: Under the mountain there is no room left. Build upward.
  es: Bajo la montaña ya no queda sitio. Construye hacia arriba.
languages: [en, es]
players: 2
uses: [piles, turns, mana]

sheets:
  - cards.csv
  - { file: evolutions.yaml, kind: evolution }

cards:
  - { id: ledge, kind: stack, name: { en: Stack, es: Pila } }

params:
  startingHealth: 30
  handSize: 5
  handLimit: 10
  turnMana: 5
  stackCount: 5
  stackHeight: 3
  # 1: a defender hits back.
  hitBack: 0
  # 0: a card attacks the opponent only if the stack that faces it is empty. 1: if any of theirs is.
  anyGap: 0
  # How much more each draw from an empty deck hurts.
  fatigueStep: 1
  secondBucket: 2

flow: |
  as players
    repeat stackCount, create ledge in stacks
    shuffle draw
    draw handSize
  as last of players, bucket secondBucket
  repeat forever, as players
    during turn
      start turn
      repeat forever, offer play or tunnel or attack or activate or buy or end_turn

checks: |
  as players where hp = 0, lose
  for each card in board where hp = 0, as controller of card, die card

rules: |
  always, give buried to board where it is not summit of it
  always, give stolen to [board, hand of players] where bringer of it is next of controller of it
  always, give borrowed to [board, hand of players] where no bringer of it

# How good a position is, for the bots.
score: strength of you - strength of opponent
horizon: turn

prompts:
  dead: { en: Pick a card to Revive, es: Elige la carta que Revive }

# A verb's `when` is the whole opening of a trigger.
phrases:
  en:
    effect.card: "On Reveal: {effect}"
    effect.evolution: "On Reveal: {effect}"
    card.ability: "Active {effect}"
    card.price: "({costs}): {effect}"
    trigger.every: "{event}"
    trigger.after: "{when} {body}"
    trigger.before: "{when} first {body}"
    standing.whileIn: "{body}"
    verb.by: "{step}"
    prompt.pick: Choose a target
    ref.this: this
    ref.that: it
    owned: "{owner, select, you {your} other {its}} {noun}"
    test.has: "{subject} is {keyword}"
    list.then: "{first} and {last}"
  es:
    effect.card: "Al revelarse: {effect}"
    effect.evolution: "Al revelarse: {effect}"
    card.ability: "Activa {effect}"
    card.price: "({costs}): {effect}"
    trigger.every: "{event}"
    trigger.after: "{when} {body}"
    trigger.before: "{when} antes {body}"
    verb.by: "{step}"
    prompt.pick: Elige un objetivo
    group.target: "{noun} {noun, select, id_friends {} other {objetivo}}"
    test.has: "{subject} está {keyword}"
    list.then: "{first} y {last}"
    standing.whileIn: "{body}"

kinds:
  fighter: { name: { en: target, es: { one: objetivo, gender: m } } }
  player: { is: fighter, icon: miner, color: "#f0c35a" }
  card: { is: fighter }
  evolution:
    is: card
    name: { en: Evolution, es: { one: Evolución, many: Evoluciones, gender: f } }
  stack: { name: { en: stack, es: { one: pila, gender: f } } }

tags:
  goblin: { name: { en: Goblin, es: { one: Trasgo, gender: m } }, icon: goblin-head }
  fungus: { name: { en: { one: Fungus, many: Fungi }, es: { one: Hongo, gender: m } }, icon: mushroom }
  automaton: { name: { en: { one: Automaton, many: Automata }, es: { one: Autómata, gender: m } }, icon: cog }
  naiad: { name: { en: Naiad, es: { one: Náyade, gender: f } }, icon: water-drop }
  burrower: { name: { en: Burrower, es: { one: Cavador, many: Cavadores, gender: m } }, icon: war-pick }
  ghost: { name: { en: Ghost, es: { one: Fantasma, gender: m } }, icon: ghost }
  evolving:
    name: { en: Evolution, es: Evolución }
    about:
      en: Waits in your pool. As soon as its ingredients are alive on your board, it consumes them and enters play.
      es: Espera en tu reserva. En cuanto sus ingredientes están vivos en tu tablero, los consume y entra en juego.
    icon: dna1

  # No card has these tags. They give the words of the rules a reminder, wherever a card uses them.
  exposed:
    name: { en: Exposed, es: Expuesta }
    about:
      en: On top of its stack. Only an Exposed card attacks, or is attacked.
      es: En lo alto de su pila. Solo una carta Expuesta ataca o es atacada.
  on_reveal:
    name: { en: On Reveal, es: Al revelarse }
    about:
      en: Happens as the card enters play, before anything else. No card dies until it has finished.
      es: Ocurre cuando la carta entra en juego, antes que nada. Ninguna carta muere hasta que termina.
  active_ability:
    name: { en: Active, es: Activa }
    about:
      en: Pay its mana to use it, once a turn, Exposed or Buried. The card may attack as well.
      es: Paga su maná para usarla, una vez por turno, Expuesta o Enterrada. La carta también puede atacar.
  reviving:
    name: { en: Revive, es: Revive }
    about:
      en: A dead card that you pick returns on top of its last stack, with On Reveal again. It fails if that stack is full.
      es: La carta muerta que elijas vuelve a lo alto de su última pila y se revela de nuevo. Falla si esa pila está llena.
  gain_health:
    name: { en: { one: Gain Health, many: Gains Health }, es: { one: Gana Salud, many: Ganar Salud } }
    about: { en: "Lasting extra health, maximum included.", es: "Salud extra duradera, también la máxima." }
  restoring:
    name: { en: Restore, es: Restaura }
    about: { en: Undoes damage only., es: Solo deshace el daño recibido. }
  gain_damage:
    name: { en: { one: Gain Damage, many: Gains Damage }, es: Gana Daño }
    about:
      en: Lasting extra damage. A card in your hand keeps it when played.
      es: Daño extra duradero. Una carta de tu mano lo conserva al jugarse.
  random_target:
    name: { en: { one: Random enemy, many: Random enemies }, es: { one: Enemiga al azar, many: Enemigas al azar } }
    about:
      en: May be Buried. Several are all different, and if there are too few, all are hit.
      es: Puede tocar a una carta Enterrada. Nunca se repite y, si hay pocas, alcanza a todas.
  random_summon:
    name: { en: { one: Random summon, many: Summon a random }, es: { one: Invocación al azar, many: Invoca } }
    about:
      en: Makes a card, never an Evolution, on top of a stack with room. It ignores Dig, and fails if all are full.
      es: Crea una carta, nunca una Evolución, sobre una pila con sitio. Ignora Excavar y falla si todas están llenas.

keywords:
  dig:
    name: { en: Dig, es: Excavar }
    about: { en: May be played beneath another card., es: Puede jugarse debajo de otra carta. }
    of: card
    icon: dig-dug
  buried:
    name: { en: Buried, es: Enterrada }
    about:
      en: Beneath another card. It cannot attack or be attacked, but its Active still works.
      es: Debajo de otra carta. No ataca ni es atacada, pero su Activa funciona.
    of: card
  weakened:
    name: { en: Weakened, es: Debilidad }
    about:
      en: Any damage that gets through to its health does 1 more, even Damage over time.
      es: Todo daño que llegue a su salud hace 1 más, incluso el Daño continuo.
    of: fighter
    icon: broken-bone
    color: "#e58ad0"
  slowed:
    name: { en: Slowed, es: Lentitud }
    about:
      en: No attack or Active in its controller’s next turn.
      es: No ataca ni usa su Activa en el próximo turno de quien la controla.
    of: card
    icon: snail
    color: "#8fd3f4"
  stalled:
    name: { en: Slowed this turn, es: Lentitud este turno }
    about: { en: No attack or Active this turn., es: No ataca ni usa su Activa este turno. }
    of: card
    icon: snail
    color: "#8fd3f4"
  waiting:
    name: { en: Just arrived, es: Recién llegada }
    about:
      en: It cannot act until its controller’s next turn, even if Accelerated.
      es: No actúa hasta el próximo turno de quien la controla, ni con Aceleración.
    of: card
    icon: moon
    color: "#c9c3e6"
  stolen:
    name: { en: { one: Stolen, many: Steal }, es: { one: Hurtada, many: Hurta } }
    about: { en: The opponent brought it to the match., es: La trajo el rival a la partida. }
    of: card
    icon: robber-mask
    color: "#b7d96a"
  borrowed:
    name: { en: Borrowed, es: Prestada }
    about:
      { en: Nobody brought it to the match. It is never Stolen., es: Nadie la trajo a la partida. Nunca es Hurtada. }
    of: card
    icon: price-tag
    color: "#e6cf9a"

stats:
  cost: { name: { en: cost, es: { one: coste, gender: m } }, of: card, color: "#5db4f5" }
  damage: { name: { en: damage, es: { one: daño, gender: m } }, of: card, icon: broadsword, color: "#e9a23b" }
  hp:
    name: { en: health, es: { one: salud, gender: f } }
    of: fighter
    default: startingHealth
    icon: hearts
    color: "#d63b3b"
  maxHp: { name: { en: maximum health, es: { one: salud máxima, gender: f } }, of: fighter, default: hp }
  shield:
    name: { en: Shield, es: { one: Escudo, gender: m } }
    about: { en: Is spent before health drops., es: Se gasta antes de que baje la salud. }
    of: fighter
    icon: shield
    color: "#5fb0f5"
  # Damage over time is kept by caster, since each ticks in a different turn.
  blight:
    name: { en: Damage over time, es: Daño continuo }
    about:
      en: Hurts whenever the player who cast it finishes a turn.
      es: Hiere cada vez que quien lo lanzó termina un turno.
    of: fighter
    icon: poison-bottle
    color: "#9be15d"
  decay:
    name: { en: Own Damage over time, es: Daño continuo propio }
    about:
      en: Hurts whenever its controller, who cast it, finishes a turn.
      es: Hiere cada vez que quien la controla, que lo lanzó, termina un turno.
    of: fighter
    icon: poison-bottle
    color: "#e1c65d"
  cooldown:
    name: { en: Cooldown, es: Recarga }
    about:
      en: The Active cannot be used again for that many of its controller’s turns.
      es: La Activa no puede volver a usarse durante ese número de turnos de quien la controla.
    of: card
    icon: hourglass
    color: "#d9c9a3"
  accelerated:
    name: { en: Accelerated, es: Aceleración }
    about:
      en: One more attack or Active this turn. Being Buried, Slowed or on Cooldown still counts.
      es: Un ataque o una Activa más este turno. No anula estar Enterrada, la Lentitud ni la Recarga.
    of: card
    icon: sprint
    color: "#ffd84d"
  attacks: { name: { en: attacks this turn, es: ataques este turno }, of: card }
  uses: { name: { en: uses this turn, es: usos este turno }, of: card }
  home:
    name: { en: Last stack, es: Última pila }
    about:
      {
        en: "Where it died, from the left. Revive returns it there.",
        es: "Donde murió, desde la izquierda. Ahí Revive.",
      }
    of: card
    icon: stone-stack
  mana:
    icon: crystal-growth
    color: "#4aa8f0"
  bucket:
    name: { en: Bucket, es: Cubo }
    about: { en: "That much more mana, next turn only.", es: "Ese maná de más, solo el próximo turno." }
    of: player
    icon: full-wood-bucket-handle
    color: "#7cc7ff"
  fountain:
    name: { en: Fountain, es: Fuente }
    about: { en: "That much more mana every turn, for good.", es: "Ese maná de más cada turno, para siempre." }
    of: player
    icon: water-fountain
    color: "#6fe3d6"
  depleted:
    name: { en: Depleted, es: Sequía }
    about:
      {
        en: "That much less mana, in that player’s next turn only.",
        es: "Ese maná de menos, solo en su próximo turno.",
      }
    of: player
    icon: empty-wood-bucket-handle
    color: "#f09a6a"
  fatigue:
    name: { en: Fatigue, es: Fatiga }
    about: { en: Each draw from an empty deck hurts more., es: Cada robo de un mazo vacío hiere más. }
    of: player
    icon: tired-eye
    color: "#f08a8a"

zones:
  draw:
    name: { en: deck, es: { one: mazo, gender: m } }
    empty: tire
  hand:
    full: burn card
  discard:
    name: { en: graveyard, es: { one: cementerio, gender: m } }
    icon: tombstone
  pool:
    name: { en: pool, es: { one: reserva, gender: f } }
    icon: dna1
    of: player
    holds: evolution
    seen: controller
  stacks:
    name: { en: stacks, es: { one: pilas, gender: f } }
    of: player
    holds: stack
  pile:
    name: { en: stack, es: { one: pila, gender: f } }
    of: stack
    holds: card
    limit: stackHeight
    active: true
    keeps: true

values:
  board:
    is: pile of stacks of players
    name: { en: card in play, es: carta en juego }
  allies:
    is: pile of stacks
    name: { en: ally, es: aliada }
  foes:
    is: pile of stacks of opponent
    name: { en: enemy, es: enemiga }
  exposed_allies:
    is: allies where it is summit of it
    name: { en: Exposed ally, es: aliada Expuesta }
  exposed_foes:
    is: foes where it is summit of it
    name: { en: Exposed enemy, es: enemiga Expuesta }
  buried_foes:
    is: foes where it is not summit of it
    name: { en: Buried enemy, es: enemiga Enterrada }
  friends:
    is: "[exposed_allies, you]"
    name: { en: Exposed ally or yourself, es: aliada Expuesta o a ti }
  loot:
    is: stolen in hand
    name: { en: Stolen card in your hand, es: carta Hurtada de tu mano }
  spoils:
    is: allies where it has stolen or it has borrowed
    name: { en: Stolen or Borrowed ally, es: aliada Hurtada o Prestada }
  their_hand:
    is: "[hand of opponent]"
    name: { en: card in the enemy hand, es: carta de la mano rival }
  recruits:
    is: card where it is not evolution
    name: { en: card, es: carta }
  top_card:
    is: top of draw of opponent
    text: { en: the enemy deck’s top card, es: la primera carta del mazo rival }
  summit of {card}:
    is: top of pile of holder of card
    text: { en: this stack’s top card, es: la cima de esta pila }
  goblins: { is: goblin in allies, text: { en: Goblins, es: Trasgos } }
  fungi: { is: fungus in allies, text: { en: Fungi, es: Hongos } }
  automata: { is: automaton in allies, text: { en: Automata, es: Autómatas } }
  naiads: { is: naiad in allies, text: { en: Naiads, es: Náyades } }
  burrowers: { is: burrower in allies, text: { en: Burrowers, es: Cavadores } }
  ghosts: { is: ghost in allies, text: { en: Ghosts, es: Fantasmas } }
  open_stacks: stacks where pile of it is not full
  gaps: stacks of opponent where no pile of it
  facing of {card}: item number (position of holder of card) of stacks of next of controller of card

  # For the bots. An Exposed card counts for most, and more still if nothing faces it.
  worth of {card}: |
    let life = max(0, hp of card + shield of card - 2 * (blight of card + decay of card))
    let blow = damage of card * (1 - slowed of card / 2)
    let front = 5 + blow / 2 + (if no pile of facing of card then 2 * blow otherwise 0)
    (cost of card + life + blow) / 2 - weakened of card + (if card is summit of card then front otherwise 0)
  strength of {player}: |
    let army = sum of worth of it in pile of stacks of player
    let means = count of hand of player + 5 * fountain of player + bucket of player - depleted of player
    let dwindling = max(0, 8 - count of draw of player)
    army + means + 3 * (hp of player - 4 * blight of player - dwindling)

verbs:
  start turn:
    when: { en: "At the start of your turn,", es: "Al empezar tu turno," }
    show: silent
    does: |
      set mana of you to turnMana + fountain of you + bucket of you - depleted of you
      set bucket and depleted of you to 0
      for each card in allies
        take waiting from card
        if card has slowed, take slowed from card, give stalled to card
      draw 1

  finish turn:
    when: { en: "At the end of your turn,", es: "Al terminar tu turno," }
    show: silent
    does: |
      for each card in allies
        if uses of card = 0, lower cooldown of card by 1
        set attacks and uses and accelerated of card to 0
        take stalled from card
      for each victim in [foes, opponent] where blight > 0, tick victim for blight of victim
      for each victim in [allies, you] where decay > 0, tick victim for decay of victim

  spend {amount} mana:
    text: { en: "{amount} mana", es: "{amount} de maná" }

  tire:
    log:
      en: "{actor} {actor, select, you {have} other {has}} no card to draw"
      es: "{actor, select, you {No te quedan} other {A {actor} no le quedan}} cartas que robar"
    does: raise fatigue of you by fatigueStep; deal fatigue of you to you

  burn {card}:
    log: { en: "{card} is lost: the hand is full", es: "Se pierde {card}: la mano está llena" }
    does: reveal card; remove card

  play {card}:
    does: unveil card

  # Every way into play ends here, with the card already in its stack.
  unveil {card}:
    show: silent
    does: |
      give waiting to card
      resolve card
      muster

  # Changes nothing: Evolutions answer it, once On Reveal has finished and the dead have left.
  muster:
    when: { en: "Evolution:", es: "Evolución:" }
    show: silent

  consume {amount} of {ingredients as card list}:
    text: { en: "Consume {amount} {ingredients}", es: "Consume {amount} {ingredients}" }
    log: { en: "{source} evolves", es: "{source} evoluciona" }
    show: popup
    needs: count of ingredients >= amount
    does: |
      let place = holder of item number amount of ingredients
      remove bottom amount of ingredients
      move source to pile of place
      unveil source

  summon {design as card definition}:
    text: { en: "Summon {design}", es: "Invoca {design}" }
    needs: design is not evolution
    does: |
      if no open_stacks, fail, stop
      create design in pile of random open_stacks as made
      unveil made

  revive:
    text: { en: Revive a card, es: Revive una carta }
    show: silent
    needs: any discard
    does: |
      choose 1 of discard as dead
      let place = item number (home of dead) of stacks
      if pile of place is full, fail, stop
      move dead to pile of place
      set home of dead to 0
      return dead

  return {card}:
    log: { en: "{card} is revived", es: "{card} revive" }
    does: unveil card

  fail:
    log: { en: "It fails: there is no room", es: "Falla: no hay sitio" }
    show: popup

  attack {victim as fighter} with {attacker as card}:
    when: { en: "Whenever {attacker} attacks,", es: "Cuando {attacker} ataca," }
    log:
      en: "{attacker} attacks {victim}"
      es: "{attacker} {victim, select, you {te ataca} other {ataca a {victim}}}"
    icon: broadsword
    does: |
      hurt victim for damage of attacker
      if hitBack > 0 and victim is card, hurt attacker for damage of victim

  use {card}:
    log: { en: "{card} uses its Active", es: "{card} usa su Activa" }
    does: resolve play of card

  deal {amount} to {victim as fighter}:
    text: { en: "Deal {amount} damage to {victim}", es: "Inflige {amount} de daño a {victim}" }
    log:
      en: "{victim} {victim, select, you {are} other {is}} dealt {amount} damage"
      es: "{victim, select, you {Recibes} other {{victim} recibe}} {amount} de daño"
    does: hurt victim for amount

  tick {victim as fighter} for {amount}:
    log:
      en: "{victim} {victim, select, you {suffer} other {suffers}} {amount} Damage over time"
      es: "{victim, select, you {Sufres} other {{victim} sufre}} {amount} de Daño continuo"
    does: hurt victim for amount

  # All damage ends here.
  hurt {victim as fighter} for {amount}:
    show: silent
    does: |
      let soaked = min(shield of victim, amount)
      lower shield of victim by soaked
      if amount > soaked, lower hp of victim by amount - soaked + weakened of victim

  die {card}:
    when:
      en: "{actor, select, anyone {When {card} dies,} you {Whenever an ally dies,} other {Whenever an enemy dies,}}"
      es: "{actor, select, anyone {Cuando {card} muere,} you {Cuando muere una aliada,} other {Cuando muere una enemiga,}}"
    log: { en: "{card} dies", es: "{card} muere" }
    does: |
      let place = position of holder of card
      move card to discard
      set home of card to place

  destroy {card}:
    text: { en: "Destroy {card}", es: "Destruye {card}" }
    does: set hp of card to 0

  shield {patient as fighter} with {amount}:
    text:
      en: "{patient, select, you {Gain} other {Give {patient}}} Shield {amount}"
      es: "{patient, select, you {Gana Escudo {amount}} other {Da Escudo {amount} a {patient}}}"
    log:
      en: "{patient} {patient, select, you {gain} other {gains}} Shield {amount}"
      es: "{patient, select, you {Ganas} other {{patient} gana}} Escudo {amount}"
    does: raise shield of patient by amount

  afflict {victim as fighter} with {amount}:
    text: { en: "Give {victim} {amount} Damage over time", es: "Da {amount} de Daño continuo a {victim}" }
    does: |
      if victim is you or controller of victim is you, raise decay of victim by amount
      otherwise raise blight of victim by amount

  weaken {victim as fighter}:
    text: { en: "Make {victim} Weakened", es: "Causa Debilidad a {victim}" }
    does: give weakened to victim

  slow {card}:
    text: { en: "Make {card} Slowed", es: "Causa Lentitud a {card}" }
    does: give slowed to card

  accelerate {card}:
    text: { en: "Make {card} Accelerated", es: "Da Aceleración a {card}" }
    does: raise accelerated of card by 1

  cool {turns}:
    text: { en: "Cooldown {turns}", es: "Recarga {turns}" }
    show: silent
    does: set cooldown of source to turns

  fortify {patient as fighter} with {amount}:
    text:
      en: "{patient} {patient, select, you {Gain} other {Gains}} Health {amount}"
      es: "{patient, select, you {Gana Salud {amount}} other {Haz Ganar Salud {amount} a {patient}}}"
    log:
      en: "{patient} {patient, select, you {gain} other {gains}} {amount} health"
      es: "{patient, select, you {Ganas} other {{patient} gana}} {amount} de salud"
    does: raise maxHp and hp of patient by amount

  restore {amount} to {patient as fighter}:
    text: { en: "Restore {amount} to {patient}", es: "Restaura {amount} a {patient}" }
    does: set hp of patient to min(hp of patient + amount, maxHp of patient)

  arm {card} with {amount}:
    text: { en: "{card} Gains Damage {amount}", es: "{card} Gana Daño {amount}" }
    log: { en: "{card} gains {amount} damage", es: "{card} gana {amount} de daño" }
    does: raise damage of card by amount

  bucket {amount}:
    text: { en: "Gain Bucket {amount}", es: "Gana Cubo {amount}" }
    does: raise bucket of you by amount

  fountain {amount}:
    text: { en: "Gain Fountain {amount}", es: "Gana Fuente {amount}" }
    does: raise fountain of you by amount

  deplete {victim as player} by {amount}:
    text: { en: "Give {victim} Depleted {amount}", es: "Causa Sequía {amount} a {victim}" }
    log:
      en: "{victim} {victim, select, you {are} other {is}} Depleted {amount}"
      es: "{victim, select, you {Sufres} other {{victim} sufre}} Sequía {amount}"
    does: raise depleted of victim by amount

  bury {card}:
    text: { en: "Put {card} at the bottom of its stack", es: "Pon {card} al fondo de su pila" }
    does: move card to bottom of pile of holder of card

  unearth {card}:
    text: { en: "Put {card} on top of its stack", es: "Pon {card} en la cima de su pila" }
    does: move card to pile of holder of card

  steal {card}:
    text: { en: "Steal {card}", es: "Hurta {card}" }
    log:
      en: "{actor} {actor, select, you {steal} other {steals}} {card}"
      es: "{actor, select, you {Hurtas} other {{actor} hurta}} {card}"
    does: move card to hand

  borrow {design as card definition}:
    text: { en: "Get a Borrowed copy of {design}", es: "Obtén una copia Prestada de {design}" }
    # The log is public, and the card is not.
    show: silent
    does: create design in hand

actions:
  play:
    name: { en: Play, es: Jugar }
    with: |
      card in hand
      stack in open_stacks
    cost: spend cost of card mana
    does: move card to pile of stack; play card
  tunnel:
    name: { en: Dig, es: Excavar }
    with: |
      card in dig in hand
      cover in pile of open_stacks
    cost: spend cost of card mana
    does: move card to position (position of cover) in pile of holder of cover; play card
  attack:
    name: { en: Attack, es: Atacar }
    icon: broadsword
    with: |
      card in allies
      victim in [exposed_foes, opponent]
    needs:
      - {
          that: not card has buried,
          reason: { en: A Buried card cannot attack, es: Una carta Enterrada no puede atacar },
        }
      - &arrived
        that: not card has waiting
        reason: { en: It waits until your next turn, es: Espera a tu próximo turno }
      - &moving { that: not card has stalled, reason: { en: It is Slowed, es: Sufre Lentitud } }
      - that: attacks of card = 0 or accelerated of card > 0
        reason: { en: It has already attacked, es: Ya ha atacado }
      - that: victim is not opponent or no pile of facing of card or (anyGap > 0 and any gaps)
        reason: { en: A card stands in the way, es: Una carta le cierra el paso }
    does: |
      if attacks of card > 0, lower accelerated of card by 1
      raise attacks of card by 1
      attack victim with card
  activate:
    name: { en: Active, es: Activa }
    icon: power-lightning
    with: card in allies
    uses: card
    needs:
      - *arrived
      - *moving
      - { that: cooldown of card = 0, reason: { en: It is on Cooldown, es: Está en Recarga } }
      - that: uses of card = 0 or accelerated of card > 0
        reason: { en: It has used its Active, es: Ya ha usado su Activa }
    does: |
      if uses of card > 0, lower accelerated of card by 1
      raise uses of card by 1
      use card
  buy:
    name: { en: Draw for 3 mana, es: Robar por 3 de maná }
    icon: card-draw
    key: D
    cost: spend 3 mana
    does: draw 1
  end_turn:
    does: finish turn; settle; end turn

decks:
  secret: true
  curve: cost
  sampleHand: 5
  parts:
    main: { name: { en: Deck, es: Mazo }, zone: draw, takes: card, never: evolution, size: 30, copies: 3 }
    evolutions: { name: { en: Evolutions, es: Evoluciones }, zone: pool, takes: evolution, size: [0, 2], copies: 1 }
  ready:
    heist:
      name: { en: Grand Larceny, es: El gran golpe }
      about:
        en: Flood the board with Goblins, steal the enemy’s cards, and hit harder with them than their owner could.
        es: Llena el tablero de Trasgos, hurta las cartas del rival y pega con ellas más fuerte que su dueño.
      cards:
        runt: 3
        peddler: 2
        fuse: 3
        fence: 3
        cutpurse: 3
        foreman: 1
        lender: 3
        rouser: 3
        burglar: 3
        leech: 2
        banshee: 2
        leviathan: 2
        heap_king: 1
    rot:
      name: { en: Slow Rot, es: Lenta podredumbre }
      about:
        en: Weaken and poison everything, then bring your dead back to do it again.
        es: Debilita y envenena todo, y luego trae de vuelta a tus muertos para repetirlo.
      cards:
        puffball: 2
        inkcap: 3
        softrot: 2
        morel: 2
        stinkhorn: 2
        gardener: 2
        mother: 3
        deathcap: 3
        banshee: 2
        armour: 2
        medium: 1
        draught: 3
        ringer: 3
        mycelium: 1
        procession: 1
    engine:
      name: { en: Deep Works, es: Obras profundas }
      about:
        en: Dig your machines in beneath shielded fighters, and let their Actives do the work.
        es: Entierra tus máquinas bajo luchadores con Escudo y deja que trabajen sus Activas.
      cards:
        sentry: 3
        riveter: 2
        coil: 3
        ram: 2
        mortar: 2
        brute: 2
        bulwark: 1
        foundry: 2
        mole: 3
        glowworm: 1
        beetle: 3
        grub: 2
        rat: 2
        badger: 2
        colossus: 1
        worldworm: 1
    tide:
      name: { en: High Water, es: La crecida }
      about:
        en: Stall the enemy and drain their mana while yours rises, then surface with something enormous.
        es: Frena al rival y seca su maná mientras crece el tuyo, y emerge con algo enorme.
      cards:
        bearer: 3
        leech: 3
        newt: 3
        healer: 2
        dowser: 2
        ferryman: 3
        keeper: 3
        undertow: 2
        leviathan: 2
        borer: 2
        hog: 2
        spring: 1
        glowworm: 2
        lady: 1

balance:
  outcome: { name: lead in health, is: hp of you - hp of opponent }
  budget:
    cost: cost
    base: 1
    stats: { damage: 1.6, hp: 2.4, dig: 4 }
    verbs: { deal: 2, shield: 3, fortify: 3, restore: 4, arm: 1.5, bucket: 1.5, draw: 1, slow: 1.5, weaken: 1.5 }
  endurance: set hp and maxHp of players to 1000000

help:
  en: |
    Pile your cards three high, attack with the ones on top, and bring your opponent’s health to 0. Gather three of one people, and they evolve.

    Hollowdeep is a city inside a mountain, and it ran out of floor long ago. Its six peoples live on each other’s shoulders, and settle their quarrels the same way.

    Each turn you draw a card and your mana refills to 5. Spend it on cards, on their Actives, or on more cards, at 3 mana each.

    You have five stacks of up to three cards. A new card goes on top, and waits a turn before it acts. The top card is Exposed: it can attack and be attacked. Those beneath are Buried: out of the fight, but their Actives still work.

    An Exposed card attacks any Exposed enemy, which does not hit back. If the stack facing it is empty, it may attack your opponent instead.

    Your Evolutions wait outside your deck. When one’s ingredients are on your board, it consumes them and enters play.

    A hand holds 10 cards, and any more are lost. Each draw from an empty deck hurts more than the last.
  es: |
    Apila tus cartas de tres en tres, ataca con las de arriba y deja la salud de tu rival en 0. Reúne tres de un mismo pueblo y evolucionarán.

    Hondonegro es una ciudad dentro de una montaña, y hace mucho que se quedó sin suelo. Sus seis pueblos viven unos a hombros de otros, y así resuelven también sus disputas.

    En cada turno robas una carta y tu maná vuelve a 5. Gástalo en cartas, en sus Activas o en robar más, a 3 de maná cada carta.

    Tienes cinco pilas de hasta tres cartas. Una carta nueva va encima y espera un turno para actuar. La de arriba está Expuesta: ataca y puede ser atacada. Las de debajo están Enterradas: no combaten, pero sus Activas funcionan.

    Una carta Expuesta ataca a cualquier enemiga Expuesta, que no devuelve el golpe. Si la pila de enfrente está vacía, puede atacar a tu rival.

    Tus Evoluciones esperan fuera del mazo. Cuando los ingredientes de una están en tu tablero, los consume y entra en juego.

    En la mano caben 10 cartas, y las demás se pierden. Cada robo de un mazo vacío hiere más que el anterior.

tutorial:
  stacks:
    when: { offered: play }
    zone: hand
    title: { en: Build upward, es: Construye hacia arriba }
    text:
      en: Play a card onto one of your five stacks. It waits a turn before it acts.
      es: Juega una carta sobre una de tus cinco pilas. Espera un turno antes de actuar.
  attack:
    when: { offered: attack }
    zone: stacks
    title: { en: The top card fights, es: Lucha la carta de arriba }
    text:
      en: Pick a top card, then an enemy. If the stack facing it is empty, it can hit your opponent.
      es: Elige una carta de arriba y luego un enemigo. Si la pila de enfrente está vacía, puede golpear a tu rival.

credits:
  en: |
    The rules and keywords follow the prototype Stackforge. The cards and their world are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    Las reglas y las palabras clave siguen el prototipo Stackforge. Las cartas y su mundo son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  copies: { evolution: 1 }
  theme:
    sky: "#101a26"
    horizon: "#2a6a72"
    ground: "#12161f"
    accent: "#f0c35a"
    emblem: stone-stack
    image: cavern.svg
  zones:
    players: { widget: plates }
    stacks: { widget: stacks }
    pile: { widget: stacks, sound: thud }
    pool: { widget: pile }
  stats:
    cost: { widget: gem }
    damage: { widget: power }
    hp: { widget: bar, max: maxHp, fall: thud, rise: sparkle }
    shield: { widget: shield, rise: clang, fall: clang }
    mana: { widget: orb }
    weakened: { widget: mark }
    slowed: { widget: mark }
    stalled: { widget: mark }
    waiting: { widget: mark }
    stolen: { widget: mark }
    borrowed: { widget: mark }
    buried: { widget: hidden }
    maxHp: { widget: hidden }
    attacks: { widget: hidden }
    uses: { widget: hidden }
  verbs:
    attack: { motion: lunge, mover: source, sound: swish }
    use: { motion: pulse, mover: source, sound: chime }
    consume: { sound: gong }
    return: { sound: sparkle }
    steal: { sound: riffle }
    fail: { sound: buzz }
  scopes:
    turn: { sound: click }
  tags:
    evolving: { frame: gold }
  results:
    - { label: { en: Health left, es: Salud restante }, stat: hp, when: won }
    - { label: { en: Turns, es: Turnos }, scope: turn }
