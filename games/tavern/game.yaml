format: 1
id: tavern
name: { en: Tavern, es: Taberna }
tagline:
  en: One table, two tabs. The loser pays both.
  es: Una mesa, dos cuentas. Quien pierde paga las dos.
languages: [en, es]
players: 2
uses: [creatures, mulligans, turns, mana]

resolution: queue
order: play
params: { startingLife: 30, handLimit: 10, mostCrystals: 10, onlyMaximumDrops: 1 }

flow: |
  as players, shuffle draw, move top (2 + position of you) of draw to hand
  as players, replace cards
  create coin in hand of last of players
  repeat forever, as players, during turn
    start turn
    repeat forever, offer place or play or use_power or attack or swing or end_turn

# Deaths wait for the effect and its triggers, and the match waits for the deaths' own triggers.
checks: |
  while no pending
    review creatures where wounds > 0
    if no fallen, stop repeating
    clear the dead
  if no pending, as players where life = 0, lose

# How good a position is, for the bots. The other hand is left out, so that its draw is no reason to put off ending a turn.
score: standing of you - standing of opponent + prospects
horizon: turn

prompts:
  rejects: { en: Replace any of your cards, es: Cambia las cartas que quieras }
  dish: { en: Pick one for your hand, es: Elige una para tu mano }

phrases:
  en:
    effect.creature: "Entrance: {effect}"
    card.ability: "Once a turn: {effect}"
    card.needs: "only if {test}"
    trigger.every: "when {event}"
    trigger.before: "{when}, {body}"
    group.target: "{noun}"
    some.upTo: "{noun, select, vowel {an} other {a}} {noun}"
    ref.this: this
    ref.that: it
    change.keyword: "give {subject} {keyword}"
    grammar.contractions: an other>another
    value.cost: "{step}"
  es:
    effect.creature: "Entrada: {effect}"
    card.ability: "Una vez por turno: {effect}"
    card.needs: "solo si {test}"
    trigger.every: "cuando {event}"
    trigger.before: "{when}, {body}"
    group.target: "{noun}"
    some.upTo: "{noun, select, f {una} other {un}} {noun}"
    grammar.contractions: a el>al, de el>del, una otra>otra, esa otra>esa, cada otra>toda otra
    value.cost: "{step}"

kinds:
  player: { icon: beer-stein, color: "#f0b95a" }
  spell: { is: card, name: { en: spell, es: { one: hechizo, gender: m } } }
  trap:
    is: spell
    name: { en: trap, es: { one: trampa, gender: f } }
    about:
      en: A spell that waits face down for your opponent’s turn. It stays hidden if it could do nothing.
      es: Un hechizo que espera boca abajo al turno de tu rival. Sigue oculto si no pudiera hacer nada.
  weapon:
    is: card
    name: { en: weapon, es: { one: arma, gender: f } }
    about:
      en: Your hero attacks with it once a turn, and takes the blow in return.
      es: Tu héroe ataca con ella una vez por turno, y recibe el golpe de vuelta.
  power: { is: card, name: { en: class power, es: { one: poder de clase, gender: m } } }

tags:
  brewer: { name: { en: Brewer, es: Cervecera }, icon: witch-face, color: "#e0703c" }
  smuggler: { name: { en: Smuggler, es: Bribón }, icon: bandit, color: "#45b3a0" }
  minstrel: { name: { en: Minstrel, es: Juglar }, icon: lyre, color: "#e6b84a" }
  legend: { name: { en: Legend, es: Leyenda } }
  token: { name: { en: Token, es: Ficha } }

