format: 1
id: sigil
name: { en: Sigil, es: Sello }
tagline:
  en: Whatever you write comes alive. So does the reply.
  es: Todo lo que escribes cobra vida. La réplica, también.
languages: [en, es]
players: 2
uses: [creatures, mulligans, priority]

sheets:
  - cards.csv
  - { file: steps.yaml, kind: step }

params: { handSize: 7, deadSeeDead: 1 }

options:
  deckFormat:
    name: { en: Format, es: Formato }
    choices:
      constructed: { name: { en: "Constructed: 60 cards", es: "Construido: 60 cartas" } }
      limited: { name: { en: "Limited: 40 cards", es: "Limitado: 40 cartas" } }

flow: |
  create step in steps
  as players, shuffle draw, move top handSize of draw to hand
  as players, take mulligans
  repeat forever, as players
    during turn
      begin untap_step
      set tapped of [lands, board] to 0
      take fresh from board
      set landsPlayed of you to 0
      begin upkeep; start upkeep; open priority
      begin draw_step
      if number of turn > 1, draw 1
      open priority
      begin first_main; open main phase
      begin attackers_step; call attackers; open priority
      if any attackers
        begin blockers_step; as opponent, call blockers; open priority
        begin damage_step
        if any initiative in combatants, strike with initiative in combatants, open priority
        strike with combatants where struck = 0; open priority
        withdraw creatures
      begin second_main; open main phase
      begin end_step; start end step; open priority
      begin cleanup
      choose (count of hand - handSize) of hand as excess
      discard excess
      # Nothing is checked between this and the end of the turn, which ends its effects.
      set wounds of creatures to 0
    settle

checks: |
  as players where life = 0, lose
  repeat forever
    # Control is the first layer: the others are read once each creature is on its side.
    hand over creatures where master > 0 or controller of it is not owner of it
    let loose = relics_in_play where (it is aura or any host of it) and not host of it is in creatures
    if no fallen and no loose, stop repeating
    clear the dead
    set host of loose to none
    shatter aura in loose
  if strayTokens > 0, remove token in [hand of players, discard of players, exile of players], set strayTokens to 0
  stack triggers

# How good a position is, for the bots.
score: standing of you - standing of opponent
horizon: turn

prompts:
  excess: { en: Discard down to seven cards, es: Descarta hasta quedarte con siete cartas }
  point:
    { en: Divide the damage. Pick a blocker for each point, es: Reparte el daño. Elige un bloqueador por cada punto }
  no point: { en: Divide the rest for me, es: Repartir el resto por mí }
  victim: { en: Pick an enemy creature, es: Elige una criatura enemiga }
  spare: { en: Discard a card, es: Descarta una carta }
  found: { en: Pick a land from your deck, es: Elige una tierra de tu mazo }

# A verb's `when` is the whole opening of a trigger.
phrases:
  en:
    trigger.every: "{event}"
    trigger.first: "once a {scope}, {event}"
    card.ability: "◆ {effect}"
    card.costs: "{step}"
    ref.this: this
    card.useNeeds: "only {test}"
    reason.need: "only {test}"
    duration.until: this turn
  es:
    trigger.every: "{event}"
    trigger.first: "una vez por {scope}, {event}"
    card.ability: "◆ {effect}"
    card.costs: "{step}"
    card.useNeeds: "solo {test}"
    reason.need: "solo {test}"
    duration.until: este turno

kinds:
  player: { icon: scroll-quill, color: "#e8c77a" }
  step: { name: { en: step, es: { one: paso, gender: m } } }
  land:
    is: card
    name: { en: land, es: { one: tierra, gender: f } }
    about:
      {
        en: Play one a turn. It taps for mana of its colour.,
        es: Juega una por turno. Se gira para dar maná de su color.,
      }
  rite: { is: card, name: { en: rite, es: { one: rito, gender: m } } }
  token:
    is: creature
    name: { en: token, es: { one: ficha, gender: f } }
    about: { en: It vanishes when it leaves play., es: Se desvanece al dejar el juego. }
  relic: { is: card, name: { en: relic, es: { one: reliquia, gender: f } } }
  aura: { is: relic, name: { en: aura, es: { one: aura, gender: f } } }
  equipment: { is: relic, name: { en: { one: equipment, many: equipment }, es: { one: equipo, gender: m } } }

tags:
  cinnabar: { name: { en: Cinnabar, es: Cinabrio }, color: "#e2593f" }
  indigo: { name: { en: Indigo, es: Índigo }, color: "#5b8def" }
  verdigris: { name: { en: Verdigris, es: Verdín }, color: "#4fb873" }
  # What a card is for. The bots read these.
  removal: { name: { en: Removal, es: Eliminación } }
  denial: { name: { en: Counterspell, es: Réplica } }
  trick: { name: { en: Trick, es: Truco } }
  boon: { name: { en: Boon, es: Mejora } }
  duel: { name: { en: Duel, es: Duelo } }

