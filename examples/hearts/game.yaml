format: 1
id: hearts
name: { en: Hearts, es: Corazones }
tagline:
  en: Duck every heart, or take them all.
  es: Esquiva todos los corazones, o llévatelos todos.
languages: [en, es]
players: 4
uses: [playing-cards]

params: { goal: 100 }

scopes:
  round: { name: { en: round, es: ronda } }
  turn: { name: { en: turn, es: turno } }

stats:
  points: { name: { en: total, es: total }, of: player }
  burden: { name: { en: this round, es: esta ronda }, of: player, icon: hearts, color: "#ff8f80" }
  # How many seats to the left cards are passed, the suit that was led, and who leads.
  shift:
  led:
  leader: { holds: player }

zones:
  deck: { holds: card, seen: none, pile: true }
  hand: { name: { en: hand, es: { one: mano, gender: f } }, of: player, holds: card, seen: controller }
  passed: { of: player, holds: card, seen: controller }
  trick: { name: { en: trick, es: baza }, of: player, holds: card }
  taken: { of: player, holds: card }

values:
  penalty of {card}: if card is queen_spades then 13 otherwise if card is heart then 1 otherwise 0
  winning: last of (trick of players where suit = led) sorted by rank

flow: |
  create standard_deck in deck
  repeat forever, for each seats in [1, 3, 2, 0]
    during round
      move taken of players to deck; shuffle deck
      as players, move top 13 of deck to hand
      set shift to seats
      if shift > 0, pass cards
      set leader to first of players where any two_clubs in hand of it
      while any hand of leader, hold a trick
      for each shooter in players where burden = 26, as shooter, shoot the moon
      as players, raise points of you by burden of you, set burden of you to 0
    if highest points in players >= goal, as players where points = lowest points in players, win

actions:
  play:
    name: { en: Play, es: Jugar }
    with: card in hand
    needs:
      - that: card is two_clubs or no two_clubs in hand
        reason: { en: The two of clubs leads, es: Sale el dos de tréboles }
      - that: suit of card = led or no hand where suit = led
        reason: { en: You must follow suit, es: Debes asistir al palo }
      - that: any taken of players or penalty of card = 0 or no hand where penalty of it = 0
        reason: { en: No points on the first trick, es: Sin puntos en la primera baza }
      - that: led > 0 or card is not heart or any heart in taken of players or no hand except heart
        reason: { en: Hearts are not broken yet, es: Aún no se han abierto los corazones }
    does: play card

verbs:
  # Everyone chooses before anyone receives.
  pass cards:
    show: silent
    does: |
      as players, choose 3 of hand as gift, move gift to passed
      as players, move passed to hand of item number (shift) of opponents

  hold a trick:
    show: silent
    does: |
      as leader, as [you, opponents], during turn, offer play
      set leader to controller of winning
      as leader, collect sum of penalty of it in trick of players

  play {card}:
    text: { en: "Play {card}", es: "Juega {card}" }
    does: |
      if led = 0, set led to suit of card
      move card to trick

  collect {amount}:
    text:
      en: "Take the trick{amount, plural, =0 {} one { and # point} other { and # points}}"
      es: "Gana la baza{amount, plural, =0 {} one { y # punto} other { y # puntos}}"
    does: |
      move trick of players to taken
      raise burden of you by amount
      set led to 0

  shoot the moon:
    text: { en: Shoot the moon, es: Alcanza la luna }
    show: popup
    does: |
      set burden of you to 0
      raise points of opponents by 26

prompts:
  gift:
    en: "Pass three cards {shift, plural, =1 {to the left} =2 {across} other {to the right}}"
    es: "Pasa tres cartas {shift, plural, =1 {a la izquierda} =2 {al frente} other {a la derecha}}"

score: (sum of points + burden in opponents) / 3 - points of you - burden of you
horizon: round

help:
  en: |
    Take as few points as you can. Each heart is 1, and the queen of spades is 13. When anyone reaches 100, the lowest total wins.

    Before a round, pass three cards: to the left, then to the right, then across. In every fourth round nobody passes.

    The two of clubs leads. Follow suit if you can. The highest card of the suit that was led takes the trick, and leads the next.

    Unless you hold nothing else, you may not play points on the first trick, or lead a heart before one has been taken.

    Take all 26 points and you shoot the moon: everyone else gets them instead.
  es: |
    Llévate los menos puntos posibles. Cada corazón vale 1, y la reina de picas, 13. Cuando alguien llega a 100, gana el total más bajo.

    Antes de cada ronda, pasa tres cartas: a la izquierda, luego a la derecha y luego al frente. En la cuarta nadie pasa.

    Sale el dos de tréboles. Asiste al palo si puedes. La carta más alta del palo de salida gana la baza y abre la siguiente.

    Salvo que no tengas otra cosa, no puedes jugar puntos en la primera baza ni salir de corazones antes de que caiga uno.

    Si te llevas los 26 puntos, alcanzas la luna: se los anotan todos los demás.

credits:
  en: Hearts is a traditional game. Icons by the artists of game-icons.net, under CC BY 3.0.
  es: Corazones es un juego tradicional. Iconos de los artistas de game-icons.net, bajo CC BY 3.0.

table:
  pace: 200
  theme: { sky: "#3d0f1c", horizon: "#2f8a63", ground: "#0c2f26", accent: "#f2c66d", emblem: hearts }
  zones:
    players: { widget: compass }
    hand: { widget: picker, sorted: suit }
    trick: { widget: trick, sound: flick }
    deck: &hidden { widget: hidden }
    passed: *hidden
    taken: *hidden
  stats:
    points: { widget: counter }
    shift: *hidden
    led: *hidden
  scopes:
    round: { sound: chime }
  standings: { columns: [points], lowest: true }
