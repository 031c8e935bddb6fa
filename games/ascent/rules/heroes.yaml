# The two characters' own rules: the Keeper's beam, oil and iron, and the Diver's tide and brine.
format: 1
uses: [tactics, upgrades]

tags:
  keeper: { name: { en: Keeper, es: Farera } }
  diver: { name: { en: Diver, es: Buzo } }
  # The plans that a deck can follow.
  lamp: { name: { en: lamp card, es: carta de lámpara } }
  oil: { name: { en: oil card, es: carta de aceite } }
  iron: { name: { en: iron card, es: carta de hierro } }
  tide: { name: { en: tide card, es: carta de marea } }
  brine: { name: { en: brine card, es: carta de salmuera } }
  venom: { name: { en: venom card, es: carta de veneno } }

stats:
  beam:
    name: { en: beam, es: { one: haz de luz, gender: m } }
    about:
      en: It moves on with each card that you play, from turn to turn. At 3, your next card is lit.
      es: Avanza con cada carta que juegas, de un turno a otro. En 3, tu siguiente carta está iluminada.
    of: player
    icon: lighthouse
    color: "#ffd76a"
  lit:
    name: { en: lit, es: { one: iluminada, gender: f } }
    about:
      en: Every third card that you play is lit. The count carries over from turn to turn.
      es: Cada tercera carta que juegas está iluminada. La cuenta sigue de un turno a otro.
    of: player
    icon: sunbeams
    color: "#fff0a8"
  # 1 while the card being played has promised to light the next.
  trimmed: { of: player }
  mirrors:
    name: { en: { one: mirror, many: mirrors }, es: espejo }
    about:
      en: Your next lit card takes effect twice, and uses up one mirror.
      es: Tu siguiente carta iluminada surte efecto dos veces y gasta un espejo.
    of: player
    icon: mirror-mirror
    color: "#d9ecff"
  oil:
    name: { en: oil, es: { one: aceite, gender: m } }
    about:
      en: Some cards burn it to do more. It lasts until the fight ends.
      es: Algunas cartas lo queman para hacer más. Dura hasta el final del combate.
    of: player
    icon: oil-can
    color: "#ff9a4d"
  rivets:
    name: { en: { one: rivet, many: rivets }, es: { one: remache, gender: m } }
    about:
      en: Each rivet keeps 1 of your block from wearing off between turns.
      es: Cada remache evita que pierdas 1 de bloqueo entre turnos.
    of: player
    icon: hexagonal-nut
    color: "#b7c4d8"
  spikes:
    name: { en: { one: spike, many: spikes }, es: pincho }
    about:
      en: Each time an enemy hits you, it takes 1 damage for each spike.
      es: Cada vez que un enemigo te golpea, recibe 1 de daño por pincho.
    of: player
    icon: spikes
    color: "#d8d2c4"
  edge:
    name: { en: edge, es: filo }
    about:
      en: A card's edge adds to its damage and block until the fight ends.
      es: El filo de una carta se suma a su daño y a su bloqueo hasta el final del combate.
    of: card
    kept: true
    icon: sparkling-sabre
    color: "#ffb36b"
  highTide:
    name: { en: high tide, es: { one: marea alta, many: mareas altas, gender: f } }
    about:
      en: The tide turns after each round. When it comes in, your cards at sea return to your hand.
      es: La marea cambia tras cada ronda. Cuando sube, tus cartas en el mar vuelven a tu mano.
    of: player
    icon: wave-crest
    color: "#5fc4f0"
  lowTide:
    name: { en: low tide, es: { one: marea baja, many: mareas bajas, gender: f } }
    about:
      en: Each fight starts at low tide. The tide turns after each round.
      es: Cada combate empieza con marea baja. La marea cambia tras cada ronda.
    of: player
    icon: sea-star
    color: "#d9c58f"
  brine:
    name: { en: brine, es: salmuera }
    about:
      en: Loses this much health whenever you discard a card, by scrying too. Ending your turn does not count.
      es: Pierde esta cantidad de salud cada vez que descartas una carta, también al otear. Terminar el turno no cuenta.
    of: enemy
    icon: salt-shaker
    color: "#a5e8dc"