keywords:
  wings:
    name: { en: Wings, es: Alas }
    about:
      { en: Only creatures with Wings or Lookout can block it., es: Solo la bloquean criaturas con Alas o Atalaya. }
    of: creature
    icon: feathered-wing
  lookout:
    name: { en: Lookout, es: Atalaya }
    about: { en: It can block creatures with Wings., es: Puede bloquear a criaturas con Alas. }
    of: creature
    icon: watchtower
  initiative:
    name: { en: Initiative, es: Iniciativa }
    about: { en: It deals its combat damage before the others do., es: Hace su daño de combate antes que las demás. }
    of: creature
    icon: quick-slash
  stampede:
    name: { en: Stampede, es: Estampida }
    about:
      en: Once its blockers have lethal damage, the rest goes to the opponent.
      es: Cuando sus bloqueadores tienen daño letal, el resto va al rival.
    of: creature
    icon: bull
  venom:
    name: { en: Venom, es: Ponzoña }
    about: { en: Any damage that it deals to a creature is lethal., es: Todo daño que haga a una criatura es letal. }
    of: creature
    icon: poison-bottle
  siphon:
    name: { en: Siphon, es: Sifón }
    about: { en: You gain as much life as it deals damage., es: Ganas tanta vida como daño haga. }
    of: creature
    icon: heart-plus
  zeal:
    name: { en: Zeal, es: Brío }
    about: { en: It can attack and tap as soon as you have it., es: Puede atacar y girarse en cuanto la tienes. }
    of: creature
    icon: sprint
  stamina:
    name: { en: Stamina, es: Aguante }
    about: { en: Attacking does not tap it., es: No se gira al atacar. }
    of: creature
    icon: semi-closed-eye
  fresh:
    name: { en: Wet ink, es: Tinta fresca }
    about:
      en: Without Zeal, it cannot attack or tap for an ability until its controller’s next turn.
      es: Sin Brío, no ataca ni se gira para una habilidad hasta el próximo turno de quien la controla.
    of: creature
    icon: night-sleep
  modal:
    name: { en: Choose one, es: Elige uno }
    about: { en: You pick the mode as you cast it., es: Eliges el modo al lanzarlo. }
    of: instant
  dominion:
    name: { en: Dominion, es: Dominio }
    about: { en: You control its bearer., es: Controlas a su portador. }
    of: aura
    rules: always, set master of bearer of this to position of you

stats:
  now: { name: { en: step, es: { one: paso, gender: m } }, holds: step }
  strayTokens: { name: { en: stray tokens, es: fichas perdidas } }
  landsPlayed: { name: { en: lands played, es: tierras jugadas }, of: player }
  declaring: { name: { en: declaring, es: declarando } }
  redMana: { name: { en: Cinnabar mana, es: maná de Cinabrio }, of: player, icon: flame, color: "#e2593f" }
  blueMana: { name: { en: Indigo mana, es: maná de Índigo }, of: player, icon: water-drop, color: "#5b8def" }
  greenMana: { name: { en: Verdigris mana, es: maná de Verdín }, of: player, icon: three-leaves, color: "#4fb873" }
  # The whole cost, and how much of it must be of each colour.
  cost: { name: { en: cost, es: { one: coste, gender: m } }, of: [creature, instant, rite, relic] }
  red: { name: { en: Cinnabar, es: Cinabrio }, of: card, icon: flame, color: "#e2593f" }
  blue: { name: { en: Indigo, es: Índigo }, of: card, icon: water-drop, color: "#5b8def" }
  green: { name: { en: Verdigris, es: Verdín }, of: card, icon: three-leaves, color: "#4fb873" }
  variable: { name: { en: X, es: X }, of: card, color: "#d8cfbd" }
  attack: { name: { en: power, es: { one: fuerza, gender: f } } }
  health: { name: { en: toughness, es: { one: resistencia, gender: f } } }
  counters:
    name: { en: +1/+1 counters, es: contadores +1/+1 }
    of: creature
    icon: upgrade
    color: "#9be15d"
  tapped: { name: { en: tapped, es: girada }, of: [land, creature], icon: clockwise-rotation }
  host: { name: { en: attached to, es: unido a }, of: relic, holds: creature }
  # The seat that an effect gives it to. The newest effect wins, and with none it is its owner's.
  master: { name: { en: master, es: amo }, of: creature }
  attacking: { name: { en: attacking, es: atacando }, of: creature, icon: broadsword }
  blocking: { name: { en: blocking, es: bloquea a }, of: creature, holds: creature, icon: shield }
  blocked: { name: { en: blocked, es: bloqueada }, of: creature }
  struck: { name: { en: has struck, es: ya ha golpeado }, of: creature }
  unspent:
    { name: { en: damage to divide, es: daño por repartir }, of: creature, icon: crossed-swords, color: "#f5a623" }
  share: { name: { en: damage assigned, es: daño asignado }, of: creature, icon: bleeding-wound, color: "#ff6f5e" }

