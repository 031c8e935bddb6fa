format: 1
id: market
name: { en: Market, es: Mercado }
tagline:
  en: Ten cards, one night, and a whole harbour market to buy.
  es: Diez cartas, una noche y todo un mercado portuario por comprar.
languages: [en, es]
players: [2, 4]
uses: [market]

sheets: [basics.csv, actions.csv]

params: { actionPiles: 10 }

options:
  stalls:
    name: { en: Action piles, es: Pilas de acción }
    choices:
      standard: { name: { en: First night, es: Primera noche } }
      seeded: { name: { en: By the seed, es: Según la semilla } }
      picked: { name: { en: Players pick, es: A elegir } }

tags:
  basic: { name: { en: basic card, es: { one: carta básica, many: cartas básicas, gender: f } } }
  holding: { name: { en: holding, es: { one: propiedad, gender: f } } }
  attack: { name: { en: attack, es: ataque } }
  # `chain` marks the actions that leave an action to play, for the bots. `fine` and `grand` pick a frame.
  chain:
  fine:
  grand:

stats:
  # For the bots: how much good a card does a deck, its points aside.
  rating: { of: card, signed: true, decimal: true }

values:
  holdings: if count of players = 2 then 8 otherwise 12
  first_night: "[watchdog, runner, ferry, pawnshop, carpenter, mule_train, tinker, toll_gate, pilot, lantern_fair]"
  unpicked: action where no stall of it
  closing: stock of stall of emporium = 0 or count of sold_out >= pilesToEnd
  performers:
    is: action in played
    name:
      {
        en: { one: action in play, many: actions in play },
        es: { one: acción en juego, many: acciones en juego, gender: f },
      }
  repertoire:
    is: action in belongings
    name:
      en: { one: action that you own, many: actions that you own }
      es: { one: acción tuya, many: acciones tuyas, gender: f }
  # The rest are for the bots.
  to_go: 8 * stock of stall of emporium / holdings
  crowding: count of (action in belongings where it is not chain) - count of belongings / 12
  appeal of {card}: rating of card - (if card is action and card is not chain then 4 * max(0, crowding + 0.7) otherwise 0)
  strength: sum of rating in belongings - 4 * max(0, crowding - 0.3)
  prospects: coins of you + sum of worth in hand + 3 * min(actions of you, count of action in hand) + count of action in played
  use of {card}: if card is action then 1.5 otherwise worth of card
  poverty: max(0, 7 - sum of worth in belongings)
  earliness: max(0.1, min(1, (20 - turns of you) / 9))

flow: |
  supply (60 - 7 * count of players) of penny
  supply 40 of florin
  supply 30 of ducat
  supply holdings of [barrow, shopfront, emporium]
  supply (10 * (count of players - 1)) of debt
  if stalls is standard, supply pileSize of first_night
  if stalls is seeded, supply pileSize of random (actionPiles) of action
  let laid = count of supply
  while stalls is picked and count of supply < laid + actionPiles, as players
    if count of supply < laid + actionPiles, choose 1 of unpicked as added, supply pileSize of added
  as players
    create 7 penny in draw
    create 3 barrow in draw
    shuffle draw
    draw handSize
    recount
  repeat forever, as players
    take a turn
    if closing, count up

prompts:
  added: { en: Pick a pile for the supply, es: Elige una pila para el suministro }
  trashed: { en: Trash from your hand, es: Elimina de tu mano }
  melted: { en: Trash a coin card, es: Elimina una carta de moneda }
  discarded: { en: "You are attacked: discard", es: "Te atacan: descarta" }
  swapped: { en: Discard for coins, es: Descarta a cambio de monedas }
  returned: { en: Put a card on your draw pile, es: Pon una carta sobre tu pila de robo }
  recalled: { en: Put a discard on your draw pile, es: Pon un descarte sobre tu pila de robo }
  arranged:
    { en: "Put them back: the last that you pick goes on top", es: "Devuélvelas: la última que elijas queda arriba" }
  sampled: { en: Trash your top card?, es: ¿Eliminas tu carta de arriba? }
  no sampled: { en: Keep it, es: Conservarla }
  repeated: { en: Pick an action to play twice, es: Elige una acción para jugarla dos veces }