keywords:
  guard:
    name: { en: Guard, es: Guardia }
    about: { en: Enemies must attack it first., es: Los enemigos deben atacarla primero. }
    of: creature
    icon: stone-wall
  shield:
    name: { en: Shield, es: Escudo }
    about: { en: It ignores the next damage that it would take., es: Ignora el próximo daño que fuera a recibir. }
    of: creature
    icon: bell-shield
    color: "#ffd968"
  haste:
    name: { en: Haste, es: Prisa }
    about: { en: It can attack at once., es: Puede atacar nada más llegar. }
    of: creature
    icon: sprint
  stealth:
    name: { en: Stealth, es: Sigilo }
    about:
      en: Enemies cannot attack or target it until it attacks.
      es: Los enemigos no pueden atacarla ni elegirla hasta que ataque.
    of: creature
    icon: domino-mask
  potency:
    name: { en: Spell power, es: Potencia }
    about: { en: Your spells deal 1 more damage., es: Tus hechizos infligen 1 más de daño. }
    of: creature
    icon: magic-swirl
    rules: before deal by you where source is spell, raise amount by 1
  chill:
    name: { en: Chill, es: Escarcha }
    about: { en: It freezes whatever it damages., es: Congela todo lo que daña. }
    of: creature
    icon: icicles-fence
  thirst:
    name: { en: Thirst, es: Sed }
    about: { en: The damage that it deals heals your hero., es: El daño que inflige cura a tu héroe. }
    of: creature
    icon: wine-glass
  leaven:
    name: { en: Leaven, es: Levadura }
    about: { en: It gets +1/+1 at the end of your turn., es: Obtiene +1/+1 al final de tu turno. }
    of: creature
    icon: wheat
    rules: after finish turn by you, boost this by 1 and 1
  frozen:
    name: { en: Frozen, es: Hielo }
    about: { en: It misses its next chance to attack., es: Pierde su próxima ocasión de atacar. }
    of: [creature, player]
    icon: snowflake-1
    color: "#a8e2ff"

stats:
  life: { name: { en: health, es: { one: salud, gender: f } } }
  mana:
    about:
      en: Pays for cards and for your power. Each turn adds a crystal and refills them all.
      es: Paga las cartas y tu poder. Cada turno añade un cristal y los rellena todos.
    color: "#58b4ff"
  crystals: { name: { en: mana crystals, es: cristales de maná }, of: player }
  fatigue:
    name: { en: fatigue, es: { one: fatiga, gender: f } }
    about:
      en: Each draw from an empty deck deals 1 more damage than the last.
      es: Cada robo de un mazo vacío inflige 1 de daño más que el anterior.
    of: player
    icon: tired-eye
  cost:
    { name: { en: cost, es: { one: coste, gender: m } }, of: [creature, spell, trap, weapon, power], color: "#2f7fd6" }
  attack: { of: [creature, weapon] }
  durability:
    name: { en: durability, es: { one: durabilidad, gender: f } }
    about: { en: How many more attacks it will last., es: Cuántos ataques más aguantará. }
    of: weapon
    icon: anvil
    color: "#6f7f94"
  asleep:
    name: { en: just arrived, es: recién llegada }
    about: { en: It cannot attack this turn., es: No puede atacar este turno. }
    of: creature
    icon: night-sleep
  spent: { name: { en: has attacked, es: ya ha atacado }, of: [creature, player] }
  used: { name: { en: used this turn, es: usado este turno }, of: power, icon: hourglass }
  hushed:
    name: { en: silenced, es: silenciada }
    about: { en: It has lost its text and its earlier bonuses., es: Ha perdido su texto y sus mejoras anteriores. }
    of: creature
    icon: silence

zones:
  draw: { name: { en: deck, es: { one: mazo, gender: m } }, empty: tire }
  hand: { full: burn card }
  discard: { name: { en: discards, es: descartes } }
  board: { limit: 7 }
  powers: { name: { en: class power, es: { one: poder de clase, gender: m } }, of: player, holds: power }
  weapons: { name: { en: weapon, es: { one: arma, gender: f } }, of: player, holds: weapon, active: true, limit: 1 }
  traps: { name: { en: traps, es: trampas }, of: player, holds: trap, active: true, seen: controller, limit: 5 }

