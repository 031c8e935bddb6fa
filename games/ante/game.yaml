format: 1
id: ante
name: { en: Ante, es: Ante }
tagline:
  en: Poker hands, lucky charms, and a riverboat that keeps raising the stakes.
  es: Jugadas de póquer, amuletos y un barco de vapor que no deja de subir la apuesta.
languages: [en, es]
players: 1
uses: [poker, shop]
order: slot

sheets:
  - { file: hands.csv, kind: poker_hand }
  - { file: charms.yaml, kind: charm }
  - { file: lessons.csv, kind: lesson }
  - { file: tricks.yaml, kind: trick }
  - { file: blinds.yaml, kind: blind }

params:
  antes: 8
  handSize: 8
  playSize: 5
  playsPerBlind: 4
  discardsPerBlind: 3
  charmSlots: 5
  startingCoins: 4
  stockSize: 2
  interestCap: 5
  luck: 1

streams: [bosses]

kinds:
  charm: { is: ware, name: { en: charm, es: amuleto } }
  lesson: { is: ware, name: { en: lesson, es: { one: lección, many: lecciones, gender: f } }, color: "#3f7fc4" }
  trick: { is: ware, name: { en: trick, es: truco }, color: "#8a5cc7" }
  blind: { name: { en: blind, es: ciega } }

tags:
  boss: { name: { en: boss, es: jefe } }
  uncommon: { name: { en: uncommon charm, es: amuleto infrecuente } }
  rare: { name: { en: rare charm, es: amuleto raro } }
  late: { name: { en: multiplying charm, es: amuleto multiplicador } }

scopes:
  ante: { name: { en: ante, es: apuesta } }
  round: { name: { en: blind, es: ciega } }
  turn: { name: { en: turn, es: turno } }

keywords:
  disabled:
    name: { en: disabled, es: sin efecto }
    about: { en: It scores nothing and sets nothing off., es: No puntúa ni activa nada. }
    icon: cancel
    of: [card, poker_hand]

stats:
  chips: { name: { en: { one: chips, many: chips }, es: { one: fichas, many: fichas, gender: f } }, color: "#58b7ff" }
  mult:
    { name: &mult { en: { one: mult, many: mult }, es: { one: multi, many: multi } }, color: "#ff7468", decimal: true }
  called: { name: { en: hand, es: jugada }, holds: poker_hand }
  total: { name: { en: score, es: puntos } }
  goal: { name: { en: target, es: objetivo } }
  ante_base: { name: { en: base, es: base } }
  plays: { name: { en: play, es: jugada }, icon: poker-hand }
  discards: { name: { en: discard, es: descarte }, icon: trash-can, color: "#ffab9e" }
  best: { name: { en: best hand, es: mejor jugada } }
  cleared: { name: { en: blinds beaten, es: ciegas superadas } }

  level: { name: { en: level, es: nivel }, of: poker_hand, default: 1 }
  base_chips: { name: { en: chips, es: { one: fichas, many: fichas } }, of: poker_hand, color: "#58b7ff" }
  base_mult: { name: *mult, of: poker_hand, color: "#ff7468" }
  level_chips: { name: { en: chips a level, es: fichas por nivel }, of: poker_hand }
  level_mult: { name: { en: mult a level, es: multi por nivel }, of: poker_hand }
  uses: { name: { en: times played, es: veces jugada }, of: poker_hand }
  recent: { name: { en: plays this blind, es: usos en esta ciega }, of: poker_hand }

  stake: { name: { en: stake, es: envite }, of: blind, decimal: true, default: 2 }
  needed: { name: { en: target, es: objetivo }, of: blind, icon: archery-target, kept: true }
  reward: { name: { en: reward, es: premio }, of: blind, icon: two-coins, color: "#ffcf4d", default: 5 }
  debut: { name: { en: first ante, es: primera apuesta }, of: blind, default: 1 }

  charge: { name: { en: { one: charge, many: charge }, es: { one: carga, many: carga } }, of: charm, icon: sparkles }
  # The slot that a disabled charm returns to.
  home: { name: { en: slot, es: hueco }, of: charm }
  # How much a bot would pay for it.
  merit: { name: { en: merit, es: mérito }, of: ware }

  scoring: { name: { en: scoring, es: puntúa }, of: card }
  polish:
    name: { en: { one: polish, many: polish }, es: { one: lustre, many: lustre } }
    about: { en: It adds that many more chips when it scores., es: Suma esa cantidad de fichas más al puntuar. }
    icon: token
    color: "#2b7fd0"
    of: card
    kept: true
  ink:
    name: { en: { one: ink, many: ink }, es: { one: tinta, many: tinta } }
    about: { en: It adds that much mult when it scores., es: Suma esa cantidad de multi al puntuar. }
    icon: drop
    color: "#d0402f"
    of: card
    kept: true
  glass:
    name: { en: glass, es: cristal }
    about:
      en: It doubles the mult when it scores. 1 time in 4, it then breaks.
      es: Duplica el multi al puntuar. Después se rompe 1 de cada 4 veces.
    icon: cracked-glass
    color: "#1f9aa5"
    of: card
    kept: true
  steel:
    name: { en: steel, es: acero }
    about:
      en: It multiplies the mult by 1.5 while it stays in your hand.
      es: Multiplica el multi por 1,5 mientras sigue en tu mano.
    icon: anvil
    color: "#5d6b80"
    of: card
    kept: true
  gold:
    name: { en: gold, es: oro }
    about:
      en: It pays 3 coins if it is in your hand when you beat a blind.
      es: Da 3 monedas si está en tu mano cuando superas una ciega.
    icon: gold-bar
    color: "#b07d0a"
    of: card
    kept: true

