# Second chances at an opening hand, and a look at what comes next.
format: 1
uses: [piles]

stats:
  mulligans:
    name: { en: mulligans, es: { one: cambio de mano, many: cambios de mano, gender: m } }
    of: player

prompts:
  rejects: { en: Pick any cards to replace, es: Elige las cartas que quieras cambiar }
  no rejects: { en: Keep them all, es: Quedármelas todas }
  forfeits: { en: Put a card on the bottom for each mulligan, es: Pon una carta al fondo por cada cambio de mano }
  sunk: { en: Pick any to put on the bottom, es: Elige las que quieras poner al fondo }
  no sunk: { en: Leave on top, es: Dejar arriba }
  upcoming: { en: Pick them in the order that you will draw them, es: Elígelas en el orden en que las robarás }

verbs:
  # The replacements are taken before the rejects are shuffled in, so none comes straight back.
  replace cards:
    text: { en: Replace any cards in your hand, es: Cambia las cartas que quieras de tu mano }
    show: silent
    does: |
      choose up to (count of draw) of hand as rejects
      if no rejects, stop
      let fresh = top (count of rejects) of draw
      move rejects to bottom of draw
      move fresh to hand
      shuffle draw

  take mulligans:
    text: { en: Take any number of mulligans, es: Cambia de mano las veces que quieras }
    show: silent
    does: |
      repeat forever
        let taken = mulligans of you
        offer mulligan or keep
        if mulligans of you = taken, stop repeating
      choose (mulligans of you) of hand as forfeits
      move forfeits to bottom of draw

  redraw:
    text:
      { en: Shuffle your hand away and draw as many cards, es: Baraja tu mano en el mazo y roba otras tantas cartas }
    when:
      en: "{actor} {actor, select, you {take} other {takes}} a mulligan"
      es: "{actor, select, you {cambias} other {{actor} cambia}} de mano"
    does: |
      let size = count of hand
      move hand to draw
      shuffle draw
      move top size of draw to hand

  scry {amount}:
    text: { en: "Scry {amount}", es: "Augura {amount}" }
    icon: crystal-ball
    does: |
      let seen = top amount of draw
      choose any number of seen as sunk
      move sunk to bottom of draw
      let left = seen except sunk
      choose (count of left) of left as upcoming in order
      let depth = count of draw
      for each card in upcoming
        move card to position depth in draw
        lower depth by 1

actions:
  mulligan:
    name: { en: Mulligan, es: Cambiar de mano }
    about:
      en: Keep your hand, or draw another. Each mulligan costs a card.
      es: Quédate tu mano o roba otra. Cada cambio cuesta una carta.
    icon: card-exchange
    key: M
    needs:
      that: mulligans of you < count of hand
      reason: { en: You would have no cards left, es: Te quedarías sin cartas }
    does: raise mulligans of you by 1; redraw
  keep:
    name: { en: Keep this hand, es: Quedarme la mano }
    key: E
    passes: true

table:
  stats:
    mulligans: { widget: hidden }
  verbs:
    redraw: { sound: riffle }
    scry: { color: "#7fc4ff", sound: sparkle }