keywords:
  temper:
    name: { en: temper, es: temple }
    about:
      en: Each time you retain this card, its damage and block rise by this much until the fight ends.
      es: Cada vez que retienes esta carta, su daño y su bloqueo suben esta cantidad hasta el final del combate.
    of: card
  drift:
    name: { en: { one: drift, many: adrift }, es: deriva }
    about:
      en: The card goes out to sea, and returns to your hand when the tide next comes in.
      es: La carta se va al mar y vuelve a tu mano la próxima vez que sube la marea.
    of: card
  polish:
    name: { en: polish, es: pulido }
    about:
      en: Each time this card returns from the sea, its damage and block rise by this much until the fight ends.
      es: Cada vez que esta carta vuelve del mar, su daño y su bloqueo suben esta cantidad hasta el final del combate.
    of: card

zones:
  sea:
    name: { en: sea, es: { one: mar, gender: m } }
    icon: waves
    of: player
    holds: card
    pile: true

values:
  bonus of {cause as entity}: edge of cause
  lit: { is: lit of you > 0, text: { en: lit, es: está iluminada } }
  high_tide: { is: highTide of you > 0, text: { en: it is high tide, es: hay marea alta } }
  low_tide: { is: lowTide of you > 0, text: { en: it is low tide, es: hay marea baja } }
  afloat:
    is: "[sea]"
    name: { en: { one: card at sea, many: cards at sea }, es: { one: carta en el mar, gender: f } }
  ashes:
    is: "[exhausted]"
    name: { en: exhausted card, es: { one: carta agotada, gender: f } }
  flashes:
    is: times shine on this fight
    name:
      en: { one: lit card played this fight, many: lit cards played this fight }
      es: { one: carta iluminada jugada en este combate, gender: f }
  tides:
    is: times turn the tide this fight
    name:
      en: { one: turn of the tide this fight, many: turns of the tide this fight }
      es: { one: cambio de marea en este combate, gender: m }
  discards:
    is: times discard this turn
    name:
      en: { one: card discarded this turn, many: cards discarded this turn }
      es: { one: carta descartada este turno, many: cartas descartadas este turno, gender: f }
  barbs:
    is: spikes of you
    name:
      { en: { one: spike you have, many: spikes you have }, es: { one: pincho que tengas, many: pinchos que tengas } }

prompts:
  fuel: { en: Choose what to exhaust, es: Elige qué agotar }
  cargo: { en: Choose what to discard, es: Elige qué descartar }
  castaway: { en: Choose what to set adrift, es: Elige qué dejar a la deriva }
  keepsake: { en: Choose a card to retain, es: Elige la carta que retienes }
  find: { en: Choose a card to take, es: Elige la carta que recuperas }

rules: |
  before clear fight
    remove sea
    set beam and lit and trimmed and mirrors and oil and rivets and spikes and highTide and lowTide of you to 0

