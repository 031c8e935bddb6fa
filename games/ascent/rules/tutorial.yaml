# Tips for a first climb. Each is shown once, at its moment.
format: 1

tutorial:
  map:
    when: { asked: destination }
    title: { en: The way up, es: El camino }
    text:
      en: Pick one of the lit rooms. Paths only go up, so look ahead for rests and shops.
      es: Elige una de las salas iluminadas. Los caminos solo suben, así que busca antes descansos y tiendas.
  hand:
    when: { offered: play }
    zone: hand
    title: { en: Your hand, es: Tu mano }
    text:
      en: Tap a card to play it, or drag it to an enemy. What you do not play is discarded.
      es: Toca una carta para jugarla, o arrástrala hasta un enemigo. Lo que no juegues se descarta.
  energy:
    when: { offered: end_turn }
    stat: energy
    title: { en: Energy, es: Energía }
    text:
      en: A card costs the number in its corner. Energy refills each turn, so spend it.
      es: Cada carta cuesta el número de su esquina. La energía se recarga cada turno, así que gástala.
  intents:
    when: { offered: end_turn }
    zone: enemies
    title: { en: They give fair warning, es: Avisan antes de actuar }
    text:
      en: The sign above an enemy is its next move. If it means to attack, block is worth having.
      es: El signo sobre un enemigo es su próxima jugada. Si va a atacar, te conviene tener bloqueo.
  end_turn:
    when: { refused: play }
    action: end_turn
    title: { en: Nothing left to do?, es: ¿Nada más que hacer? }
    text:
      en: End your turn. The enemies act, and you draw a new hand.
      es: Termina el turno. Los enemigos actúan y tú robas una mano nueva.
  piles:
    when: { offered: play, reached: { turn: 5 } }
    zone: draw
    title: { en: What is coming, es: Lo que viene }
    text:
      en: Open a pile to see its cards, and the odds of drawing each. Stuck? The bulb above gives a hint.
      es: Abre una pila para ver sus cartas y la probabilidad de robar cada una. ¿Dudas? La bombilla da una pista.
  prize:
    when: { asked: prize }
    title: { en: "One card, or none", es: Una carta o ninguna }
    text:
      en: What you take stays for the whole climb. Skip a card that does not suit your deck.
      es: Lo que tomes se queda toda la subida. Omite las cartas que no encajen en tu mazo.
  potions:
    when: { offered: drink, during: fight }
    zone: potions
    title: { en: Potions, es: Pociones }
    text:
      en: A potion costs no energy and works once. There is room for three, so do not hoard them.
      es: Una poción no cuesta energía y sirve una vez. Solo caben tres, así que no las acumules.
  relics:
    when: { during: fight, reached: { fight: 2 } }
    zone: relics
    title: { en: Relics, es: Reliquias }
    text:
      en: These work by themselves, all the way up. Elites and chests have more.
      es: Actúan solas durante toda la subida. Las élites y los cofres guardan más.
  shop:
    when: { offered: purge }
    action: purge
    title: { en: Less is more, es: Menos es más }
    text:
      en: Paying to remove a weak card brings your good ones round sooner.
      es: Pagar por quitar una carta floja hace que las buenas salgan antes.
