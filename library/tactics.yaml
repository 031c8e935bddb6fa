# The card types and keywords of a deckbuilder's fights: powers, clutter, exhaust, retain, scry and X costs.
format: 1
uses: [ailments]

tags:
  attack: { name: { en: attack, es: { one: ataque, gender: m } }, icon: broadsword }
  skill: { name: { en: skill, es: { one: habilidad, gender: f } }, icon: shield }
  power:
    name: { en: power, es: { one: poder, gender: m } }
    about:
      en: Once played, it stays in force for the rest of the fight.
      es: Una vez jugado, sigue activo el resto del combate.
    icon: star-swirl
  curse:
    name: { en: curse, es: { one: maldición, gender: f } }
    about:
      en: A bad card that stays in your deck until you remove it.
      es: Una carta mala que sigue en tu mazo hasta que la elimines.
    icon: cursed-star
  clutter:
    name: { en: { one: clutter card, many: clutter cards }, es: { one: estorbo, gender: m } }
    about:
      en: A useless card that is gone when the fight ends.
      es: Una carta inútil que desaparece al acabar el combate.
    icon: cobweb

keywords:
  exhaust:
    name: { en: exhaust, es: { one: agotar, many: agota } }
    about:
      en: An exhausted card is gone until the fight ends. A card that says "Exhaust" goes once it is played.
      es: Una carta agotada desaparece hasta el final del combate. La que dice «Agotar» se agota al jugarla.
    of: card
  retain:
    name: { en: retain, es: { one: retener, many: retienes } }
    about: { en: It stays in your hand when your turn ends., es: Se queda en tu mano al terminar tu turno. }
    of: card
  fleeting:
    name: { en: fleeting, es: fugaz }
    about:
      en: If it is in your hand when your turn ends, it is exhausted.
      es: Si está en tu mano al terminar tu turno, se agota.
    of: card
  opening:
    name: { en: opening, es: inicial }
    about:
      en: It starts each fight in your hand, on top of the cards that you draw.
      es: Empieza cada combate en tu mano, además de las cartas que robas.
    of: card
  unplayable:
    name: { en: unplayable, es: injugable }
    about: { en: It cannot be played., es: No se puede jugar. }
    of: card
  x_cost:
    name: { en: X cost, es: coste X }
    about: { en: It spends all your energy. X is how much., es: Gasta toda tu energía. X es la que gastas. }
    of: card

stats:
  # What the latest payment came to.
  spent: { of: player }
  nextEnergy:
    name: { en: stored energy, es: { one: energía guardada, gender: f } }
    about: { en: You gain this much energy next turn., es: Ganas esta energía en tu próximo turno. }
    of: player
    icon: battery-plus
    color: "#f5a623"
  nextDraw:
    name: { en: stored draws, es: { one: robos guardados, gender: m } }
    about: { en: You draw this many more cards next turn., es: Robas estas cartas de más en tu próximo turno. }
    of: player
    icon: card-draw
    color: "#a57be8"
  nextBlock:
    name: { en: stored block, es: { one: bloqueo guardado, gender: m } }
    about: { en: You gain this much block next turn., es: Ganas este bloqueo en tu próximo turno. }
    of: player
    icon: shield-echoes
    color: "#5fb0f5"

zones:
  powers:
    name: { en: powers, es: { one: poderes, gender: m } }
    of: player
    holds: card
    active: true
  exhausted:
    name: { en: exhaust pile, es: { one: pila de agotadas, gender: f } }
    icon: burning-embers
    of: player
    holds: card
    pile: true

values:
  # While no card is being played, it is what X would be, so that a card in hand shows its numbers.
  x:
    is: if any limbo then spent of you otherwise energy of you
    text: { en: X, es: X }
  nimble of {cause as entity}: (cause is card and cause is not power) or cause is intent

prompts:
  unwanted: { en: Discard any of these, es: Descarta las que quieras }
  no unwanted: { en: Keep them, es: Dejarlas }

