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
    name: { en: birds, es: aves }
    about: { en: You lose when none are left., es: Pierdes si no queda ninguna. }
    icon: swallow
    of: player
    default: birds
  food:
    name: { en: food, es: comida }
    about: { en: Declining a card costs 1., es: Rechazar una carta cuesta 1. }
    icon: elderberry
    of: player
    default: food
  flights:
    name: { en: flights, es: vuelos }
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
    during landing
      choose 1 of random 2 destinations as destination
      land at destination
      while any pile
        turn up top of pile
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
    does: |
      create destination in route as here
      move cards of here to pile
      shuffle pile

  turn up {card}:
    text: { en: "Turn up {card}", es: "Descubre {card}" }
    does: move card to turned

  accept {card}:
    text: { en: "Accept {card}", es: "Acepta {card}" }
    does: resolve card; remove card

  decline {card}:
    text: { en: "Decline {card}", es: "Rechaza {card}" }
    does: move card to bottom of pile

  fly:
    text: { en: Fly on, es: Alza el vuelo }
    does: remove pile; raise flights of you by 1

  gain {count} bird:
    text:
      en: "Gain {count, plural, one {# bird} other {# birds}}"
      es: "Gana {count, plural, one {# ave} other {# aves}}"
    does: raise birds of you by count

  lose {count} bird:
    text:
      en: "Lose {count, plural, one {# bird} other {# birds}}"
      es: "Pierde {count, plural, one {# ave} other {# aves}}"
    does: lower birds of you by count

  gain {amount} food:
    text: { en: "Gain {amount} food", es: "Gana {amount} de comida" }
    does: raise food of you by amount

  lose {amount} food:
    text: { en: "Lose {amount} food", es: "Pierde {amount} de comida" }
    needs: food of you > 0
    does: lower food of you by amount

  pay {amount} food:
    text: { en: "Pay {amount} food", es: "Paga {amount} de comida" }
    needs:
      that: food of you >= amount
      reason: { en: Not enough food, es: No tienes suficiente comida }
    does: lower food of you by amount

  drop every {sort as card definition}:
    text: { en: "Take every {sort} card out of the pile", es: "Saca de la pila todas las cartas de {sort}" }
    does: remove pile where definition of it is sort

  drop the next {sort as card definition}:
    text: { en: "Take the next {sort} out of the pile", es: "Saca de la pila la próxima carta de {sort}" }
    does: remove top of (pile where definition of it is sort)

  attract a {sort as card definition}:
    text: { en: "Add a {sort} to the pile", es: "Añade a la pila una carta de {sort}" }
    does: create sort in pile; shuffle pile

horizon: landing
score: 3 * birds of you + 2 * food of you + 2 * flights of you