values:
  # What a card may target. Stealth is no help against `foes`, `creatures` or `everyone`.
  any_foe:
    is: foes where not it has stealth
    name: { en: enemy creature, es: { one: criatura enemiga, gender: f } }
  any_creature:
    is: "[board, any_foe]"
    name: { en: creature, es: { one: criatura, gender: f } }
  anyone:
    is: "[players, board, any_foe]"
    name: &character { en: character, es: { one: personaje, gender: m } }
  hurt_foe:
    is: any_foe where wounds > 0
    name: { en: damaged enemy creature, es: { one: criatura enemiga herida, gender: f } }
  frozen_foe:
    is: any_foe where it has frozen
    name: { en: Frozen enemy creature, es: { one: criatura enemiga congelada, gender: f } }

  everyone: { is: "[players, creatures]", name: *character }
  friends:
    is: "[you, board]"
    name: { en: friendly character, es: { one: personaje aliado, gender: m } }
  other_allies of {creature}:
    is: board except creature
    name: { en: other friendly creature, es: { one: otra criatura aliada, gender: f } }
  # The dead are in limbo as their deaths are announced.
  dead_allies:
    is: creature in limbo where controller of it is you
    name: { en: friendly creature, es: { one: criatura aliada, gender: f } }
  armed:
    is: any weapons
    text: { en: you have a weapon, es: tienes un arma }
  guards: any_foe where it has guard
  defenders: if any guards then guards otherwise [opponent, any_foe]
  alive of {fighter as entity}: fighter is player or (fighter is in creatures and wounds of fighter < health of fighter and doom of fighter = 0)

  # For the bots.
  worth of {creature}: |
    1 + 0.3 * cost of creature + 0.7 * (health of creature - wounds of creature) + attack of creature * (1.1 + 0.5 * shield of creature) + 0.5 * (guard of creature + potency of creature) + 2 * leaven of creature
  standing of {player}: |
    0.4 * life of player + 0.6 * min(life of player, 12) + (sum of worth of it in board of player) + (sum of (0.38 * attack + 0.25 * (cost - 1)) * durability in weapons of player) + 4 * count of traps of player
  # A card in limbo is fetching another, a Coin is good for the card that it reaches, and Leaven will rise anyway.
  prospects: |
    min(count of hand, 8) + 0.3 * (sum of cost in hand) + 3 * count of limbo + (sum of 0.5 * attack * frozen in foes) + (if you is active then 1.8 * (sum of leaven in board) + reach otherwise 0)
  reach: if mana of you > crystals of you and any hand where cost = mana of you then 1.5 * mana of you otherwise 0