zones:
  steps: { name: { en: steps of the turn, es: pasos del turno }, holds: step }
  draw: { name: { en: deck, es: { one: mazo, gender: m } }, empty: lose }
  hand: { limit }
  discard: { name: { en: graveyard, es: { one: cementerio, gender: m } }, icon: tombstone, keeps: false }
  exile: { name: { en: exile, es: { one: exilio, gender: m } }, icon: vortex, of: player, holds: card, pile: true }
  board: { name: { en: creatures, es: criaturas } }
  lands: { name: { en: lands, es: tierras }, of: player, holds: land }
  relics: { name: { en: relics, es: reliquias }, of: player, holds: relic, active: true }

values:
  anyone:
    is: "[creatures, players]"
    name: { en: { one: creature or player, many: creatures and players }, es: { one: criatura o jugador, gender: f } }
  relics_in_play:
    is: relics of players
    name: { en: relic, es: { one: reliquia, gender: f } }
  creature_spells:
    is: spells where card of it is creature
    name: { en: creature spell, es: { one: hechizo de criatura, gender: m } }
  bearer of {relic}:
    is: host of relic
    text: { en: the bearer, es: su portador }
  other_allies of {relic}:
    is: allies except host of relic
    name: { en: friendly creature, es: { one: criatura aliada, gender: f } }

  at_leisure: { text: { en: "in your main phase, with an empty stack", es: "en tu fase principal, con la pila vacía" } }

  open_lands: lands where tapped = 0
  floating: redMana of you + blueMana of you + greenMana of you
  mana: floating + count of open_lands
  spare_mana of {card}:
    is: mana - cost of card
    text: { en: your spare mana, es: tu maná sobrante }
  # Each colour has an instant that costs 1, so any card in hand and any mana could be a response.
  might_respond: any hand and mana > 0

  might_pay: at_leisure or any stack or any (instant in hand) where can afford it

  rested of {creature}: not creature has fresh or creature has zeal
  ready: board where tapped = 0 and attacking = 0 and rested of it
  attackers:
    is: board of active where attacking > 0
    name: { en: attacker, es: { one: atacante, gender: m } }
  blockers: board of next of active where attacking of blocking of it > 0
  combatants: "[attackers, blockers]"
  blockers_of of {attacker as creature}: board of next of active where blocking of it is attacker
  reaches({blocker as creature}, {attacker as creature}): not attacker has wings or blocker has wings or blocker has lookout
  lethal({dealer as creature}, {victim as creature}): if dealer has venom then 1 otherwise health of victim - wounds of victim

  # For the bots.
  worth of {creature}: 2 + attack of creature * (1.2 + 0.5 * wings of creature) + health of creature * 0.7 + cost of creature * 0.4
  slays({dealer as creature}, {victim as creature}): attack of dealer >= lethal(dealer, victim)
  vigour of {amount}: amount * 0.5 + min(amount, 8)
  peril of {player}: if player is active then 0 otherwise sum of attack in attackers where blocked = 0
  losses of {player}: |
    if player is active then (sum of worth of it in attackers where sum_blocking of it >= health) otherwise (sum of worth of it in blockers where slays(blocking of it, it))
  sum_blocking of {attacker as creature}: sum of attack in blockers_of of attacker
  standing of {player}: |
    vigour of (life of player - peril of player) + (sum of worth of it in board of player) - losses of player + count of hand of player * 2.5 + min(count of lands of player, 7) * 3 + count of relics of player * 3 + (sum of 3 + cost of card of it in spells where controller of it is player) - (redMana of player + blueMana of player + greenMana of player) * 0.1