zones:
  draw: { name: { en: deck, es: mazo }, empty }
  hand: { limit }
  veiled: { name: { en: face-down cards, es: cartas boca abajo }, of: player, holds: card, seen: none }
  # Nobody sees it, so a face-down card stays so until it is played or discarded.
  picked: { name: { en: picked cards, es: cartas elegidas }, of: player, holds: card, seen: none, pile: true }
  played: { name: { en: play, es: jugada }, of: player, holds: card }
  bag: { name: { en: charms, es: amuletos }, holds: charm, limit: charmSlots, keeps: true }
  locker: { name: { en: disabled charms, es: amuletos sin efecto }, of: player, holds: charm, keeps: true }
  levels: { name: { en: hands, es: jugadas }, icon: podium, of: player, holds: poker_hand }
  facing: { name: { en: this blind, es: esta ciega }, of: player, holds: blind, active: true }
  ahead: { name: { en: next blinds, es: próximas ciegas }, of: player, holds: blind }

values:
  held: { is: "[hand, veiled]", name: { en: held card, es: { one: carta en mano, gender: f } } }
  dealt: "[hand, veiled, picked, played]"
  charms: { is: "[bag]", name: { en: charm, es: amuleto } }
  known_hands: { is: "[levels]", name: { en: hand, es: jugada } }
  repeated:
    is: levels where recent > 0
    name:
      en: { one: hand already played this blind, many: hands already played this blind }
      es: { one: jugada ya usada en esta ciega, many: jugadas ya usadas en esta ciega, gender: f }
  owns({sort as charm definition}): any (bag where definition of it is sort)
  stock: charm where not owns(it)
  pips of {card}: if card is ace then 11 otherwise min(rank of card, 10)
  first_face:
    is: first of (face in played where scoring > 0)
    text: { en: the first face card, es: la primera figura }
  first_card:
    is: first of (played where scoring > 0)
    text: { en: the first card, es: la primera carta }
  missing:
    is: max(0, 52 - count of [draw, hand, veiled, played, discard])
    text: { en: the cards that your deck is short of 52, es: las cartas que le faltan a tu mazo para 52 }
  last_play: { is: plays = 0, text: { en: it is your last play, es: es tu última jugada } }
  no_discards: { is: discards = 0, text: { en: you have no discards left, es: no te quedan descartes } }
  few_veiled:
    is: count of veiled < 3
    text: { en: fewer than 3 are face down, es: hay menos de 3 boca abajo }
  purse: { is: coins of you, text: { en: your coins, es: tus monedas } }
  discards_left: { is: discards, text: { en: your discards left, es: tus descartes restantes } }
  all_black: { is: no red in held, text: { en: you hold no red card, es: no te quedan cartas rojas } }
  lone_card: { is: count of played = 1, text: { en: it is a single card, es: es de una sola carta } }
  small_hand: { is: count of played <= 3, text: { en: it has at most 3 cards, es: tiene 3 cartas o menos } }
  the_card: { is: first of played, text: { en: that card, es: esa carta } }
  history of {made as poker_hand}:
    is: uses of made
    text: { en: "the earlier plays of {made}", es: "los usos anteriores de {made}" }
  hearts: { is: heart in dealt, name: { en: heart, es: { one: corazón, many: corazones, gender: m } } }
  spades: { is: spade in dealt, name: { en: spade, es: pica } }
  faces: { is: face in dealt, name: { en: face card, es: figura } }
  interest: min(interestCap, floor(coins of you / 5))
  base_for({n}): item number n of [300, 800, 2000, 5000, 11000, 20000, 35000, 50000]

  # The rest are for the bots.
  estimate: (chips + sum of (pips of it) in makers(picked, definition of called)) * mult
  worth_playing: |
    discards = 0 or (any called and mult > 0 and (strength of called >= 5 or estimate >= goal - total))
  outs: 10 * count of suited of hand + 2 * count of paired of hand + 3 * count of picked - sum of rank in picked / 20
  outfit: |
    sum of merit in [bag, locker] + sum of (position of it) in (late in bag) / 5
    + sum of ((level - 1) * min(6, 1 + uses)) in levels
  bargain: if bag is full then 0 otherwise max(0, highest (merit - price - 2) in (charm in shelf where price <= coins of you))