verbs:
  play {card}:
    does: |
      let shone = lit
      resolve play of card
      if shone and mirrors of you > 0 and card is not power
        lower mirrors of you by 1
        resolve play of card
      if card is in limbo, put away card
      if shone, shine on card
      if beam of you > 0, move the beam

  put away {card}:
    does: |
      if card is power, move card to powers
      otherwise if card has exhaust, exhaust card
      otherwise if card has drift, move card to sea
      otherwise move card to discard

  # The Keeper's lamp.
  light the lamp:
    text: { en: Start the beam, es: Enciende el haz de luz }
    show: silent
    does: set beam of you to max(1, beam of you)

  move the beam:
    show: silent
    does: |
      set beam of you to (if trimmed of you > 0 then 3 otherwise beam of you mod 3 + 1)
      set lit of you to beam of you / 3
      set trimmed of you to 0

  trim the wick:
    text: { en: Your next card is lit, es: Tu siguiente carta está iluminada }
    when: { en: you light your next card, es: iluminas tu siguiente carta }
    icon: sunbeams
    does: |
      if source is card and source is in limbo, set trimmed of you to 1, stop
      set beam of you to 3
      set lit of you to 1

  # Changes nothing: it lets rules answer each lit card.
  shine on {card}:
    when:
      en: "{actor} {actor, select, you {play} other {plays}} a lit card"
      es: "{actor, select, you {juegas} other {{actor} juega}} una carta iluminada"
    log: { en: "{card} is lit", es: "El haz ilumina {card}" }
    icon: sunbeams

  gain {amount} mirrors:
    text:
      en: "Gain {amount, plural, one {# mirror} other {# mirrors}}"
      es: "Gana {amount, plural, one {# espejo} other {# espejos}}"
    icon: mirror-mirror
    does: raise mirrors of you by amount

  # The Keeper's oil.
  gain {amount} oil:
    text: { en: "Gain {amount} oil", es: "Gana {amount} de aceite" }
    icon: oil-can
    does: raise oil of you by amount

  burn {amount} oil:
    text: { en: "Burn {amount} oil", es: "Quema {amount} de aceite" }
    icon: small-fire
    needs: amount > 0 and oil of you >= amount
    does: lower oil of you by amount

  empty the can:
    text: { en: Burn all your oil, es: Quema todo tu aceite }
    show: silent
    does: burn (oil of you) oil

  # The Keeper's iron.
  gain {amount} rivets:
    text:
      en: "Gain {amount, plural, one {# rivet} other {# rivets}}"
      es: "Gana {amount, plural, one {# remache} other {# remaches}}"
    icon: hexagonal-nut
    does: raise rivets of you by amount

  gain {amount} spikes:
    text:
      en: "Gain {amount, plural, one {# spike} other {# spikes}}"
      es: "Gana {amount, plural, one {# pincho} other {# pinchos}}"
    icon: spikes
    needs: amount > 0
    does: |
      if spikes of you = 0, until end of fight, after deal to you by enemy, hurt actor for spikes of you
      raise spikes of you by amount

  drop block:
    does: cap block of you at rivets of you

  shed block:
    text: { en: Lose all your block, es: Pierde todo tu bloqueo }
    icon: broken-shield
    does: set block of you to 0

  hold {card}:
    does: raise edge of card by temper of card

  # The Diver's tide.
  watch the tide:
    text: { en: The tide is out, es: La marea está baja }
    show: silent
    does: set lowTide of you to 1 - highTide of you

  turn the tide:
    text: { en: Turn the tide, es: Cambia la marea }
    when: { en: the tide turns, es: cambia la marea }
    show: silent
    does: |
      if high_tide, ebb
      otherwise flood

  ebb:
    when: { en: the tide goes out, es: baja la marea }
    icon: low-tide
    does: set highTide of you to 0; set lowTide of you to 1

  flood:
    when: { en: the tide comes in, es: sube la marea }
    icon: high-tide
    does: set highTide of you to 1; set lowTide of you to 0; wash up sea

  # What does not fit in the hand stays at sea.
  wash up {card}:
    when: { en: "{card} returns from the sea", es: "{card} vuelve del mar" }
    icon: waves
    needs: hand is not full
    does: raise edge of card by polish of card; move card to hand

  launch {card}:
    text: { en: "Set {card} adrift", es: "Deja {card} a la deriva" }
    icon: paper-boat
    does: move card to sea

  go adrift:
    text: { en: Set it adrift, es: Déjala a la deriva }
    show: silent
    does: launch source

  cheapen {card}:
    text: { en: "{card} costs 1 less until it leaves your hand", es: "{card} cuesta 1 menos mientras siga en tu mano" }
    show: silent
    does: from now on, lower cost of card by 1

  # The Diver's brine.
  apply {amount} brine to {victim as enemy}:
    text: { en: "Apply {amount} brine[ to {victim}]", es: "Aplica {amount} de salmuera[ a {victim}]" }
    log: { en: "{victim} gains {amount} brine", es: "{victim} recibe {amount} de salmuera" }
    usual: { victim: target }
    icon: salt-shaker
    does: raise brine of victim by amount

  discard {card}:
    does: |
      move card to discard of owner of card
      for each victim in enemies where brine > 0, drain brine of victim from victim

table:
  stats:
    trimmed: { widget: hidden }