verbs:
  # The turn
  begin {step as step definition}:
    text: { en: "Begin {step}", es: "Empieza {step}" }
    show: silent
    does: |
      set now to first of steps where it is step
      set redMana and blueMana and greenMana of players to 0

  start upkeep:
    when:
      en: "in {actor, select, you {your} other {each}} upkeep"
      es: "en {actor, select, you {tu} other {cada}} mantenimiento"
    show: silent

  start end step:
    when:
      en: "at the end of {actor, select, you {your} other {each}} turn"
      es: "al final de {actor, select, you {tu} other {cada}} turno"
    show: silent

  take priority:
    does: |
      if at_leisure and now is first_main, offer play_land or cast or cast_mode or use or tap or to_combat
      otherwise if at_leisure, offer play_land or cast or cast_mode or use or tap or end_turn
      otherwise if might_respond, offer cast or cast_mode or use or tap or pass
      otherwise offer use or pass unless forced

  cast {card}:
    when:
      en: "whenever {actor} {actor, select, you {cast} other {casts}} {card}"
      es: "cuando {actor, select, you {lances} other {{actor} lance}} {card}"
    log:
      en: "{actor} {actor, select, you {cast} other {casts}} {card}"
      es: "{actor, select, you {Lanzas} other {{actor} lanza}} {card}"

  tax {item as play} for {amount}:
    text:
      en: "Counter {item} unless its controller pays {amount}"
      es: "Anula {item} salvo que quien lo controla pague {amount}"
    show: silent
    does: counter item unless spend amount mana

  activate {card}:
    text: { en: "Use the ability of {card}", es: "Usa la habilidad de {card}" }
    does: push play of card

  # Changes nothing: it is a line in the log.
  lay {land}:
    text: { en: "Play {land}", es: "Juega {land}" }

  finish {card}:
    does: |
      if card is creature, move card to board, enter card
      otherwise if card is relic and card is not aura, move card to relics
      otherwise move card to discard of owner of card

  # Mana. What is in the pool is spent first, and then lands are tapped.
  produce {land}:
    text: { en: "Tap {land} for mana", es: "Gira {land} para obtener maná" }
    show: silent
    does: |
      set tapped of land to 1
      if land is cinnabar, raise redMana of you by 1
      otherwise if land is indigo, raise blueMana of you by 1
      otherwise raise greenMana of you by 1

  spend {amount} mana:
    text: { en: "Pay {amount}", es: "Paga {amount}" }
    show: silent
    needs: &enough
      that: mana >= amount
      reason: { en: Not enough mana, es: No tienes suficiente maná }
    does: |
      repeat amount - floating, set tapped of first of largest group of open_lands by definition of it to 1
      repeat min(amount, floating)
        if redMana of you > 0, lower redMana of you by 1
        otherwise if blueMana of you > 0, lower blueMana of you by 1
        otherwise lower greenMana of you by 1

  afford {card}:
    text: { en: "Pay for {card}", es: "Paga {card}" }
    show: silent
    needs:
      - { <<: *enough, that: mana >= cost of card }
      - that: red of card = 0 or red of card <= redMana of you + count of cinnabar in open_lands
        reason: { en: Not enough Cinnabar mana, es: No tienes suficiente maná de Cinabrio }
      - that: blue of card = 0 or blue of card <= blueMana of you + count of indigo in open_lands
        reason: { en: Not enough Indigo mana, es: No tienes suficiente maná de Índigo }
      - that: green of card = 0 or green of card <= greenMana of you + count of verdigris in open_lands
        reason: { en: Not enough Verdigris mana, es: No tienes suficiente maná de Verdín }
    does: |
      repeat red of card - redMana of you, set tapped of first of cinnabar in open_lands to 1
      repeat blue of card - blueMana of you, set tapped of first of indigo in open_lands to 1
      repeat green of card - greenMana of you, set tapped of first of verdigris in open_lands to 1
      lower redMana of you by red of card
      lower blueMana of you by blue of card
      lower greenMana of you by green of card
      spend cost of card - red of card - blue of card - green of card mana

  # It is paid with the rest, so that it cannot take a land that a colour needs.
  add {amount} to cost:
    text: { en: "Pay {amount} more", es: "Paga {amount} más" }
    show: silent
    does: raise cost of source by amount

  exert {creature}:
    text: { en: "Tap {creature}", es: "Gira {creature}" }
    show: silent
    needs:
      - &untapped { that: tapped of creature = 0, reason: { en: It is tapped, es: Está girada } }
      - &rested
        that: rested of creature
        reason: { en: You have not had it since your turn began, es: No la tienes desde que empezó tu turno }
    does: set tapped of creature to 1

  # Combat
  call attackers:
    text: { en: Declare attackers, es: Declara atacantes }
    show: silent
    needs: any ready
    does: |
      set declaring to 1
      while declaring > 0, offer attack or attack_all or end_attackers
      send attackers

  send attackers:
    text: { en: Send the attackers, es: Envía a los atacantes }
    show: silent
    whole: true
    does: attack with attackers

  attack with {creature}:
    text: { en: "Attack with {creature}", es: "Ataca con {creature}" }
    when: { en: "whenever {creature} attacks", es: "cuando {creature} ataque" }
    log: { en: "{creature} attacks", es: "{creature} ataca" }
    does: if not creature has stamina, set tapped of creature to 1

  call blockers:
    text: { en: Declare blockers, es: Declara bloqueadores }
    show: silent
    does: |
      for each blocker in board where tapped = 0
        if any attackers where reaches(blocker, it), set declaring to 1
      while declaring > 0, offer block or end_blockers

  block {attacker as creature} with {blocker as creature}:
    text: { en: "Block {attacker} with {blocker}", es: "Bloquea a {attacker} con {blocker}" }
    log: { en: "{blocker} blocks {attacker}", es: "{blocker} bloquea a {attacker}" }
    does: set blocking of blocker to attacker; set blocked of attacker to 1

  # All the damage is divided before any is dealt.
  strike with {strikers as creature list}:
    text: { en: "Strike with {strikers}", es: "Golpea con {strikers}" }
    whole: true
    show: silent
    does: |
      set struck of strikers to 1
      set unspent of strikers to attack
      divide strikers where blocked > 0
      for each striker in strikers
        let blow = unspent of striker
        set unspent of striker to 0
        if attacking of striker = 0, hit blocking of striker with striker for blow
        otherwise
          for each blocker in blockers_of of striker
            hit blocker with striker for share of blocker
            set share of blocker to 0
          if blocked of striker = 0 or striker has stampede, hit opponent with striker for blow

  divide {attacker as creature}:
    text: { en: "Divide the damage of {attacker}", es: "Reparte el daño de {attacker}" }
    show: silent
    does: |
      let wall = blockers_of of attacker
      while count of wall > 1 and unspent of attacker > 0
        choose up to 1 of wall as point
        if no point, stop repeating
        assign 1 from attacker to point
      for each blocker in wall sorted by (lethal(attacker, it) - share)
        assign lethal(attacker, blocker) - share of blocker from attacker to blocker
      if not attacker has stampede, assign unspent of attacker from attacker to first of wall

  assign {amount} from {attacker as creature} to {blocker as creature}:
    text: { en: "Assign {amount} from {attacker} to {blocker}", es: "Asigna {amount} de {attacker} a {blocker}" }
    show: silent
    does: |
      let given = min(amount, unspent of attacker)
      lower unspent of attacker by given
      raise share of blocker by given

  withdraw {creature}:
    text: { en: "Remove {creature} from combat", es: "Retira del combate a {creature}" }
    show: silent
    does: set attacking and blocked and struck of creature to 0; set blocking of creature to none

  hit {victim} with {dealer} for {amount}:
    when:
      en: "whenever {dealer} deals {amount} damage to {victim}"
      es: "cuando {dealer} haga {amount} de daño a {victim}"
    log:
      en: "{dealer} deals {amount} damage to {victim}"
      es: "{victim, select, you {{dealer} te inflige {amount} de daño} other {{dealer} inflige {amount} de daño a {victim}}}"
    does: |
      wound victim for amount
      if dealer has venom and victim is creature, set doom of victim to 1
      if dealer has siphon, as controller of dealer, gain amount life

  # Coming and going
  enter {creature}:
    when: { en: "when {creature} enters", es: "cuando {creature} entre" }
    log: { en: "{creature} enters play", es: "{creature} entra en juego" }
    does: |
      raise arrivals by 1; set arrival of creature to arrivals
      give fresh to creature
      # It is a new object, even if it has only just left.
      set host of (relics_in_play where host of it is creature) to none

  perish {creature}:
    when: { en: "if {creature} would die", es: "si {creature} fuera a morir" }

  die {creature}:
    when: { en: "when {creature} dies", es: "cuando {creature} muera" }
    log: { en: "{creature} dies", es: "{creature} muere" }
    does: if creature is token, set strayTokens to 1

  send {card} to {pile as zone}:
    text: { en: "Put {card} into {pile}", es: "Pon {card} en {pile}" }
    show: silent
    does: move card to pile; if card is token, set strayTokens to 1

  recall {creature}:
    needs: creature is in creatures
    does: send creature to hand of owner of creature

  banish {creature}:
    text: { en: "Exile {creature}", es: "Exilia {creature}" }
    log: { en: "{creature} is exiled", es: "{creature} va al exilio" }
    does: send creature to exile of owner of creature

  blink {creature}:
    text: { en: "Exile {creature}, then return it to play", es: "Exilia {creature} y devuélvela al juego" }
    show: silent
    does: banish creature; revive creature

  revive {creature}:
    text: { en: "Return {creature} to play", es: "Devuelve al juego {creature}" }
    show: silent
    does: move creature to board of owner of creature; enter creature

  recover {card}:
    text: { en: "Return {card} to your hand", es: "Devuelve {card} a tu mano" }
    log: { en: "{card} returns from the graveyard", es: "{card} vuelve del cementerio" }
    needs: card is in discard of owner of card
    does: move card to hand of owner of card

  sacrifice {creature}:
    text: { en: "Sacrifice {creature}", es: "Sacrifica {creature}" }
    does: set doom of creature to 1

  shatter {relic}:
    text: { en: "Destroy {relic}", es: "Destruye {relic}" }
    log: { en: "{relic} goes to the graveyard", es: "{relic} va al cementerio" }
    does: move relic to discard of owner of relic

  make {amount} of {design as token definition}:
    text:
      en: "Create {amount, plural, one {a {design} token} other {# {design} tokens}} (1/1)"
      es: "Crea {amount, plural, one {una ficha} other {# fichas}} de {design} (1/1)"
    show: silent
    does: repeat amount, summon design

  fetch a land:
    text: { en: Put a land from your deck into play tapped, es: Pon en juego girada una tierra de tu mazo }
    show: silent
    does: |
      choose 1 of distinct (land in draw) by definition of it as found
      move found to lands; lay found; set tapped of found to 1
      shuffle draw

  attach {relic} to {creature}:
    text: { en: "Attach[ {relic}] to {creature}", es: "Se une[ {relic}] a {creature}" }
    log: { en: "{relic} is attached to {creature}", es: "{relic} se une a {creature}" }
    usual: { relic: source }
    does: |
      if relic is in limbo, move relic to relics
      if relic is in relics, set host of relic to creature

  borrow {creature}:
    text: { en: "Take control of {creature} this turn", es: "Controla a {creature} este turno" }
    show: silent
    does: until end of turn, set master of creature to position of you

  hand over {creature}:
    text: { en: "Give {creature} to its master", es: "Entrega {creature} a su amo" }
    log: { en: "{creature} changes sides", es: "{creature} cambia de bando" }
    needs: controller of creature is not (if master of creature > 0 then item number (master of creature) of players otherwise owner of creature)
    does: |
      move creature to board of next of controller of creature
      withdraw creature
      give fresh to creature

  # Changes to creatures and players
  boost {creature} by {power} and {toughness}:
    text:
      { en: "Give {creature} +{power}/+{toughness} this turn", es: "Da +{power}/+{toughness} a {creature} este turno" }
    log: { en: "{creature} gets +{power}/+{toughness}", es: "{creature} obtiene +{power}/+{toughness}" }
    needs: creature is in creatures
    does: until end of turn, raise attack of creature by power, raise health of creature by toughness

  grow {creature} by {amount}:
    text:
      en: "Put {amount, plural, one {a +1/+1 counter} =2 {two +1/+1 counters} other {# +1/+1 counters}} on {creature}"
      es: "Pon {amount, plural, one {un contador} other {# contadores}} +1/+1 en {creature}"
    log: { en: "{creature} grows by {amount}", es: "{creature} crece {amount}" }
    needs: creature is in creatures
    does: raise counters of creature by amount; from now on, raise attack and health of creature by amount

  mend {creature}:
    text: { en: "Heal and tap {creature}", es: "Cura y gira {creature}" }
    log: { en: "{creature} mends", es: "{creature} se recompone" }
    does: set wounds of creature to 0; set tapped of creature to 1

  tap {creature}:
    text: { en: "Tap {creature}", es: "Gira {creature}" }
    does: set tapped of creature to 1

  untap {creature}:
    text: { en: "Untap {creature}", es: "Endereza {creature}" }
    does: set tapped of creature to 0

  gain {amount} life:
    text: { en: "Gain {amount} life", es: "Gana {amount} de vida" }
    does: raise life of you by amount