# In quotes, \_ is a space that does not break.
verbs:
  draw {count}:
    text:
      en: "+{count, plural, one {#\_card} other {#\_cards}}"
      es: "+{count, plural, one {#\_carta} other {#\_cartas}}"
    log:
      en: "{actor} {actor, select, you {draw} other {draws}} {count, plural, one {# card} other {# cards}}"
      es: "{actor, select, you {Robas} other {{actor} roba}} {count, plural, one {# carta} other {# cartas}}"

  draw up to {size}:
    text: { en: "Draw until you hold {size} cards", es: "Roba hasta tener {size} cartas" }
    show: silent
    needs: count of hand < size
    does: draw size - count of hand

  arrange the top {count}:
    text:
      en: Look at your top {count} cards and put them back in any order
      es: Mira tus {count} cartas de arriba y devuélvelas en cualquier orden
    show: silent
    does: |
      repeat count, pull from draw into aside
      choose (count) of aside as arranged in order
      move arranged to draw

  sample the top card:
    text: { en: Look at your top card. You may trash it, es: Mira tu carta de arriba. Puedes eliminarla }
    show: silent
    does: |
      pull from draw into aside
      choose up to 1 of aside as sampled
      trash sampled
      move aside to draw

  trade up by {amount}:
    text:
      en: Trash a card in your hand, and gain one costing up to {amount} more
      es: Elimina una carta de tu mano y gana otra que cueste hasta {amount} más
    show: silent
    needs: any hand
    does: |
      choose 1 of hand as trashed
      trash trashed
      procure up to (cost of trashed + amount) into discard

  melt a coin into {sort as card definition}:
    text:
      en: You may trash a coin card in your hand, to gain a {sort} to your hand
      es: Puedes eliminar una moneda de tu mano para ganar un {sort} y ponerlo en ella
    show: silent
    does: |
      choose up to 1 of coin in hand as melted
      trash melted
      if any melted, gain sort into hand

  discard for {amount} each:
    text:
      en: "Discard any number of cards, for +{amount, plural, one {#\_coin} other {#\_coins}} each"
      es: "Descarta las cartas que quieras: +{amount, plural, one {#\_moneda} other {#\_monedas}} por cada una"
    show: silent
    does: |
      choose any number of hand as swapped
      discard swapped
      add amount * count of swapped coins

  treat opponents to {count}:
    text:
      en: "Each opponent draws {count, plural, one {a card} other {# cards}}"
      es: "Cada rival roba {count, plural, one {una carta} other {# cartas}}"
    show: silent
    does: as opponents, draw count

  perform an action twice:
    text: { en: You may play an action in your hand twice, es: Puedes jugar dos veces una acción de tu mano }
    show: silent
    does: |
      choose up to 1 of action in hand as repeated
      move repeated to played
      repeat 2, perform repeated

  perform {card}:
    text: { en: "Play {card}", es: "Juega {card}" }
    does: resolve card

  discard down to {size}:
    text: { en: "Discard down to {size} cards", es: "Descarta hasta quedarse con {size} cartas" }
    show: silent
    needs: count of hand > size
    does: choose (count of hand - size) of hand as discarded; discard discarded

  put back down to {size}:
    text:
      en: Put a card back on their draw pile, if they hold more than {size}
      es: Devuelve una carta a su pila de robo si tiene más de {size}
    log:
      en: "{actor} {actor, select, you {put} other {puts}} a card back"
      es: "{actor, select, you {Devuelves} other {{actor} devuelve}} una carta"
    needs: count of hand > size
    does: choose 1 of hand as returned; move returned to draw

zones:
  aside:
    name: { en: cards set aside, es: { one: cartas apartadas, many: cartas apartadas, gender: f } }
    of: player
    holds: card
    seen: controller

# A deck counts for less as the night goes on. What is in hand only settles what to play and what to discard.
score: 1.7 * lead + earliness * strength - 2 * poverty + 0.01 * prospects
horizon: turn

balance:
  bot: playout

help:
  en: |
    Build the deck with the most points before the market closes. You start with 7 Pennies and 3 Barrows.

    On your turn, play one action from your hand. Then your coins are laid down, and you may buy one card from the supply. It goes to your discard pile. Actions can give you more cards, actions, buys and coins.

    Then you discard everything and draw 5. When your draw pile runs out, your discards are shuffled into a new one, so what you buy comes round.

    Barrows, Shopfronts and Emporiums are worth points, but do nothing in your hand. A Debt costs you a point. A card that you trash is gone for good.

    The game ends after the turn in which the Emporiums, or any three piles, run out. Most points wins. A tie goes to whoever had fewer turns, and is otherwise a draw.
  es: |
    Construye el mazo con más puntos antes de que cierre el mercado. Empiezas con 7 Peniques y 3 Carretillas.

    En tu turno, juega una acción de tu mano. Después se bajan tus monedas y puedes comprar una carta del suministro, que va a tus descartes. Las acciones pueden darte más cartas, acciones, compras y monedas.

    Luego lo descartas todo y robas 5. Cuando se acaba tu pila de robo, tus descartes se barajan y forman otra, así que lo que compras acaba llegando a tu mano.

    Las Carretillas, las Tiendas y los Emporios dan puntos, pero no hacen nada en la mano. Una Deuda te resta un punto. Una carta que eliminas no vuelve.

    La partida termina tras el turno en que se agotan los Emporios o tres pilas cualesquiera. Gana quien tenga más puntos. Si hay empate, gana quien haya jugado menos turnos; si no, son tablas.

tutorial:
  supply:
    when: { offered: buy }
    zone: supply
    title: { en: Go shopping, es: De compras }
    text:
      en: Your coins are already down. Buy a lit card, and it comes round with your next shuffle.
      es: Tus monedas ya están en la mesa. Compra una carta iluminada y te llegará al volver a barajar.
  points:
    when: { offered: buy, reached: { turn: 7 } }
    title: { en: "Points come last", es: "Los puntos, al final" }
    text:
      en: Cards that are worth points do nothing in your hand. Build your income first.
      es: Las cartas de puntos no hacen nada en la mano. Mejora primero tus ingresos.

credits:
  en: |
    The frame is that of Dominion, by Donald X. Vaccarino. The cards, their names and the look are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    El esquema es el de Dominion, de Donald X. Vaccarino. Las cartas, sus nombres y el aspecto son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  copies: { card: 10, penny: 60, florin: 40, ducat: 30, barrow: 24, shopfront: 12, emporium: 12, debt: 30 }
  pace: 200
  theme:
    image: harbour.svg
    weather: motes
    sky: "#1b1233"
    horizon: "#d9703f"
    ground: "#22162b"
    accent: "#ffc978"
    emblem: asian-lantern
  zones:
    supply: { minor: basic }
    aside: { widget: hidden }
  stats:
    rating: { widget: hidden }
  tags:
    fine: { frame: silver }
    grand: { frame: gold }
    action: { frame: bronze }
  bots: { easy: impulse, normal: playout, hard: "search:300" }