flow: |
  create standard_deck in draw
  create poker_hand in levels
  repeat forever
    during ante
      set ante_base to if number of ante <= 8 then base_for(number of ante) otherwise ante_base * (number of ante - 7)
      create [small_blind, big_blind, random (boss where debut <= number of ante) using bosses] in ahead
      set needed of ahead to ante_base * stake
      while any ahead
        if cleared > 0, go shopping
        face first of ahead
    if number of ante = antes, offer retire or stay

prompts:
  cards: { en: Pick up to five cards, es: Elige hasta cinco cartas }
  no cards: { en: Arrange your charms, es: Ordenar los amuletos }

actions:
  play:
    name: { en: Play, es: Jugar }
    key: p
    does: play the picked cards
  discard:
    name: { en: Discard, es: Descartar }
    key: d
    needs: { that: discards > 0, reason: { en: No discards left, es: No quedan descartes } }
    does: throw away
  shift:
    name: { en: Move, es: Mover }
    with: |
      charm in bag
      slot in (numbers from 1 to count of bag) where it != position of charm
    does: shift charm to slot
  resume:
    name: { en: Back to your hand, es: Volver a la mano }
    passes: true
    does: nothing
  collect:
    name: { en: Cash out, es: Cobrar }
    key: c
    does: beat facing
  leave:
    name: { en: Next blind, es: Siguiente ciega }
  retire:
    name: { en: Go ashore and win, es: Desembarcar y ganar }
    does: win
  stay:
    name: { en: Endless mode, es: Modo sin fin }
    does: nothing