verbs:
  # The turn
  start turn:
    when: { en: a turn starts, es: empieza un turno }
    show: silent
    does: |
      set crystals of you to min(crystals of you + 1, mostCrystals)
      set mana of you to crystals of you
      set used of powers to 0
      draw 1

  # What was frozen after it attacked, or before it could, has not yet missed a chance.
  finish turn:
    when: { en: a turn ends, es: termina un turno }
    show: silent
    does: |
      take frozen from friends where frozen of it > 0 and spent of it = 0 and asleep of it = 0
      set spent of friends to 0
      set asleep of board to 0

  tire:
    text: { en: Suffer fatigue, es: Sufre fatiga }
    log:
      en: "{actor} {actor, select, you {have} other {has}} no card to draw"
      es: "{actor, select, you {No te quedan} other {A {actor} no le quedan}} cartas que robar"
    does: raise fatigue of you by 1; wound you for fatigue of you

  burn {card}:
    text: { en: "Destroy {card}", es: "Destruye {card}" }
    log: { en: "{card} does not fit in the hand, and is destroyed", es: "{card} no cabe en la mano y se destruye" }
    does: move card to discard of owner of card

  gain {amount} mana:
    text: { en: "Gain {amount} mana this turn", es: "Gana {amount} de maná este turno" }
    does: set mana of you to min(mana of you + amount, mostCrystals)

  # Playing cards
  seat {creature}:
    text: { en: "Play {creature}", es: "Juega {creature}" }
    does: enter creature; resolve play of creature

  cast {card as spell}:
    text: { en: "Cast {card}", es: "Lanza {card}" }
    when: &casts
      en: "{actor} {actor, select, you {cast} other {casts}} {card}"
      es: "{actor, select, you {lanzas} other {{actor} lanza}} {card}"
    does: unleash card

  # A trap may counter it first.
  unleash {card as spell}:
    when: *casts
    show: silent
    does: if card is in limbo, resolve play of card

  wield {weapon}:
    text: { en: "Wield {weapon}", es: "Empuña {weapon}" }
    does: move weapons to discard; move weapon to weapons

  invoke {power}:
    text: { en: "Use {power}", es: "Usa {power}" }
    does: set used of power to 1; resolve play of power

  # A trap is "spring" and a verb. It stays hidden unless that verb's needs are met.
  spring {deed as cost}:
    text: { en: "{deed}", es: "{deed}" }
    when:
      en: "{actor, select, you {one of your traps} other {a trap}} springs"
      es: "salta una {actor, select, you {de tus trampas} other {trampa}}"
    show: silent
    needs: you is not active and source is in traps and can pay deed
    does: move source to discard; unmask source; pay deed

  # Changes nothing: it names the trap, now that all can see it.
  unmask {trap}:
    when: { en: "the trap {trap} springs", es: "salta la trampa {trap}" }
    show: popup

  # Combat. A trap may stop the attacker before the clash.
  assault {defender as entity} with {attacker as entity}:
    text: { en: "Attack {defender} with {attacker}", es: "Ataca a {defender} con {attacker}" }
    when: &attacks
      en: "{attacker} {attacker, select, you {attack} other {attacks}}[ {defender}]"
      es: "{attacker, select, you {atacas[ a {defender}]} other {{attacker} {defender, select, you {te ataca} other {ataca[ a {defender}]}}}}"
    does: set spent of attacker to 1; clash defender with attacker

  clash {defender as entity} with {attacker as entity}:
    when: *attacks
    show: silent
    does: |
      if not alive of attacker or not alive of defender or attacker has frozen, stop
      let answer = if defender is creature then attack of defender otherwise 0
      if attacker is creature, take stealth from attacker, hit defender with attacker for attack of attacker
      otherwise hit defender with first of weapons for sum of attack in weapons, lower durability of weapons by 1
      hit attacker with defender for answer

  hit {victim} with {dealer} for {amount}:
    does: |
      if victim has shield, unshield victim, stop
      wound victim for amount
      if dealer has chill, freeze victim
      if dealer has thirst, restore amount to controller of dealer

  unshield {creature}:
    text: { en: "Break the Shield of {creature}", es: "Rompe el Escudo de {creature}" }
    log: { en: "{creature} loses its Shield", es: "{creature} pierde su Escudo" }
    does: take shield from creature

  # A hero that has fallen stays down while the last triggers resolve.
  restore {amount} to {patient}:
    needs: patient is not player or life of patient > 0

  # Coming and going
  enter {creature}:
    does: |
      raise arrivals by 1; set arrival of creature to arrivals
      if not creature has haste, set asleep of creature to 1

  # A dead creature's summons take its place.
  summon {design}:
    text: { en: "Summon a {design}", es: "Invoca {design, select, f {una} other {un}} {design}" }
    needs: not board is full
    does: |
      create design in board as newcomer
      if source is creature and not source is in board, move newcomer to position (lastPlace of source) in board
      enter newcomer

  revive {creature}:
    text: { en: "Return {creature} to play", es: "Devuelve al juego {creature}" }
    show: silent
    needs: not board is full
    does: summon definition of creature

  recall {creature}:
    needs: alive of creature

  recruit {creature}:
    text: { en: "Take control of {creature}", es: "Toma el control de {creature}" }
    log: { en: "{creature} changes sides", es: "{creature} cambia de bando" }
    does: |
      if board is full, destroy creature, stop
      move creature to board
      set asleep of creature to 1 - haste of creature

  morph {creature} into {design as creature definition}:
    text: { en: "Turn {creature} into a {design}", es: "Convierte {creature} en {design}" }
    log: { en: "{creature} turns into a {design}", es: "{creature} se convierte en {design}" }
    does: transform creature into design; if creature is in board, set asleep of creature to 1

  # Changes to creatures
  boost {creature} by {might} and {vigour}:
    text: { en: "Give {creature} +{might}/+{vigour}", es: "Da +{might}/+{vigour} a {creature}" }
    log: { en: "{creature} gets +{might}/+{vigour}", es: "{creature} obtiene +{might}/+{vigour}" }
    needs: creature is in creatures
    does: from now on, raise attack of creature by might, raise health of creature by vigour

  hush {creature}:
    text: { en: "Silence {creature}", es: "Silencia a {creature}" }
    log: { en: "{creature} is silenced", es: "{creature} queda en silencio" }
    does: |
      review creature
      silence creature
      set guard and shield and frozen of creature to 0
      set hushed of creature to 1
      review creature

  freeze {victim as entity}:
    text: { en: "Freeze {victim}", es: "Congela a {victim}" }
    log:
      en: "{victim} {victim, select, you {are} other {is}} frozen"
      es: "{victim, select, you {Te congelas} other {{victim} se congela}}"
    does: give frozen to victim

  # Weapons
  equip {design as weapon definition}:
    text: { en: "Equip a {design}", es: "Equípate un {design}" }
    does: move weapons to discard; create design in weapons

  sharpen by {amount}:
    text: { en: "Give your weapon +{amount}/+{amount}", es: "Da +{amount}/+{amount} a tu arma" }
    does: raise attack and durability of weapons by amount

  disarm {player}:
    text: { en: "Destroy {player}’s weapon", es: "Destruye el arma de {player}" }
    log:
      en: "{player} {player, select, you {lose your} other {loses their}} weapon"
      es: "{player, select, you {Pierdes tu} other {{player} pierde su}} arma"
    needs: any weapons of player
    does: move weapons of player to discard of player

  # Made cards
  gift {design as card definition}:
    text: { en: "Gain a {design}", es: "Gana una {design}" }
    does: create design in hand

  order a creature:
    text: { en: Pick one of three random creatures for your hand, es: Elige para tu mano una de tres criaturas al azar }
    show: silent
    does: choose 1 of random 3 of (creature where it is not token) as dish; create dish in hand

  order a spell:
    text: { en: Pick one of three random spells for your hand, es: Elige para tu mano uno de tres hechizos al azar }
    show: silent
    does: choose 1 of random 3 of (spell where it is not token) as dish; create dish in hand

  order a trap:
    text: { en: Pick one of three random traps for your hand, es: Elige para tu mano una de tres trampas al azar }
    show: silent
    does: choose 1 of random 3 of trap as dish; create dish in hand

  # What traps do
  numb {creature}:
    text: { en: "Freeze {creature} first", es: "Congela antes a {creature}" }
    show: silent
    needs: alive of creature and not creature has frozen
    does: freeze creature

  sting {creature} for {amount}:
    text: { en: "Deal {amount} damage to {creature}", es: "Inflige {amount} de daño a {creature}" }
    show: silent
    needs: alive of creature
    does: deal amount to creature

  shower enemies for {amount}:
    text: { en: "Deal {amount} damage to each enemy creature", es: "Inflige {amount} de daño a cada criatura enemiga" }
    show: silent
    needs: any foes where alive of it
    does: deal amount to foes

  counter {card as spell}:
    text: { en: "Counter {card}", es: "Anula {card}" }
    log: { en: "{card} is countered", es: "Se anula {card}" }
    needs: not card is in discard of owner of card
    does: move card to discard of owner of card

