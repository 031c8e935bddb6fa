# A shared supply that every player buys from, to build a deck as the match goes on.
format: 1
uses: [piles, turns]

params: { pileSize: 10, pilesToEnd: 3 }

tags:
  action: { name: { en: action, es: { one: acción, many: acciones, gender: f } } }
  coin: { name: { en: coin card, es: { one: carta de moneda, many: cartas de moneda, gender: f } } }

stats:
  cost:
    name: { en: cost, es: coste }
    of: card
  worth:
    name: { en: worth, es: valor }
    icon: two-coins
    color: "#ffcf4d"
    of: card
  points:
    name: { en: point, es: { one: puntuación, gender: f } }
    icon: laurels
    color: "#8fdc7a"
    of: card
    signed: true
  # A pile is one card with a count. The cards in it are made as they are gained.
  stock:
    name: { en: { one: left, many: left }, es: { one: quedan, many: quedan } }
    of: card
  actions:
    name: { en: { one: actions, many: actions }, es: { one: acciones, many: acciones, gender: f } }
    icon: card-play
    color: "#8fc7ff"
    of: player
  buys:
    name: { en: { one: buys, many: buys }, es: { one: compras, many: compras, gender: f } }
    icon: basket
    color: "#f7a8c4"
    of: player
  coins:
    name: { en: { one: coins, many: coins }, es: { one: monedas, many: monedas, gender: f } }
    icon: two-coins
    color: "#ffcf4d"
    of: player
  turns:
    name: { en: { one: turns, many: turns }, es: { one: turnos, many: turnos } }
    of: player
  tally:
    name: { en: { one: points, many: points }, es: { one: puntos, many: puntos } }
    icon: laurels
    color: "#8fdc7a"
    of: player
    signed: true

keywords:
  shield:
    name: { en: Shield, es: Escudo }
    about:
      en: When another player attacks, you may reveal this from your hand. If you do, the attack passes you by.
      es: Cuando otro jugador ataca, puedes mostrar esta carta de tu mano. Si lo haces, el ataque no te afecta.
    of: card

zones:
  hand: { limit, icon: poker-hand }
  played:
    name: { en: play area, es: { one: zona de juego, gender: f } }
    of: player
    holds: card
  supply:
    name: { en: supply, es: suministro }
    holds: card
  trash:
    name: { en: trash, es: { one: basura, gender: f } }
    icon: trash-can
    holds: card
    pile: true

values:
  belongings:
    is: "[draw, hand, discard, played]"
    name:
      en: { one: card that you own, many: cards that you own }
      es: { one: carta tuya, many: cartas tuyas, gender: f }
  available: supply where stock > 0
  sold_out:
    is: supply where stock = 0
    name: { en: empty pile, es: { one: pila agotada, many: pilas agotadas, gender: f } }
  stall of {sort as card definition}: first of (supply where definition of it is sort)
  closing: count of sold_out >= pilesToEnd
  fortune of {player}: sum of points in [draw of player, hand of player, discard of player, played of player]
  lead: fortune of you - highest (fortune of it) in opponents

phrases:
  en: { value.cost: "{step}" }
  es: { value.cost: "{step}" }

prompts:
  gained: { en: Gain a card from the supply, es: Gana una carta del suministro }
  shown: { en: "You are attacked. Reveal a Shield?", es: "Te atacan. ¿Muestras un Escudo?" }
  no shown: { en: Take the attack, es: Recibir el ataque }

actions:
  play:
    name: { en: Play, es: Jugar }
    with: card in hand
    plays: card
    needs:
      that: card is action
      reason: { en: Only actions are played now, es: Ahora solo se juegan acciones }
    does: lower actions of you by 1; play card
  cash_in:
    name: { en: On to buying, es: A comprar }
    key: b
    passes: true
    does: set actions of you to 0
  buy:
    name: { en: Buy, es: Comprar }
    with: pile in supply
    needs:
      - { that: stock of pile > 0, reason: { en: Sold out, es: Agotada } }
      - { that: cost of pile <= coins of you, reason: { en: Not enough coins, es: Faltan monedas } }
    does: buy pile
  end_turn:
    does: set buys of you to 0