actions:
  play_land:
    name: { en: Play, es: Jugar }
    with: land in land in hand
    needs: { that: landsPlayed of you = 0, reason: { en: One land a turn, es: Solo una tierra por turno } }
    does: raise landsPlayed of you by 1; move land to lands; lay land
  cast:
    with: card in hand where it is not land and not it has modal
    cost: afford card
  cast_mode:
    name: { en: Cast, es: Lanzar }
    with: card in modal in hand
    uses: card
    cost: afford card
    does: move card to limbo; cast card
  use:
    name: { en: Use, es: Usar }
    with: card in [board, relics]
    uses: card
    does: activate card
  tap:
    name: { en: Tap for mana, es: Girar por maná }
    with: land in open_lands
    # Only where there is a choice to make, and something that it might pay for.
    needs:
      that: might_pay and any open_lands where definition of it is not definition of land
      reason: { en: Payment is automatic, es: El pago es automático }
    does: produce land
  to_combat: { name: { en: To combat, es: Al combate }, key: E, passes: true, does: pass priority }
  end_turn: { does: pass priority }
  attack:
    name: { en: Attack, es: Atacar }
    about: { en: Pick your attackers, es: Elige a tus atacantes }
    with: creature in board where attacking = 0
    needs: [*untapped, *rested]
    does: set attacking of creature to 1
  attack_all:
    name: { en: All attack, es: Atacan todas }
    key: A
    needs: any ready
    does: set attacking of ready to 1; set declaring to 0
  end_attackers: { name: { en: Done, es: Listo }, key: E, passes: true, does: set declaring to 0 }
  block:
    name: { en: Block, es: Bloquear }
    about: { en: "Pick a blocker, then whom it blocks", es: Elige un bloqueador y a quién bloquea }
    with: |
      creature in board where no blocking of it
      attacker in attackers
    needs:
      - *untapped
      - that: reaches(creature, attacker)
        reason: { en: It cannot block a creature with Wings, es: No puede bloquear a una criatura con Alas }
    does: block attacker with creature
  end_blockers: { name: { en: Done, es: Listo }, key: E, passes: true, does: set declaring to 0 }