actions:
  place:
    name: { en: Play, es: Jugar }
    with: |
      card in creature in hand
      spot in numbers from 1 to count of board + 1
    plays: card
    needs: { that: not board is full, reason: { en: Your board is full, es: Tu tablero está lleno } }
    cost: spend cost of card mana
    does: move card to position spot in board; seat card
  play:
    name: { en: Play, es: Jugar }
    with: card in hand where it is not creature
    plays: card
    needs:
      - that: card is not trap or not traps is full
        reason: { en: You have five traps already, es: Ya tienes cinco trampas }
      - that: card is not trap or no traps where definition of it is definition of card
        reason: { en: That trap is already set, es: Esa trampa ya está puesta }
    cost: spend cost of card mana
    does: |
      if card is weapon, wield card, stop
      if card is trap, move card to traps; otherwise move card to limbo
      cast card
      if card is in limbo, move card to discard
  use_power:
    name: { en: Use, es: Usar }
    with: power in powers
    uses: power
    needs: { that: used of power = 0, reason: { en: Once a turn, es: Solo una vez por turno } }
    cost: spend cost of power mana
    does: invoke power
  attack:
    name: { en: Attack, es: Atacar }
    with: |
      attacker in board
      defender in defenders
    needs:
      - { that: spent of attacker = 0, reason: { en: It has already attacked, es: Ya ha atacado } }
      - { that: asleep of attacker = 0, reason: { en: It has only just arrived, es: Acaba de llegar } }
      - { that: not attacker has frozen, reason: { en: It is frozen, es: Está congelada } }
      - { that: attack of attacker > 0, reason: { en: It has no attack, es: No tiene ataque } }
    does: assault defender with attacker
  swing:
    name: { en: Attack, es: Atacar }
    with: |
      weapon in weapons
      defender in defenders
    needs:
      - { that: spent of you = 0, reason: { en: You have already attacked, es: Ya has atacado } }
      - { that: not you has frozen, reason: { en: You are frozen, es: El hielo te lo impide } }
    does: assault defender with you; if durability of weapon = 0, move weapon to discard
  end_turn:
    does: finish turn; settle; end turn

