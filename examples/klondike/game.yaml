format: 1
id: klondike
name: { en: Klondike, es: Klondike }
tagline:
  en: Seven columns, four aces, and a little patience.
  es: Siete columnas, cuatro ases y un poco de paciencia.
languages: [en, es]
uses: [playing-cards]

params: { mostRedeals: 2, mostMoves: 300 }

options:
  drawThree: { name: { en: Draw three, es: Robar de tres en tres } }

scopes:
  turn: { name: { en: move, es: jugada } }

kinds:
  place:
  column: { is: place }
  foundation: { is: place }

stats:
  suit: { of: [card, foundation] }
  redeals: { name: { en: redeals, es: vueltas }, default: mostRedeals, icon: cycle }

zones:
  stock: { name: { en: stock, es: mazo }, icon: cycle, holds: card, seen: none, pile: true }
  waste: { name: { en: waste, es: descarte }, holds: card, pile: true }
  foundations: { name: { en: foundations, es: bases }, holds: foundation }
  columns: { name: { en: columns, es: columnas }, holds: column }
  down: { of: column, holds: card, seen: none, pile: true }
  up: { of: place, holds: card, pile: true }

cards:
  lane: { kind: column, name: { en: Column, es: Columna } }
  spades: { kind: foundation, suit: 1, icon: spades, name: { en: Spades, es: Picas } }
  hearts: { kind: foundation, suit: 2, icon: hearts, name: { en: Hearts, es: Corazones } }
  clubs: { kind: foundation, suit: 3, icon: clubs, name: { en: Clubs, es: Tréboles } }
  diamonds: { kind: foundation, suit: 4, icon: diamonds, name: { en: Diamonds, es: Diamantes } }

values:
  uncovered: "[top of waste, up of columns, up of foundations where no right of it]"
  fits({card}, {place}): |
    let under = top of up of place
    if place is foundation then no right of card and suit of card = suit of place and low_rank of card = count of up of place + 1
    otherwise if no under then card is king
    otherwise low_rank of card = low_rank of under - 1 and (suit of card + suit of under) mod 2 = 1

flow: |
  create foundation in foundations
  create 7 lane in columns
  create standard_deck in stock; shuffle stock
  for each column in columns, move top (position of column) of stock to down of column
  repeat mostMoves
    for each column in columns where no up of it
      pull from down of column into up of column as card
      turn up card
    if no [stock, waste, down of columns], clear the columns
    if count of up of foundations = 52, win
    during turn, offer build or draw or redeal or concede
  lose

actions:
  build:
    name: { en: Move, es: Mover }
    with: |
      card in uncovered
      place in [foundations, columns] where fits(card, it)
    does: put card on place
  draw:
    name: { en: Draw, es: Robar }
    key: D
    passes: true
    needs: { that: any stock, reason: { en: The stock is empty, es: El mazo está vacío } }
    does: move top (if drawThree then 3 otherwise 1) of stock to waste; turn up top of waste
  redeal:
    name: { en: Turn the waste over, es: Dar la vuelta al descarte }
    key: T
    passes: true
    needs: { that: no stock and any waste and redeals > 0, reason: { en: No redeal now, es: Ahora no hay vuelta } }
    does: lower redeals by 1; move top 52 of waste to stock
  concede:
    name: { en: Give up, es: Rendirse }
    needs:
      { that: no stock and (no waste or redeals = 0), reason: { en: Use up the stock first, es: Agota antes el mazo } }
    does: lose

verbs:
  # The cards that lie on it go along.
  put {card} on {place}:
    text: { en: "Move {card} to {place}", es: "Mueve {card} a {place}" }
    does: move zone of card where position >= position of card to up of place

  # Changes nothing: it comes once the card is face up, so that the log can name it.
  turn up {card}:
    text: { en: "Turn up {card}", es: "Descubre {card}" }

  # With every card face up in the columns, the rest plays itself.
  clear the columns:
    show: silent
    does: |
      for each card in up of columns sorted by low_rank of it
        put card on first of foundations where suit = suit of card

score: 2 * count of up of foundations - 5 * count of down of columns - count of [stock, waste] - number of turn / 10

help:
  en: |
    Build each suit on its foundation, from the ace up to the king.

    In the columns, build downwards in alternating colours. A card takes along those that lie on it, and only a king may fill an empty column.

    Tap the stock to draw. You may go through it three times, and you have 300 moves.

    Drag a card to move it, or tap it. If it fits in several places, tap one, or tap the card again for the first.
  es: |
    Completa cada palo en su base, del as al rey.

    En las columnas, coloca las cartas en orden descendente y alternando colores. Una carta se lleva las que tiene encima, y solo un rey puede ocupar una columna vacía.

    Toca el mazo para robar. Puedes recorrerlo tres veces, y tienes 300 jugadas.

    Arrastra una carta para moverla, o tócala. Si cabe en varios sitios, toca uno, o vuelve a tocar la carta para elegir el primero.

credits:
  en: Klondike is a traditional game. Icons by the artists of game-icons.net, under CC BY 3.0.
  es: Klondike es un juego tradicional. Iconos de los artistas de game-icons.net, bajo CC BY 3.0.

table:
  pace: 160
  theme: { sky: "#12284d", horizon: "#2f8a63", ground: "#0c2f26", accent: "#f2c66d", emblem: spades }
  zones:
    players: { widget: hidden }
    stock: { widget: heap, place: left, actions: [draw, redeal] }
    waste: { widget: heap, place: left, peeks: 2, sound: flick }
    foundations: { widget: heap, place: right }
    columns: { widget: cascades }
    up: { sound: flick }
  stats:
    redeals: { widget: counter }
  scopes:
    turn: { announced: false }
  bots: { hard: playout }
  results:
    - { label: { en: Moves, es: Jugadas }, scope: turn }