decks:
  secret: true
  curve: cost
  sampleHand: 7
  standard: ready
  factions: { tags: [cinnabar, indigo, verdigris], mix: 2 }
  parts:
    main:
      name: { en: Deck, es: Mazo }
      zone: draw
      never: token
      size: { deckFormat: { constructed: [60, any], limited: [40, any] } }
      copies: 4
      copiesOf: { land: any }
      mix: { land: 0.4 }
  ready:
    wildfire:
      name: { en: Wildfire, es: Fuego en el monte }
      about:
        en: Cinnabar and Verdigris. Attack early, win each fight with a trick, and burn what is left.
        es: Cinabrio y Verdín. Ataca pronto, gana cada pelea con un truco y quema lo que quede.
      cards:
        {
          mine: 13,
          grove: 10,
          imp: 3,
          fox: 3,
          hound: 2,
          sapper: 2,
          hare: 2,
          lancer: 3,
          herald: 2,
          boar: 3,
          phoenix: 2,
          basilisk: 1,
          scorch: 2,
          flourish: 1,
          bold: 2,
          quarrel: 1,
          forgery: 1,
          scribbles: 2,
          brand: 1,
          bonfire: 1,
          procession: 1,
          penknife: 2,
        }
    last_word:
      name: { en: The Last Word, es: La última palabra }
      about:
        en: Indigo and Cinnabar. Leave your mana open, answer everything, and finish from the air.
        es: Índigo y Cinabrio. Guarda tu maná, responde a todo y remata desde el aire.
      cards:
        {
          lagoon: 13,
          mine: 11,
          lamplighter: 2,
          clerk: 2,
          copyist: 1,
          eel: 3,
          slinger: 2,
          salamander: 2,
          bailiff: 2,
          sphinx: 2,
          dragon: 1,
          kraken: 1,
          scorch: 2,
          quibble: 2,
          strike_out: 2,
          seal_blue: 2,
          seal_red: 2,
          fork: 2,
          unwrite: 1,
          minuscule: 1,
          cinders: 1,
          study: 1,
          palimpsest: 1,
          lens: 1,
        }
    bestiary:
      name: { en: The Bestiary, es: El bestiario }
      about:
        en: Verdigris and Indigo. Hold the ground with beasts, dress them in relics, and bring them back.
        es: Verdín e Índigo. Domina el suelo con bestias, vístelas de reliquias y hazlas volver.
      cards:
        {
          grove: 13,
          lagoon: 11,
          adder: 2,
          moth: 1,
          snail: 2,
          heron: 2,
          gardener: 2,
          spider: 1,
          hart: 2,
          toad: 1,
          owl: 2,
          thief: 1,
          lectern: 1,
          mother: 1,
          marshal: 1,
          troll: 1,
          oak: 1,
          censor: 1,
          turn_page: 1,
          mirror: 1,
          snare: 1,
          seal_green: 2,
          quarrel: 1,
          faded: 1,
          plumes: 1,
          patina: 1,
          second_edition: 1,
          border: 1,
          clasp: 1,
          quill: 1,
          pumice: 1,
        }