rules: |
  before start fight, move draw where it has opening to hand
  before clear fight
    remove [powers, exhausted]
    set nextEnergy and nextDraw and nextBlock of you to 0

verbs:
  spend {amount} energy:
    does: |
      set spent of you to amount
      lower energy of you by amount

  play {card}:
    does: |
      resolve play of card
      if card is in limbo, put away card

  put away {card}:
    text: { en: "Put away {card}", es: "Aparta {card}" }
    show: silent
    does: |
      if card is power, move card to powers
      otherwise if card has exhaust, exhaust card
      otherwise move card to discard

  exhaust {card}:
    text: { en: "Exhaust {card}", es: "Agota {card}" }
    icon: burning-embers
    does: move card to exhausted of claimant of card

  # Changes nothing: it lets rules answer each card that stays in hand.
  hold {card}:
    when:
      en: "{actor} {actor, select, you {retain} other {retains}} {card}"
      es: "{actor, select, you {retienes} other {{actor} retiene}} {card}"
    show: silent

  scry {amount}:
    text: { en: "Scry {amount}", es: "Otea {amount}" }
    when:
      en: "{actor} {actor, select, you {scry} other {scries}} {amount}"
      es: "{actor, select, you {oteas} other {{actor} otea}} {amount}"
    about:
      en: Look at that many cards from the top of your draw pile, and discard any of them.
      es: Mira esa cantidad de cartas de lo alto de tu pila de robo y descarta las que quieras.
    icon: spyglass
    does: |
      if no draw, reshuffle
      choose any number of top amount of draw as unwanted
      discard unwanted

  clutter {pile as zone} with {count} {junk as card definition}:
    text:
      en: "Add {count} {junk} {count, plural, one {card} other {cards}} to {pile}"
      es: "Añade {count, plural, one {# carta} other {# cartas}} de {junk} a {pile}"
    icon: cobweb
    does: |
      repeat count
        if pile is draw of hero, create junk in random position in pile
        otherwise create junk in pile

  store {amount} energy:
    text: { en: "Gain {amount} energy next turn", es: "Gana {amount} de energía el próximo turno" }
    icon: battery-plus
    does: raise nextEnergy of you by amount

  store {amount} block:
    text: { en: "Gain {amount} block next turn", es: "Gana {amount} de bloqueo el próximo turno" }
    icon: shield-echoes
    does: raise nextBlock of you by amount

  store {count} draws:
    text:
      en: "Draw {count, plural, one {# more card} other {# more cards}} next turn"
      es: "Roba {count, plural, one {# carta} other {# cartas}} más el próximo turno"
    icon: card-draw
    does: raise nextDraw of you by count

  start turn:
    does: |
      let count = handSize + nextDraw of you
      let guard = nextBlock of you
      raise energy of you by energy + nextEnergy of you
      set nextEnergy and nextDraw and nextBlock of you to 0
      fester you
      if guard > 0, gain guard block
      draw count

  finish turn:
    does: |
      if no hand where it has retain or it has fleeting, move hand to discard, stop
      for each card in hand
        if card has fleeting, exhaust card
        otherwise if card has retain, hold card
        otherwise move card to discard

actions:
  play:
    needs:
      that: not (card has unplayable)
      reason: { en: This card cannot be played, es: Esta carta no se puede jugar }
    cost: spend (if card has x_cost then energy of you otherwise cost of card) energy

table:
  zones:
    draw: { spreads: true }
    powers: { widget: badges }
    exhausted: { widget: pile, place: bottom-right, scarce: true }
  stats:
    spent: { widget: hidden }
    x_cost: { gem: X }
    unplayable: { gem: "" }
  tags:
    attack: { shape: pointed, color: "#b5402f" }
    skill: { color: "#2a6f9e" }
    power: { shape: round, color: "#b07a1e" }
    curse: { shape: torn, color: "#4d2466" }
    clutter: { shape: torn, color: "#55585e" }
