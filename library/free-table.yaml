# A table with no rules, where people move everything by hand. A card's own effect, once it has one, is enforced.
format: 1
uses: [turns]
players: [1, 6]

params: { byHand: 1, handSize: 5, rounds: 10 }
options:
  ownDecks:
    name: { en: A deck for each player, es: Un mazo por jugador }
    about: { en: Otherwise all share one., es: "Si no, todos comparten uno." }
streams: [deck, dice]
# Somebody who plays alone may never end a turn.
caps: { turnActions: 10000 }

phrases:
  en: { param.handSize: the number of cards dealt, param.rounds: the number of rounds }
  es: { param.handSize: el número de cartas repartidas, param.rounds: el número de rondas }

kinds:
  card:
    name: { en: card, es: { one: carta, gender: f } }
  counter:
    name: { en: counter, es: { one: marcador, gender: m } }
  die:
    name: { en: { one: die, many: dice }, es: { one: dado, gender: m } }

stats:
  copies:
    name: { en: copies, es: { one: copias, gender: f } }
    of: [card, counter, die]
    default: 1
  marks:
    name: { en: counters, es: { one: contadores, gender: m } }
    of: card
    signed: true
    icon: two-coins
    color: "#f2c66d"
  turned:
    name: { en: turned, es: girada }
    of: card
  tally:
    name: { en: count, es: { one: cuenta, gender: f } }
    of: counter
    signed: true
  sides:
    name: { en: sides, es: { one: caras, gender: f } }
    of: die
    default: 6
  showing:
    name: { en: roll, es: { one: tirada, gender: f } }
    of: die
    default: sides

zones:
  deck:
    name: { en: deck, es: { one: mazo, gender: m } }
    of: [table, player]
    holds: card
    seen: none
    pile: true
    stream: deck
  discard:
    name: { en: discard pile, es: { one: descartes, gender: m } }
    icon: card-burn
    of: [table, player]
    holds: card
    pile: true
  hand:
    name: { en: hand, es: { one: mano, gender: f } }
    of: player
    holds: card
    seen: controller
  board:
    name: { en: play area, es: { one: zona de juego, gender: f } }
    of: player
    holds: card
    active: true
    keeps: true
  board_down:
    name: { en: face-down cards, es: { one: cartas boca abajo, gender: f } }
    of: player
    holds: card
    seen: none
    keeps: true
    pile: true
  middle:
    name: { en: middle, es: { one: centro, gender: m } }
    holds: card
    keeps: true
  middle_down:
    name: { en: face-down cards in the middle, es: { one: cartas boca abajo del centro, gender: f } }
    holds: card
    seen: none
    keeps: true
    pile: true
  counters:
    name: { en: counters, es: { one: marcadores, gender: m } }
    of: player
    holds: counter
  dice:
    name: { en: dice, es: { one: dados, gender: m } }
    holds: die
  limbo:
    exit: board

values:
  # Whose piles a player uses: their own, or the table's.
  keeper of {who as player}: if ownDecks then who otherwise holder of who
  deck:
    is: deck of keeper of you
    text: { en: the deck, es: el mazo }
  discard:
    is: discard of keeper of you
    text: { en: the discard pile, es: los descartes }
  laid:
    is: "[board of players, board_down of players, middle, middle_down]"
    name:
      {
        en: { one: card on the table, many: cards on the table },
        es: { one: carta de la mesa, many: cartas de la mesa, gender: f },
      }
  loose: "[hand, laid, top of deck, top of discard]"
  total of {which as counter definition}:
    is: sum of tally in (counters where it is which)
    text: { en: "your {which}", es: "tus {which}" }
  rolled:
    is: sum of showing in first of dice
    text: { en: the number rolled, es: el número obtenido }
  scored of {who as player}: sum of tally in first of counters of who