balance:
  bot: playout
  budget:
    cost: cost
    base: 0.25
    stats:
      {
        attack: 2,
        health: 2.5,
        wings: 1.2,
        lookout: 4,
        initiative: 2,
        stampede: 3,
        venom: 1,
        siphon: 1.5,
        zeal: 2,
        stamina: 3,
      }
    verbs: { deal: 2, draw: 0.8, gain life: 4, destroy: 0.3, recall: 0.7, counter: 0.4, grow: 0.8 }

help:
  en: |
    Bring your opponent from 20 life to 0 with creatures and spells. Every spell can be answered before it resolves.

    In the Scriptorium of Vell, whatever is drawn in the three living inks climbs off the page. Its scribes settle their disputes across a single open book, and every stroke can be answered before it dries.

    You draw a card each turn, and lose if your deck is empty. Play one land a turn. Lands pay for your cards: the number is the whole cost, and the marks beside it must be of that colour. Payment is automatic, unless you tap lands first.

    A spell waits on the stack, where either player may answer it with an instant or an ability. When both pass, the newest resolves. Other cards are played only in your main phases, with an empty stack. A spell that has lost all its targets does nothing.

    A creature can attack once you have had it since your turn began, and attacking taps it. Your opponent then picks untapped blockers, and several may block one attacker. Unblocked attackers hit the player. A creature dies when its damage reaches its toughness, and damage wears off at the end of the turn, when you also discard down to 7 cards.

    The table passes for you when you have no response. To bluff, ask it to stop every time.
  es: |
    Deja en 0 las 20 vidas de tu rival con criaturas y hechizos. Todo hechizo admite respuesta antes de resolverse.

    En el Escritorio de Vell, todo lo que se dibuja con las tres tintas vivas se levanta de la página. Sus escribas zanjan sus disputas sobre un mismo libro abierto, y cada trazo admite réplica antes de secarse.

    Robas una carta por turno, y pierdes si tu mazo está vacío. Juega una tierra por turno. Las tierras pagan tus cartas: el número es el coste total, y las marcas de al lado han de ser de ese color. El pago es automático, salvo que gires tierras antes.

    Un hechizo espera en la pila, donde cualquiera puede responder con un instante o una habilidad. Cuando ambos pasan, se resuelve el más reciente. Las demás cartas solo se juegan en tus fases principales, con la pila vacía. Un hechizo que pierde todos sus objetivos no hace nada.

    Una criatura puede atacar si la tienes desde que empezó tu turno, y al atacar se gira. Tu rival elige entonces bloqueadores enderezados, y varios pueden bloquear a un mismo atacante. Los atacantes sin bloquear golpean al jugador. Una criatura muere cuando su daño alcanza su resistencia, y el daño se borra al final del turno, cuando además descartas hasta quedarte con 7 cartas.

    La mesa pasa por ti cuando no tienes respuesta. Para ir de farol, pídele que se detenga siempre.