verbs:
  face {blind}:
    text: { en: "Face {blind}", es: "Te enfrentas a {blind}" }
    when: { en: "you face {blind}", es: "te enfrentas a {blind}" }
    does: |
      during round
        move blind to facing
        set goal to needed of blind; set plays to playsPerBlind; set discards to discardsPerBlind
        shuffle draw
        sit down
        refill
        while total < goal and plays > 0 and any held, during turn, take a turn
        # Whoever has beaten the last ante has won, however the endless mode ends.
        if total < goal and number of ante > antes, win
        if total < goal, lose
        offer collect

  sit down:
    when: { en: a blind begins, es: empieza una ciega }
    show: silent
    triggers: now

  take a turn:
    show: silent
    does: |
      choose (if any bag then 0 otherwise 1) to playSize of held as cards in order without looking
      if no cards
        offer sell or shift or resume
        stop
      clear the table
      let unseen = count of veiled
      move cards to picked
      # Naming the hand would give a face-down card away.
      if count of veiled = unseen, call ranking of picked
      offer play or discard
      if total < goal and plays > 0, refill

  refill:
    show: silent
    does: repeat handSize - count of hand - count of veiled, deal top of draw

  deal {card}:
    when: { en: "{card} would be dealt", es: "vas a robar {card}" }
    show: silent
    does: move card to hand

  veil {card}:
    text: { en: "Deal {card} face down", es: "Roba {card} boca abajo" }
    show: silent
    does: move card to veiled

  clear the table:
    show: silent
    does: move played to discard; set called to none; set chips and mult to 0

  call {made as poker_hand definition}:
    show: silent
    does: |
      set called to first of (levels where definition of it is made)
      if called has disabled, stop
      set chips to base_chips of called; set mult to base_mult of called

  # The order of scoring.
  play the picked cards:
    show: silent
    does: |
      lower plays by 1
      move picked to played
      call ranking of played
      if called has disabled, stop
      lay down called
      for each card in played where scoring > 0, present card
      for each card in held where not (it has disabled), weigh card
      tally called
      bank floor(chips * mult)
      raise uses and recent of called by 1
      for each card in played where glass > 0 and scoring > 0, risk one in 4 to destroy card

  lay down {made as poker_hand}:
    when: { en: "you lay down {made}", es: "bajas {made}" }
    log: { en: "You play {made}", es: "Juegas {made}" }
    triggers: now
    does: include makers(played, definition of made)

  include {card}:
    text: { en: "Let {card} score", es: "Haz que puntúe {card}" }
    show: silent
    does: if not (card has disabled), set scoring of card to 1

  # A repeat answers this, and so comes after all that the first scoring set off.
  present {card}:
    when: { en: "{card} has scored", es: "ha puntuado {card}" }
    show: silent
    triggers: now
    does: score card

  score {card}:
    text: { en: "Score {card} again", es: "Vuelve a puntuar {card}" }
    when: { en: "{card} scores", es: "puntúa {card}" }
    triggers: now
    does: |
      add pips of card chips
      if polish of card > 0, add polish of card chips
      if ink of card > 0, add ink of card mult
      if glass of card > 0, scale mult by 2

  weigh {card}:
    when: { en: "{card} has counted in your hand", es: "ha contado {card} en tu mano" }
    show: silent
    triggers: now
    does: hold card

  hold {card}:
    text: { en: "Count {card} again", es: "Vuelve a contar {card}" }
    when: { en: "{card} stays in your hand", es: "{card} se queda en tu mano" }
    log: { en: "", es: "" }
    triggers: now
    does: if steel of card > 0, scale mult by 1.5

  tally {made as poker_hand}:
    when: { en: "you play {made}", es: "haces {made}" }
    show: silent
    triggers: now

  add {amount} chips:
    text: { en: "Add {amount} chips", es: "Suma {amount} fichas" }
    log: { en: "+{amount} chips", es: "+{amount} fichas" }
    does: raise chips by amount

  add {amount} mult:
    text: { en: "Add {amount} mult", es: "Suma {amount} de multi" }
    log: { en: "+{amount} mult", es: "+{amount} de multi" }
    does: raise mult by amount

  scale mult by {factor as decimal}:
    text: { en: "Multiply the mult by {factor}", es: "Multiplica el multi por {factor}" }
    log: { en: "×{factor} mult", es: "×{factor} al multi" }
    does: multiply mult by factor

  bank {amount}:
    log: { en: "The hand scores {amount}", es: "La jugada vale {amount}" }
    does: raise total by amount; set best to max(best, amount)

  throw away:
    when: { en: you discard, es: descartas }
    show: silent
    triggers: now
    does: lower discards by 1; discard picked; clear the table

  beat {blind}:
    when: { en: "you beat {blind}", es: "superas {blind}" }
    triggers: now
    does: |
      gain reward of blind + plays + interest + 3 * count of (held where gold > 0 and not (it has disabled)) coins
      raise cleared by 1
      clear the table
      move [held, discard] to draw
      set recent of levels to 0; set total and goal and plays and discards to 0
      for each charm in [locker], move charm to position home of charm in bag
      remove blind

  browse:
    does: offer buy or sell or shift or reroll or leave

  restock:
    does: |
      create (random (stockSize) of stock weighted by frequency using stock) in shelf
      create (random lesson weighted by frequency using stock) in shelf
      create (random trick using stock) in shelf

  stow {ware}:
    needs: ware is not charm or bag is not full
    does: |
      if ware is charm, move ware to bag
      otherwise if ware is lesson, resolve ware, remove ware
      otherwise perform ware

  # A trick works on a hand that is dealt for it.
  perform {trick as ware}:
    show: silent
    does: shuffle draw; refill; resolve trick; move hand to draw; remove trick

  shift {charm} to {slot}:
    show: silent
    does: move charm to position slot in bag

  disable {charm}:
    text: { en: "Disable {charm}", es: "Deja sin efecto {charm}" }
    log: { en: "{charm} is disabled", es: "{charm} queda sin efecto" }
    does: set home of charm to position of charm; move charm to locker

  teach {made as poker_hand definition}:
    text: { en: "{made} gains a level", es: "{made} sube de nivel" }
    when: { en: a hand gains a level, es: una jugada sube de nivel }
    log: { en: "{made} gains a level", es: "{made} sube de nivel" }
    show: popup
    does: |
      for each known in levels where definition of it is made
        raise level of known by 1
        raise base_chips of known by level_chips of known
        raise base_mult of known by level_mult of known

  risk one in {odds} to {prize as cost}:
    text: { en: "1 time in {odds}, {prize}", es: "1 de cada {odds} veces, {prize}" }
    show: silent
    does: if random (numbers from 1 to odds) <= luck, pay prize

  lose {amount} coins:
    text:
      en: "Lose {amount, plural, one {# coin} other {# coins}}"
      es: "Pierde {amount, plural, one {# moneda} other {# monedas}}"
    does: lower coins of you by amount

  destroy {thing as entity}:
    text: { en: "Destroy {thing}", es: "Destruye {thing}" }
    log: { en: "{thing} is destroyed", es: "Se destruye {thing}" }
    does: remove thing

  burn {charm} by {amount}:
    text: { en: "Use up {amount} charge[ of {charm}]", es: "Gasta {amount} de carga[ de {charm}]" }
    usual: { charm: source }
    show: silent
    does: |
      # A charm that copies it does not wear it down.
      if charm is source, lower charge of charm by amount
      if charge of charm = 0, destroy charm

  duplicate {card}:
    text: { en: "Add a copy of {card} to your deck", es: "Añade a tu mazo una copia de {card}" }
    does: copy card to bottom of draw

  glaze {card}:
    text: { en: "Turn {card} to glass", es: "Convierte {card} en cristal" }
    does: set glass of card to 1

  temper {card}:
    text: { en: "Turn {card} to steel", es: "Convierte {card} en acero" }
    does: set steel of card to 1

  gild {card}:
    text: { en: "Turn {card} to gold", es: "Convierte {card} en oro" }
    does: set gold of card to 1

  # A transformed card is as printed, so this hands back what tricks had given it.
  reprint {card} into {sort as card definition}:
    show: silent
    does: |
      let p = polish of card; let i = ink of card; let g = glass of card; let s = steel of card; let o = gold of card
      transform card into sort
      set polish of card to p; set ink of card to i; set glass of card to g; set steel of card to s; set gold of card to o

  promote {card}:
    text: { en: "Raise {card} one rank", es: "Sube en 1 el valor de {card}" }
    does: reprint card into first of (standard_deck where suit = suit of card and rank = (rank of card - 1) mod 13 + 2)

  dye {cards as card list}:
    text: { en: "Give {cards} the suit of the first", es: "Da a {cards} el palo de la primera" }
    log: { en: The cards change suit, es: Las cartas cambian de palo }
    does: |
      for each card in cards
        reprint card into first of (standard_deck where rank = rank of card and suit = suit of first of cards)