verbs:
  draw {count}:
    text:
      en: "Draw {count, plural, one {# card} other {# cards}}"
      es: "Roba {count, plural, one {# carta} other {# cartas}}"
    icon: card-draw
    does: repeat count, pull from deck into hand

  deal {count}:
    text:
      en: "Deal {count, plural, one {# card} other {# cards}} to each player"
      es: "Reparte {count, plural, one {# carta} other {# cartas}} a cada jugador"
    does: repeat count, as players, pull from deck into hand

  mix:
    text: { en: Shuffle the deck, es: Baraja el mazo }
    does: shuffle deck

  reshuffle:
    text: { en: Shuffle the discard pile into the deck, es: Baraja los descartes en el mazo }
    does: move discard to deck; shuffle deck

  play {card}:
    text: { en: "Play {card}", es: "Juega {card}" }
    does: |
      resolve play of card
      if card is in limbo, move card to board

  discard {card}:
    text: { en: "Discard {card}", es: "Descarta {card}" }
    does: |
      if ownDecks and any owner of card, move card to discard of owner of card
      otherwise move card to discard

  hand {card} to {taker as player}:
    text:
      en: "Put {card} into {taker, select, you {your hand} other {the hand of {taker}}}"
      es: "Pon {card} en {taker, select, you {tu mano} other {la mano de {taker}}}"
    log:
      en: "{card} goes to {taker, select, you {your hand} other {the hand of {taker}}}"
      es: "{card} va a {taker, select, you {tu mano} other {la mano de {taker}}}"
    does: move card to hand of taker

  lay {card} before {taker as player}:
    text:
      en: "Put {card} into {taker, select, you {your play area} other {the play area of {taker}}}"
      es: "Pon {card} en {taker, select, you {tu zona de juego} other {la zona de juego de {taker}}}"
    log:
      en: "{card} goes to {taker, select, you {your play area} other {the play area of {taker}}}"
      es: "{card} va a {taker, select, you {tu zona de juego} other {la zona de juego de {taker}}}"
    does: |
      if card is in [board_down of players, middle_down], move card to board_down of taker
      otherwise move card to board of taker

  hide {card}:
    text: { en: "Put {card} face down into your play area", es: "Pon {card} boca abajo en tu zona de juego" }
    log: { en: "{card} is laid face down", es: "{card} queda boca abajo" }
    does: move card to board_down

  share {card}:
    text: { en: "Put {card} in the middle", es: "Pon {card} en el centro" }
    log: { en: "{card} goes to the middle", es: "{card} va al centro" }
    does: |
      if card is in board_down of players, move card to middle_down
      otherwise move card to middle

  stack {card}:
    text: { en: "Put {card} on top of the deck", es: "Pon {card} encima del mazo" }
    log: { en: "{card} goes on top of the deck", es: "{card} va encima del mazo" }
    does: move card to deck

  bury {card}:
    text: { en: "Put {card} under the deck", es: "Pon {card} debajo del mazo" }
    log: { en: "{card} goes under the deck", es: "{card} va debajo del mazo" }
    does: move card to bottom of deck

  flip {card}:
    text: { en: "Flip {card}", es: "Voltea {card}" }
    does: |
      if card is in middle, move card to middle_down
      otherwise if card is in middle_down, move card to middle
      otherwise if card is in board of players, move card to board_down of controller of card
      otherwise if card is in board_down of players, move card to board of controller of card

  rotate {card}:
    text: { en: "Turn {card}", es: "Gira {card}" }
    does: set turned of card to 1 - turned of card

  exhaust {card}:
    text: { en: "Turn {card} sideways", es: "Gira {card} de lado" }
    needs: { that: turned of card = 0, reason: { en: It is already turned, es: Ya está girada } }
    does: set turned of card to 1

  ready {card}:
    text: { en: "Straighten {card}", es: "Endereza {card}" }
    does: set turned of card to 0

  mark {card} with {amount as decimal}:
    text:
      en: "Put {amount, plural, one {# counter} other {# counters}} on {card}"
      es: "Pon {amount, plural, one {# contador} other {# contadores}} en {card}"
    log: { en: "The counters on {card} change by {amount}", es: "Los contadores de {card} cambian en {amount}" }
    icon: two-coins
    does: raise marks of card by amount

  adjust {counter} by {amount as decimal}:
    text: { en: "Change {counter} by {amount}", es: "Cambia {counter} en {amount}" }
    does: raise tally of counter by amount

  gain {amount} {which as counter definition}:
    text: { en: "Gain {amount} {which}", es: "Gana {amount} {which}" }
    icon: laurels-trophy
    does: raise tally of (counters where it is which) by amount

  spend {amount} {which as counter definition}:
    text: { en: "Spend {amount} {which}", es: "Gasta {amount} {which}" }
    needs:
      that: total of which >= amount
      reason: { en: You do not have enough, es: No tienes suficiente }
    does: lower tally of (counters where it is which) by amount

  drain {amount} {which as counter definition} from {victim as player}:
    text: { en: "Take {amount} {which} away from {victim}", es: "Quita {amount} {which} a {victim}" }
    icon: broken-heart
    does: lower tally of (counters of victim where it is which) by amount

  roll {die}:
    text: { en: "Roll {die}", es: "Tira {die}" }
    icon: rolling-dices
    show: silent
    does: |
      set showing of die to random (numbers from 1 to sides of die) using dice
      land die on showing of die

  # Changes nothing: it tells the log, and lets rules answer a roll.
  land {die} on {result}:
    when: { en: "{die} lands on {result}", es: "{die} saca {result}" }

  start turn:
    when:
      en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} starts"
      es: "empieza {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}"
    show: silent
    does: if byHand = 0, draw 1

  finish turn:
    when:
      en: "{actor, select, you {your turn} anyone {a turn} other {the turn of {actor}}} ends"
      es: "termina {actor, select, you {tu turno} anyone {un turno} other {el turno de {actor}}}"
    show: silent

  lay table:
    show: silent
    when: { en: the table is laid, es: se prepara la mesa }
    does: |
      for each design in die, repeat copies of design, create design in dice
      as players
        for each design in counter, repeat copies of design, create design in counters
        if ownDecks or position of you = 1
          for each design in card, repeat copies of design, create design in deck
          shuffle deck