tutorial:
  lands:
    when: { offered: play_land }
    zone: hand
    title: { en: A land each turn, es: Una tierra por turno }
    text:
      en: Play a land first. Lands pay for your other cards by themselves.
      es: Juega primero una tierra. Las tierras pagan solas tus demás cartas.
  combat:
    when: { offered: attack }
    zone: board
    title: { en: Attack, es: Ataca }
    text:
      en: Pick each creature that attacks. Your opponent then chooses which to block.
      es: Elige cada criatura que ataca. Después, tu rival decide a cuáles bloquea.

credits:
  en: |
    The frame of the rules follows Magic: the Gathering, by Richard Garfield. The cards and their world are our own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    El marco de las reglas sigue a Magic: the Gathering, de Richard Garfield. Las cartas y su mundo son nuestros.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  theme:
    sky: "#1c1426"
    horizon: "#5a3a3f"
    ground: "#17111c"
    accent: "#e8c77a"
    emblem: wax-seal
    image: codex.svg
  labelled: [instant, rite, land, relic, aura, equipment]
  zones:
    players: { widget: plates }
    steps: { widget: track, current: now }
    board: { widget: troops }
    lands: { widget: groups, sound: click }
    relics: { widget: tiles, sound: clang }
  stats:
    cost: { widget: gem, pips: [red, blue, green, variable] }
    attack: { widget: power }
    health: { widget: bar, less: wounds }
    tapped: { widget: mark, pose: turned }
    attacking: { widget: mark, pose: forward }
    blocking: { pose: facing }
    host: { pose: attached }
    wings: { widget: mark }
    lookout: { widget: mark }
    initiative: { widget: mark }
    stampede: { widget: mark }
    venom: { widget: mark }
    siphon: { widget: mark }
    zeal: { widget: mark }
    stamina: { widget: mark }
    fresh: { widget: mark }
    red: { widget: hidden }
    blue: { widget: hidden }
    green: { widget: hidden }
    variable: { widget: hidden }
    wounds: { widget: hidden }
    master: { widget: hidden }
    blocked: { widget: hidden }
    struck: { widget: hidden }
    landsPlayed: { widget: hidden }
    declaring: { widget: hidden }
    strayTokens: { widget: hidden }
  verbs:
    hit: { motion: lunge, mover: source }
    attack: { sound: swish }
    block: { sound: clang }
    activate: { motion: pulse, mover: source, sound: chime }
    hand over: { sound: gong }
  scopes:
    turn: { sound: click }
  passing: { windows: [pass], also: [to_combat, end_turn], ignore: [tap] }
  bots: { easy: greedy, normal: playout, hard: "search:400" }
  results:
    - { label: { en: Life left, es: Vida restante }, stat: life, when: won }
    - { label: { en: Turns, es: Turnos }, scope: turn }