phrases:
  en:
    trigger.every: "when {event}"
    noun.thing: charm
    link.right: "the {noun} to its right"
    value.cost: "{step}"
    modifier.keyword: "{subject} {subject, select, many {are} other {is}} {keyword}"
    param.handSize: your hand size
    param.playsPerBlind: the number of plays
    param.discardsPerBlind: the number of discards
    param.interestCap: the limit on interest
    param.luck: every chance
  es:
    trigger.every: "cuando {event}"
    noun.thing: amuleto
    link.right: "el {noun} a su derecha"
    number.multiplied: "{left} veces {right}"
    value.cost: "{step}"
    modifier.keyword: "{subject} {subject, select, many {quedan} other {queda}} {keyword}"
    param.handSize: el tamaño de tu mano
    param.playsPerBlind: el número de jugadas
    param.discardsPerBlind: el número de descartes
    param.interestCap: el tope de los intereses
    param.luck: cada probabilidad

# Picked cards are judged as a hand to play, or else by the draw that they leave. A play should bring a quarter of the
# target. Moving charms costs a little, so that a bot stops.
score: |
  if any picked then 10000 + outs + (if worth_playing then 1000 + estimate otherwise 0)
  otherwise 60 * cleared + coins of you + outfit + bargain - times shift this round / 50
  + (if goal = 0 then 0 otherwise 40 * min(1, total / goal) + (if total >= goal then 20 otherwise 0) - 9.5 * sum of recent in levels)