actions:
  play:
    name: { en: Play, es: Jugar }
    key: P
    with: card in hand
    plays: card
    does: move card to limbo; play card
  use:
    name: { en: Use, es: Usar }
    with: card in board
    uses: card
    does: resolve play of card
  take:
    name: { en: To your hand, es: A tu mano }
    key: A
    with: card in [laid, top of deck, top of discard]
    does: hand card to you
  lay:
    name: { en: To your play area, es: A tu zona de juego }
    key: P
    with: card in ([laid, top of deck, top of discard] except [board, board_down])
    does: lay card before you
  hide:
    name: { en: Lay face down, es: Poner boca abajo }
    key: F
    with: card in [hand, top of deck]
    does: hide card
  flip:
    name: { en: Flip, es: Voltear }
    key: F
    with: card in laid
    does: flip card
  rotate:
    name: { en: Turn, es: Girar }
    key: T
    with: card in [board of players, middle]
    does: rotate card
  share:
    name: { en: To the middle, es: Al centro }
    key: C
    with: card in (loose except [middle, middle_down])
    does: share card
  discard:
    name: { en: Discard, es: Descartar }
    key: X
    with: card in [hand, laid, top of deck]
    does: discard card
  stack:
    name: { en: On top of the deck, es: Encima del mazo }
    with: card in [hand, laid, top of discard]
    does: stack card
  bury:
    name: { en: Under the deck, es: Debajo del mazo }
    key: B
    with: card in loose
    does: bury card
  give:
    name: { en: To the hand of…, es: A la mano de… }
    with: |
      card in loose
      taker in opponents
    does: hand card to taker
  lend:
    name: { en: To the play area of…, es: A la zona de juego de… }
    with: |
      card in loose
      taker in opponents
    does: lay card before taker
  mark:
    name: { en: Counters, es: Contadores }
    with: |
      card in [board of players, middle]
      amount in [-1, 1]
    does: mark card with amount
  adjust:
    name: { en: Change, es: Cambiar }
    with: |
      counter in counters of players
      amount in [-5, -1, 1, 5]
    does: adjust counter by amount
  roll:
    name: { en: Roll, es: Tirar }
    with: die in dice
    does: roll die
  deal:
    name: { en: Deal, es: Repartir }
    needs: &cards { that: any deck, reason: { en: The deck is empty, es: El mazo está vacío } }
    does: deal handSize
  draw:
    name: { en: Draw, es: Robar }
    key: D
    needs: *cards
    does: draw 1
  mix:
    name: { en: Shuffle, es: Barajar }
    key: S
    needs: *cards
    does: mix
  deal_some:
    name: { en: Deal each player…, es: Repartir a cada jugador… }
    with: count in numbers from 1 to 13
    needs: *cards
    does: deal count
  peek:
    name: { en: Look at the top cards…, es: Mirar las primeras cartas… }
    with: depth in numbers from 1 to min(10, count of deck)
    does: |
      choose up to 1 of top depth of deck as found
      hand found to you
  search:
    name: { en: Search the deck, es: Buscar en el mazo }
    needs: *cards
    does: |
      choose up to 1 of distinct deck by definition of it as found
      hand found to you
      mix
  dig:
    name: { en: Search the pile, es: Buscar en los descartes }
    needs: any discard
    does: |
      choose up to 1 of discard as found
      hand found to you
  reshuffle:
    name: { en: Shuffle into the deck, es: Barajar en el mazo }
    needs: any discard
    does: reshuffle
  crown:
    name: { en: Name the winner…, es: Nombrar al ganador… }
    with: winner in players
    does: as winner, win

