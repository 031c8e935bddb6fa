# Tips for a first match. Each is shown once, at its moment.
format: 1

tutorial:
  hand:
    when: { offered: play }
    zone: hand
    title: { en: Your hand, es: Tu mano }
    text:
      en: Tap a card to play it, or drag it upward.
      es: Toca una carta para jugarla, o arrástrala hacia arriba.
  energy:
    stat: energy
    title: { en: Energy, es: Energía }
    text:
      en: A card costs the number in its corner. Energy refills each turn, so spend it.
      es: Cada carta cuesta el número de su esquina. La energía se recarga cada turno, así que gástala.
  intent:
    zone: enemies
    title: { en: Know what is coming, es: Mira lo que viene }
    text:
      en: The icon above the enemy is its next move. Block soaks an attack, but only until your next turn.
      es: El icono sobre el enemigo es su próxima jugada. El bloqueo absorbe un ataque, pero solo hasta tu siguiente turno.
  end_turn:
    when: { refused: play }
    action: end_turn
    title: { en: Out of energy?, es: ¿Sin energía? }
    text:
      en: End your turn. The enemy acts, and then you draw again.
      es: Termina el turno. El enemigo actúa y luego vuelves a robar.
  prize:
    when: { asked: prize }
    title: { en: A reward, es: Una recompensa }
    text:
      en: The card that you pick joins your deck for the fights to come. You may also skip.
      es: La carta que elijas se une a tu mazo para los próximos combates. También puedes omitirla.
