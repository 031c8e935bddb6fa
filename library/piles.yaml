# Cards that are drawn into a hand, played, and discarded.
format: 1

params: { handSize: 5, handLimit: 10 }
streams: [deck]

phrases:
  en: { param.handSize: the number of cards drawn each turn, param.handLimit: the hand limit }
  es: { param.handSize: el número de cartas robadas por turno, param.handLimit: el límite de la mano }

kinds:
  card:
    name:
      en: { one: card, many: cards }
      es: { one: carta, many: cartas, gender: f }

zones:
  draw:
    name: { en: draw pile, es: { one: pila de robo, gender: f } }
    icon: card-draw
    of: player
    holds: card
    seen: none
    contents: controller
    pile: true
    stream: deck
    empty: reshuffle
  hand:
    name: { en: hand, es: { one: mano, gender: f } }
    of: player
    holds: card
    seen: controller
    limit: handLimit
  discard:
    name: { en: discard pile, es: { one: pila de descartes, gender: f } }
    icon: card-burn
    of: player
    holds: card
    pile: true
  limbo:
    exit: discard

values:
  # A card that was made in a zone of the table has no owner.
  claimant of {card}: if any owner of card then owner of card otherwise first of [controller of card, you]

verbs:
  draw {count}:
    text:
      en: "Draw {count, plural, one {# card} other {# cards}}"
      es: "Roba {count, plural, one {# carta} other {# cartas}}"
    icon: card-draw
    does: |
      repeat count
        pull from draw into hand as card
        receive card

  # Changes nothing: it lets rules answer each drawn card, as in "after receive this".
  receive {card}:
    when:
      en: "{actor} {actor, select, you {draw} other {draws}} {card}"
      es: "{actor, select, you {robas} other {{actor} roba}} {card}"
    show: silent

  discard {card}:
    text: { en: "Discard {card}", es: "Descarta {card}" }
    does: move card to discard of claimant of card

  reshuffle:
    text:
      en: "Shuffle {actor, select, you {your discard pile into your} other {their discard pile into their}} draw pile"
      es: "Baraja {actor, select, you {tus descartes en tu} other {sus descartes en su}} pila de robo"
    needs: any discard
    does: |
      move discard to draw
      shuffle draw

  play {card}:
    text: { en: "Play {card}", es: "Juega {card}" }
    does: |
      resolve play of card
      if card is in limbo, move card to discard of claimant of card

table:
  zones:
    draw: { widget: pile, place: bottom-left }
    hand: { widget: fan, place: bottom, sound: flick }
    discard: { widget: pile, place: bottom-right }
  verbs:
    draw: { color: "#a57be8" }