verbs:
  supply {count} of {sort as card definition}:
    show: silent
    does: create sort in supply as pile; set stock of pile to count

  take a turn:
    show: silent
    does: |
      during turn
        raise turns of you by 1
        set actions and buys of you to 1
        while actions of you > 0 and any action in hand, offer play or cash_in
        lay down coins
        while buys of you > 0, offer buy or end_turn
        clean up

  play {card}:
    does: move card to played; resolve play of card

  lay down coins:
    show: silent
    does: |
      raise coins of you by sum of worth in hand
      move coin in hand to played

  clean up:
    show: silent
    does: |
      set actions and buys and coins of you to 0
      move [played, hand] to discard
      draw handSize

  buy {pile as card}:
    text: { en: "Buy {pile}", es: "Compra {pile}" }
    does: |
      lower buys of you by 1
      lower coins of you by cost of pile
      deliver pile to discard

  # Every card that leaves the supply does so here, whether it is bought or gained.
  deliver {pile as card} to {place as zone}:
    # The buy or the gain has the line in the log. This comes to nothing.
    log: { en: "{actor, select, other {}}", es: "{actor, select, other {}}" }
    needs: stock of pile > 0
    does: lower stock of pile by 1; create definition of pile in place; recount

  gain {sort as card definition}:
    text:
      en: "Gain {sort, select, vowel {an} other {a}} {sort}"
      es: "Gana {sort, select, f {una} other {un}} {sort}"
    needs: stock of stall of sort > 0
    does: deliver stall of sort to discard

  gain {sort as card definition} into {place as zone}:
    text:
      en: "Gain {sort, select, vowel {an} other {a}} {sort} {place, select, id_draw {onto} other {to}} {place}"
      es: "Gana {sort, select, f {una} other {un}} {sort} y {sort, select, f {ponla} other {ponlo}} {place, select, id_draw {sobre} other {en}} {place}"
    log:
      en: "{actor} {actor, select, you {gain} other {gains}} {sort, select, vowel {an} other {a}} {sort}"
      es: "{actor, select, you {Ganas} other {{actor} gana}} {sort, select, f {una} other {un}} {sort}"
    needs: stock of stall of sort > 0
    does: deliver stall of sort to place

  procure up to {limit} into {place as zone}:
    text:
      en: "Gain a card costing up to {limit}[ {place, select, id_draw {onto} other {to}} {place}]"
      es: "Gana una carta que cueste hasta {limit}[ y ponla {place, select, id_draw {sobre} other {en}} {place}]"
    usual: { place: discard }
    show: silent
    does: |
      choose 1 of available where cost <= limit as gained
      gain definition of gained into place

  trash {card}:
    text: { en: "Trash {card}", es: "Elimina {card}" }
    does: move card to trash; recount

  add {count} actions:
    text:
      en: "+{count, plural, one {#\_action} other {#\_actions}}"
      es: "+{count, plural, one {#\_acción} other {#\_acciones}}"
    show: silent
    does: raise actions of you by count

  add {count} buys:
    text:
      en: "+{count, plural, one {#\_buy} other {#\_buys}}"
      es: "+{count, plural, one {#\_compra} other {#\_compras}}"
    show: silent
    does: raise buys of you by count

  add {amount} coins:
    text:
      en: "+{amount, plural, one {#\_coin} other {#\_coins}}"
      es: "+{amount, plural, one {#\_moneda} other {#\_monedas}}"
    show: silent
    does: raise coins of you by amount

  attack with {blow as cost}:
    text: { en: "Attack: each opponent must {blow}", es: "Ataque: cada rival {blow}" }
    log:
      {
        en: "{actor} {actor, select, you {attack} other {attacks}}",
        es: "{actor, select, you {Atacas} other {{actor} ataca}}",
      }
    does: |
      as opponents
        choose up to 1 of hand where it has shield as shown
        reveal shown
        if no shown, pay blow

  recount:
    show: silent
    does: set tally of you to fortune of you

  count up:
    show: silent
    does: |
      as players, move [draw, hand] to discard, recount
      let leaders = players where tally = highest tally in players
      let best = leaders where turns = lowest turns in leaders
      if count of best = 1, as best, win
      if count of best < count of players, as players except best, lose
      tie

balance:
  outcome:
    name: lead in points
    is: lead
  experiments:
    adding:
      name: Adding a card
      each: card
      does: create subject in discard
  offers: [buy]

table:
  zones:
    players: { widget: seats, shows: deliver }
    supply: { widget: supply, count: stock }
    hand: { widget: sets }
    played: { widget: sets, place: center, sound: flick }
    trash: { widget: pile, place: header, sound: swish }
  stats:
    cost: { widget: gem }
    actions: { widget: orb }
    buys: { widget: orb }
    coins: { widget: orb }
    stock: { widget: hidden }
    turns: { widget: hidden }
  verbs:
    buy: { sound: chime }
    attack: { sound: clang }
  standings: { columns: [tally, turns], cards: discard }
  results:
    - { label: { en: Points, es: Puntos }, stat: tally }
    - { label: { en: Turns, es: Turnos }, stat: turns }