horizon: round

measures:
  blinds beaten: { is: cleared, range: [0.7, 1] }

balance:
  outcome:
    name: { en: blinds beaten, es: ciegas superadas }
    is: cleared + (if goal > 0 then min(1, total / goal) otherwise 0)
  experiments:
    charm:
      name: { en: Starting with a charm, es: Empezar con un amuleto }
      each: charm
      does: create subject in bag
    lesson:
      name: { en: Starting with a lesson, es: Empezar con una lección }
      each: lesson
      does: create subject in shelf as given; stow given
  offers: [buy]

help:
  en: |
    Beat each blind's target with four poker hands. Pick up to five cards, then play them, or use one of your three discards. Your hand refills to eight.

    A hand scores chips × mult. It starts from the hand's base. Each card that makes the hand then adds its chips, from left to right: its number, 10 for a face card, 11 for an ace. Cards left in your hand come next, and your charms last, from left to right. An ace is high or low.

    Order matters: put charms that add before those that multiply. Drag cards and charms to move them.

    An ante has a small blind, a big blind and a boss with a rule of its own. A blind pays its reward, 1 coin for each unused play, and 1 for every 5 coins that you hold, up to 5.

    The shop sells charms, lessons that raise a hand's level, and tricks that change your deck. You have five slots for charms, and can sell one for half its price.

    Beat eight antes to win. Then stay aboard, if you dare: the targets never stop growing.
  es: |
    Alcanza el objetivo de cada ciega con cuatro jugadas de póquer. Elige hasta cinco cartas y juégalas, o gasta uno de tus tres descartes. Después robas hasta tener ocho.

    Una jugada vale fichas × multi. Parte de su base. Cada carta que la forma suma sus fichas, de izquierda a derecha: su número, 10 si es figura, 11 si es as. Siguen las cartas que quedan en tu mano y, por último, tus amuletos, de izquierda a derecha. El as vale como carta alta o baja.

    El orden importa: pon los amuletos que suman antes que los que multiplican. Arrastra cartas y amuletos para moverlos.

    Cada apuesta tiene una ciega pequeña, una grande y un jefe con su propia regla. Una ciega paga su premio, 1 moneda por jugada sin usar y 1 por cada 5 monedas que tengas, hasta 5.

    La tienda vende amuletos, lecciones que suben el nivel de una jugada y trucos que cambian tu mazo. Tienes cinco huecos para amuletos y puedes venderlos a mitad de precio.

    Supera ocho apuestas para ganar. Después, sigue a bordo si te atreves: los objetivos no dejan de crecer.