prompts:
  found: { en: Take a card into your hand, es: Lleva una carta a tu mano }
  no found: { en: Take none, es: No llevar ninguna }

# Bots cannot move things by hand, so they draw a card each turn, and the most on the first counter wins.
flow: |
  lay table
  if byHand = 0, deal handSize
  while byHand > 0 or number of turn < rounds * count of players
    as players
      during turn
        start turn
        while byHand = 0, offer play or use or end_turn
        repeat forever
          offer play or use or take or lay or hide or flip or rotate or share or discard or stack or bury or give or lend or mark or adjust or roll or deal or draw or mix or deal_some or peek or search or dig or reshuffle or crown or end_turn
      finish turn
  let leaders = players where scored of it = highest scored of it in players
  if count of leaders = 1, as leaders, win
  as leaders, tie

score: 2 * scored of you - sum of scored of it in players

balance:
  outcome: { name: points, is: scored of you }
  experiments:
    adding: { name: Starting with a card, each: card, does: create subject in hand }

cards:
  points:
    {
      name: { en: { one: points, many: points }, es: { one: puntos, many: puntos } },
      kind: counter,
      icon: laurels-trophy,
    }
  d6: { name: { en: d6, es: d6 }, kind: die }
  d20: { name: { en: d20, es: d20 }, kind: die, sides: 20 }

table:
  manual: byHand
  theme: { emblem: card-random }
  zones:
    players: { widget: free, personal: ownDecks }
    hand: { widget: fan, sound: flick, drops: [take, give] }
    board: { widget: row, sound: flick, drops: [play, lay, lend], faceDown: board_down }
    board_down: { widget: row, sound: flick }
    middle: { widget: row, sound: flick, drops: [share], faceDown: middle_down }
    middle_down: { widget: row, sound: flick }
    deck: { drops: [stack], actions: [deal_some, peek, search] }
    discard: { sound: flick, drops: [discard], actions: [dig, reshuffle] }
    counters: { widget: counters, count: tally }
    dice: { widget: dice, count: showing }
  stats:
    copies: { widget: hidden }
    turned: { widget: mark, pose: turned }
    tally: { rise: click, fall: click }
  verbs:
    land: { sound: thud }
    draw: { color: "#a57be8" }
  scopes:
    turn: {}