decks:
  secret: true
  curve: cost
  sampleHand: 3
  standard: ready
  factions: { tags: [brewer, smuggler, minstrel], most: 1 }
  parts:
    main: { name: { en: Deck, es: Mazo }, zone: draw, never: [power, token], size: 30, copies: 2 }
    power: { name: { en: Class power, es: Poder de clase }, zone: powers, takes: power, size: 1 }
  ready:
    house_special:
      name: { en: House Special, es: Especial de la casa }
      about:
        en: Brewer. Freeze the room, boil it over, and let your spells do the rest.
        es: Cervecera. Congela la sala, ponla a hervir y deja el resto a tus hechizos.
      cards:
        {
          splash: 1,
          ice_cube: 2,
          tasting: 1,
          pepper: 2,
          black_ice: 1,
          stirrer: 2,
          darts: 2,
          recipe: 1,
          still: 1,
          vintner: 2,
          stargazer: 1,
          keg: 1,
          flambe: 2,
          cellar: 1,
          toad_ale: 1,
          carver: 2,
          waiter: 1,
          ice_pick: 2,
          troll: 1,
          boil_over: 1,
          landlady: 1,
          mother_malt: 1,
          dragon: 1,
        }
    back_door:
      name: { en: The Back Door, es: La puerta de atrás }
      about:
        en: Smuggler. Strike from the shadows, blade in hand, and leave traps behind you.
        es: Bribón. Golpea desde las sombras, arma en mano, y deja trampas a tu paso.
      cards:
        {
          sleeve: 1,
          cutpurse: 2,
          whetstone: 1,
          fence: 2,
          lookout: 2,
          dog: 1,
          settle_up: 1,
          trapdoor: 1,
          chandelier: 1,
          spiked: 2,
          watered: 1,
          cleaver: 2,
          runner: 2,
          brawler: 1,
          fixer: 2,
          count: 1,
          boathook: 1,
          ferryman: 2,
          bouncer: 1,
          dolls: 1,
          coach: 1,
          captain: 1,
          giant: 1,
        }
    full_house:
      name: { en: Full House, es: Lleno total }
      about:
        en: Minstrel. Fill the benches, seat everyone beside the right friend, and bring the roof down.
        es: Juglar. Llena los bancos, sienta a cada cual junto a quien le conviene y que tiemble el techo.
      cards:
        {
          chorus: 1,
          page: 2,
          encore: 1,
          drummer: 2,
          ballad: 2,
          cheese: 1,
          busker: 2,
          cook: 1,
          lute: 1,
          librarian: 1,
          knight: 2,
          ovation: 2,
          matchmaker: 2,
          armour: 1,
          waiter: 1,
          conductor: 2,
          piper: 1,
          teller: 1,
          troll: 2,
          diva: 1,
          dragon: 1,
          siren: 1,
        }

balance:
  outcome:
    name: { en: lead in health, es: ventaja de salud }
    is: life of you - life of opponent
  budget:
    cost: cost
    base: 0.5
    stats:
      {
        attack: 2,
        health: 2,
        durability: 1.5,
        guard: 2,
        shield: 1,
        haste: 1,
        stealth: 2,
        potency: 2,
        chill: 2,
        thirst: 1,
        leaven: 0.7,
      }
    verbs:
      {
        deal: 1.25,
        restore: 4,
        draw: 0.7,
        gain mana: 2,
        freeze: 2,
        hush: 1,
        destroy: 0.3,
        recall: 0.5,
        morph: 0.22,
        recruit: 0.13,
        disarm: 2,
      }
  endurance: set life of players to 1000000

