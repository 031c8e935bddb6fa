format: 1
id: migration
name: { en: Migration, es: Migración }
tagline:
  en: A small flock, a long way south, and never enough to eat.
  es: Una bandada pequeña, un largo viaje al sur y poco que comer.
languages: [en, es]
players: 1

sheets:
  - cards.csv
  - { file: places.csv, kind: place }

params: { birds: 3, food: 3, distance: 10, distanceHome: 4 }

options:
  tripHome:
    name: { en: The trip home, es: El viaje de vuelta }
    about:
      en: Once you reach the south, fly back through four colder places.
      es: Al llegar al sur, vuelve a casa por cuatro lugares más fríos.

kinds:
  card:
    name: { en: card, es: { one: carta, gender: f } }
  place:
    name: { en: place, es: { one: lugar, many: lugares } }

tags:
  south: { name: { en: southern place, es: { one: lugar del sur, many: lugares del sur } } }
  north: { name: { en: northern place, es: { one: lugar del norte, many: lugares del norte } } }

scopes:
  landing: { name: { en: landing, es: escala } }

stats:
  birds:
    name: { en: { one: bird, many: birds }, es: { one: ave, many: aves, gender: f } }
    about: { en: You lose when none are left., es: Pierdes si no queda ninguna. }
    icon: hummingbird
    color: "#fff3dc"
    of: player
    default: birds
  food:
    name: { en: { one: food, many: food }, es: { one: comida, many: comida } }
    about: { en: Declining a card costs 1., es: Rechazar una carta cuesta 1. }
    icon: cherry
    color: "#f2677e"
    of: player
    default: food
  flights:
    name: { en: flight, es: vuelo }
    of: player
  journey:
    name: { en: flights in all, es: vuelos en total }
    of: player

zones:
  cards:
    name: { en: cards, es: cartas }
    of: place
    holds: card
  route:
    name: { en: route, es: ruta }
    icon: nest-eggs
    holds: place
  pile:
    name: { en: pile, es: pila }
    holds: card
    seen: none
    contents: all
    pile: true
  turned:
    name: { en: turned card, es: carta descubierta }
    holds: card

values:
  destinations: if flights of you < distance then south otherwise north

flow: |
  set journey of you to distance + (if tripHome then distanceHome otherwise 0)
  while flights of you < journey of you
    if flights of you = distance, head home
    during landing
      choose 1 of random 2 of destinations as destination
      land at destination
      # A Wind drops the pile, and every place has more Winds than its Rain can take.
      while any pile
        pull from pile into turned as card
        turn up card
        offer accept or decline
  win

checks: if birds of you = 0, lose

prompts:
  destination: { en: Where will you land?, es: ¿Dónde aterrizas? }

actions:
  accept:
    name: { en: Accept, es: Aceptar }
    key: a
    does: accept turned
  decline:
    name: { en: Decline, es: Rechazar }
    key: d
    cost: pay 1 food
    does: decline turned

verbs:
  land at {destination as place definition}:
    text: { en: "Land at {destination}", es: "Aterriza en {destination}" }
    log: { en: "You land: {destination}", es: "Aterrizas: {destination}" }
    does: |
      create destination in route as here
      move cards of here to pile
      shuffle pile

  # Changes nothing: it comes once the card is face up, so that the log can name it.
  turn up {card}:
    text: { en: "Turn up {card}", es: "Descubre {card}" }

  accept {card}:
    text: { en: "Accept {card}", es: "Acepta {card}" }
    does: resolve card; remove card

  decline {card}:
    text: { en: "Decline {card}", es: "Rechaza {card}" }
    does: move card to bottom of pile

  fly:
    text: { en: Fly on and leave this pile behind, es: Alza el vuelo y deja atrás esta pila }
    log: { en: The flock takes off, es: La bandada alza el vuelo }
    does: raise flights of you by 1; remove pile

  # Changes nothing: it tells the player why the places are different from here on.
  head home:
    text: { en: Head home, es: Vuelve a casa }
    log: { en: "The south at last! Now for home", es: "¡Por fin el sur! Ahora, a casa" }
    show: popup

  gain {count} bird:
    text:
      en: "Gain {count, plural, one {# bird} other {# birds}}"
      es: "Gana {count, plural, one {# ave} other {# aves}}"
    does: raise birds of you by count

  lose {count} bird:
    text:
      en: "Lose {count, plural, one {# bird} other {# birds}}"
      es: "Pierde {count, plural, one {# ave} other {# aves}}"
    log:
      en: "You lose {count, plural, one {# bird} other {# birds}}"
      es: "Pierdes {count, plural, one {# ave} other {# aves}}"
    does: lower birds of you by count

  gain {amount} food:
    text: { en: "Gain {amount} food", es: "Gana {amount} de comida" }
    does: raise food of you by amount

  lose {amount} food:
    text: { en: "Lose {amount} food, if you have any", es: "Pierde {amount} de comida, si tienes" }
    log: { en: "You lose {amount} food", es: "Pierdes {amount} de comida" }
    needs: food of you > 0
    does: lower food of you by amount

  pay {amount} food:
    text: { en: "Pay {amount} food", es: "Paga {amount} de comida" }
    needs:
      that: food of you >= amount
      reason: { en: Not enough food, es: Falta comida }
    does: lower food of you by amount

  drop every {sort as card definition}:
    text: { en: "Every {sort} card leaves the pile", es: "Cada carta de {sort} sale de la pila" }
    log: { en: "Every {sort} card leaves the pile", es: "Cada carta de {sort} sale de la pila" }
    does: remove pile where definition of it is sort

  drop the next {sort as card definition}:
    text: { en: "The {sort} nearest the top leaves the pile", es: "La próxima carta de {sort} sale de la pila" }
    log: { en: "The {sort} nearest the top leaves the pile", es: "La próxima carta de {sort} sale de la pila" }
    does: remove top of (pile where definition of it is sort)

  attract a {sort as card definition}:
    text: { en: "Shuffle a {sort} into the pile", es: "Baraja una carta de {sort} en la pila" }
    does: create sort in pile; shuffle pile