tutorial:
  hand:
    zone: hand
    title: { en: Make a poker hand, es: Forma una jugada }
    text:
      en: Pick up to five cards. Play them to score, or discard them to draw new ones.
      es: Elige hasta cinco cartas. Juégalas para puntuar, o descártalas para robar otras.
  target:
    zone: facing
    title: { en: Beat the blind, es: Supera la ciega }
    text:
      en: A hand scores chips × mult. Reach the target before your hands run out.
      es: Una jugada vale fichas × multi. Alcanza el objetivo antes de quedarte sin jugadas.
  charms:
    when: { filled: bag }
    zone: bag
    title: { en: Order matters, es: El orden importa }
    text:
      en: Charms score from left to right. Drag those that add ahead of those that multiply.
      es: Los amuletos puntúan de izquierda a derecha. Pon los que suman antes que los que multiplican.

credits:
  en: |
    The frame follows Balatro, by LocalThunk. The charms, the bosses, the words and the look are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    El marco sigue a Balatro, de LocalThunk. Los amuletos, los jefes, los textos y el aspecto son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  copies: { ware: 1, blind: 1 }
  pace: 300
  theme:
    image: baize.svg
    cover: river.svg
    sky: "#101c26"
    horizon: "#1f7a68"
    ground: "#0c3d3b"
    accent: "#ffd479"
    emblem: paddle-steamer
  playingCards: { dims: disabled, lifts: scoring }
  scoreboard:
    place: left
    factors: [chips, mult]
    total: total
    target: goal
    subject: called
    level: level
    counters: [plays, discards, coins]
  zones:
    players: { widget: hidden }
    draw: { place: header }
    discard: { widget: hidden }
    hand: { widget: picker, place: bottom, actions: [play, discard], sound: flick }
    veiled: { widget: picker, place: bottom, sound: flick }
    picked: { widget: picker, place: bottom }
    played: { widget: row, place: center }
    bag: { widget: slots, place: far, length: charmSlots, moves: shift, sound: sparkle }
    locker: { widget: slots, place: far, sound: clang }
    levels: { widget: chart, place: header, columns: [level, base_chips, base_mult, level_chips, level_mult, uses] }
    facing: { widget: banners, place: left, sound: gong }
    ahead: { widget: banners, place: left }
  stats:
    chips: { rise: click }
    mult: { rise: chirp }
    total: { rise: chime }
    glass: { widget: mark }
    steel: { widget: mark }
    gold: { widget: mark }
    disabled: { widget: mark }
    scoring: { widget: hidden }
    recent: { widget: hidden }
    ante_base: { widget: hidden }
    best: { widget: hidden }
    cleared: { widget: hidden }
    stake: { widget: hidden }
    debut: { widget: hidden }
    home: { widget: hidden }
    merit: { widget: hidden }
  actions:
    discard: { color: "#ffab9e" }
    collect: { place: near }
    retire: { place: near }
    stay: { place: near, color: "#b4d4f5" }
  verbs:
    destroy: { sound: thud }
    teach: { sound: sparkle }
  scopes:
    ante: { total: 8 }
  tags:
    uncommon: { frame: silver }
    rare: { frame: gold }
  bots: { easy: greedy, normal: greedy, hard: "search:300" }
  summary: { cause: [facing], zones: [bag] }
  results:
    - { label: { en: Ante reached, es: Apuesta alcanzada }, scope: ante }
    - { label: { en: Blinds beaten, es: Ciegas superadas }, stat: cleared }
    - { label: { en: Best hand, es: Mejor jugada }, stat: best }