help:
  en: |
    Bring the other hero from 30 health to 0. Nobody acts in the other’s turn, though a trap may.

    At the Crooked Kettle, no quarrel outlasts closing time. Two regulars take the long table, call their friends over from the benches, and whoever is left standing drinks for free.

    You start with 3 cards, or with 4 and a Coin if you go second, and may replace any of them once. Each turn you gain a mana crystal (up to 10), refill them all and draw a card. Your hand holds 10, and further cards are destroyed. An empty deck deals you 1 damage, then 2, then 3.

    Play a creature into any gap on your board, which holds 7. Its Entrance happens as you play it. From your next turn it can attack once a turn: pick it, then its target. Both deal their damage, which stays. Guards must be attacked first.

    Your class power costs 2 mana, once a turn. With a weapon, your hero can attack too. You may have five different traps, face down, which spring in your opponent’s turn.

    Effects happen in the order in which their cards were played. The dead leave together, once an effect has ended. If both heroes fall, it is a draw.
  es: |
    Deja en 0 los 30 de salud del otro héroe. Nadie actúa en el turno ajeno, aunque una trampa sí puede.

    En La Tetera Torcida, ninguna riña dura más allá del cierre. Dos parroquianos ocupan la mesa larga, llaman a sus amigos de los bancos, y quien queda en pie bebe gratis.

    Empiezas con 3 cartas, o con 4 y una Moneda si vas en segundo lugar, y puedes cambiar las que quieras una vez. En cada turno ganas un cristal de maná (hasta 10), los rellenas todos y robas una carta. En tu mano caben 10, y las demás se destruyen. Un mazo vacío te inflige 1 de daño, luego 2, luego 3.

    Juega una criatura en cualquier hueco de tu tablero, donde caben 7. Su Entrada ocurre al jugarla. Desde tu siguiente turno puede atacar una vez por turno: elígela, y luego a su objetivo. Ambas infligen su daño, que permanece. Hay que atacar primero a las que tienen Guardia.

    Tu poder de clase cuesta 2 de maná, una vez por turno. Con un arma, tu héroe también puede atacar. Puedes tener cinco trampas distintas, boca abajo, que saltan en el turno de tu rival.

    Los efectos ocurren en el orden en que se jugaron sus cartas. Los muertos se van juntos, cuando el efecto ha terminado. Si caen los dos héroes, hay empate.

tutorial:
  mana:
    when: { offered: end_turn }
    stat: mana
    title: { en: Mana, es: Maná }
    text:
      en: You gain a crystal each turn, and they all refill. Cards cost the number in their corner.
      es: Ganas un cristal cada turno y todos se recargan. Cada carta cuesta el número de su esquina.
  attack:
    when: { offered: attack }
    zone: board
    title: { en: Attack, es: Ataca }
    text:
      en: Pick a creature, then its target. Both deal their damage, and Guards must be attacked first.
      es: Elige una criatura y luego su objetivo. Ambas infligen su daño, y hay que atacar antes a las que tienen Guardia.

credits:
  en: |
    The frame of the rules follows Hearthstone, by Blizzard Entertainment. The cards and their world are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    El marco de las reglas sigue a Hearthstone, de Blizzard Entertainment. Las cartas y su mundo son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  theme:
    sky: "#22140d"
    horizon: "#7a4a24"
    ground: "#1c110a"
    accent: "#f0b95a"
    emblem: beer-stein
    image: table.svg
  labelled: [spell, trap, weapon, power]
  zones:
    players: { widget: plates, portrait: powers, gear: [powers, weapons, traps] }
    hand: { spreads: true }
    board: { widget: troops, positions: place }
    powers: { widget: tiles, priced: true }
    weapons: { widget: tiles, sound: clang }
    traps: { widget: tiles, sound: click }
  stats:
    cost: { widget: gem }
    mana: { widget: crystals, max: crystals }
    attack: { widget: power }
    health: { widget: bar, less: wounds }
    durability: { widget: bar }
    guard: { widget: mark, guise: wall }
    shield: { widget: mark, guise: bubble }
    stealth: { widget: mark, guise: smoke }
    frozen: { widget: mark, guise: ice }
    haste: { widget: mark }
    potency: { widget: mark }
    chill: { widget: mark }
    thirst: { widget: mark }
    leaven: { widget: mark }
    asleep: { widget: mark }
    hushed: { widget: mark }
    used: { widget: mark, pose: turned }
    crystals: { widget: hidden }
    wounds: { widget: hidden }
    spent: { widget: hidden }
  tags:
    legend: { frame: gold }
  verbs:
    assault: { motion: lunge, mover: source }
    cast: { sound: sparkle }
    invoke: { motion: pulse, mover: source, sound: chime }
    unmask: { sound: gong }
    unshield: { sound: clang }
    freeze: { sound: chime }
    burn: { sound: buzz }
  scopes:
    turn: { sound: click }
  bots: { easy: random, normal: greedy, hard: "search:200" }
  results:
    - { label: { en: Health left, es: Salud restante }, stat: life, when: won }
    - { label: { en: Turns, es: Turnos }, scope: turn }