# For the bots: how good a position is, and how far to look. Food is worth nearly a bird, since it turns a Predator away.
score: 7 * birds of you + 6 * food of you + 2 * flights of you
horizon: landing

measures:
  birds after the first flight: { is: birds of you, range: [2, 4] }

help:
  en: |
    Lead your flock south, one flight at a time. You win on your last flight, and lose if no bird is left.

    Before each flight, pick one of two places to land. Its ten cards are shuffled into a pile, and the top one is turned up.

    Accept the card, or pay 1 food to decline it and put it on the bottom of the pile. With no food, you must accept.

    Cards keep coming until you accept a Wind. Then you fly on, and leave the rest of the pile behind.

    With the trip home, you then fly back through colder places, where the weather takes food if you have it, and worse if you do not.
  es: |
    Guía a tu bandada hacia el sur, vuelo a vuelo. Ganas con el último vuelo y pierdes si no queda ningún ave.

    Antes de cada vuelo, elige uno de dos lugares donde aterrizar. Sus diez cartas se barajan en una pila y se descubre la de arriba.

    Acepta la carta, o paga 1 de comida para rechazarla y ponerla al fondo de la pila. Sin comida, tienes que aceptar.

    Siguen saliendo cartas hasta que aceptas un Viento. Entonces alzas el vuelo y dejas atrás el resto de la pila.

    Con el viaje de vuelta, regresas después por lugares más fríos, donde el mal tiempo te cuesta comida si la tienes, y algo peor si no.

tutorial:
  landing:
    when: { asked: destination }
    title: { en: Where to land, es: Dónde posarse }
    text:
      en: Each place lists its ten cards. You will face them until you accept a Wind.
      es: Cada lugar muestra sus diez cartas. Saldrán una a una hasta que aceptes un Viento.
  decline:
    when: { offered: decline }
    action: decline
    title: { en: Food buys a way out, es: La comida te da una salida }
    text:
      en: Pay 1 food to put a bad card on the bottom of the pile. With no food, you must accept.
      es: Paga 1 de comida para poner una mala carta al fondo de la pila. Sin comida, debes aceptarla.

credits:
  en: |
    The rules follow the game-jam game Waiting for Wind. The words, the look and the trip home are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    Las reglas siguen el juego de game jam Waiting for Wind. Los textos, el aspecto y el viaje de vuelta son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  copies: { place: 1 }
  pace: 500
  theme:
    backdrop: clouds
    sky: "#10254a"
    horizon: "#f5a67d"
    ground: "#1c3363"
    accent: "#ffd98a"
    emblem: hummingbird
  zones:
    players: { widget: hidden }
    route: { widget: route, length: journey, progress: flights }
    cards: { widget: tally }
    turned: { widget: spotlight, sound: flick }
    pile: { widget: tally, place: near }
  stats:
    birds: { widget: flock, place: left, rise: chirp, fall: screech }
    food: { widget: icons, place: bottom, rise: chime }
    journey: { widget: hidden }
  actions:
    accept: { place: bottom }
    decline: { place: bottom, color: "#b4d4f5" }
  verbs:
    decline: { sound: swish }
    fly: { motion: soar, sound: flutter }
    head home: { sound: sparkle }
  sounds: { shuffle: riffle, won: fanfare, lost: lament }
  results:
    - { label: { en: Flights, es: Vuelos }, stat: flights }
    - { label: { en: Birds that arrived, es: Aves que llegaron }, stat: birds, when: won }
    - { label: { en: Food left, es: Comida restante }, stat: food, when: won }
