format: 1
id: lexicon
name: { en: Lexicon, es: Lexicón }
tagline:
  en: The library has woken. Have a word with it.
  es: La biblioteca ha despertado. Tienes la palabra.
languages: [en, es]
players: 1
uses: [fighters]

sheets:
  - { file: letters.csv, kind: tile }
  - { file: specials.csv, kind: tile }
  - { file: relics.csv, kind: relic }
  - { file: enemies.yaml, kind: enemy }

cards:
  # It has no letters, so no word can use it.
  - id: blot
    kind: tile
    name: { en: Blot, es: { one: Borrón, many: Borrones, gender: m } }
    about: { en: Spells nothing. Swap it to be rid of it., es: No sirve para escribir. Cámbialo para librarte de él. }
    icon: droplet-splash
    color: "#3b3563"
  # Offered after each duel, beside three tiles.
  - {
      id: polish,
      kind: service,
      name: { en: Polish, es: Pulir },
      icon: upgrade,
      color: "#2c8a6b",
      effect: upgrade a tile,
    }
  - {
      id: eraser,
      kind: service,
      name: { en: Erase, es: Borrar },
      icon: scissors,
      color: "#b5483a",
      effect: erase a tile,
    }

words:
  english: { list: english }
  spanish: { list: spanish, letters: [ch, ll, ñ, rr] }

options:
  words:
    name: { en: Words, es: Palabras }
    choices:
      english: { name: { en: English, es: Inglés }, language: en }
      spanish: { name: { en: Spanish, es: Español }, language: es }
  wholeBag:
    name: { en: Whole bag, es: Bolsa completa }
    about: { en: "Start with all 98 tiles, not 30.", es: Empieza con las 98 fichas en vez de 30. }
  extraDraw:
    name: { en: Drawing on a full rack, es: Robar con el atril lleno }
    choices:
      stops: { name: { en: Stops, es: Se detiene } }
      discards: { name: { en: Discard a tile, es: Descartas una } }

params: { maxHp: 30, rackSize: 7, heal: 10, firstRank: 1, lastRank: 6 }
streams: [deck, enemy, loot]

flow: |
  for each design in tile, repeat supply of design, create design in deck
  for each stage in numbers from firstRank to lastRank
    fight random (enemy where rank = stage) using enemy
    if stage = lastRank, win
    restore heal health
    let letters = tile where stock of it > 0 and starting of it = 0
    let specials = special where not (it is blank and any blank in deck)
    choose up to 1 of [random 2 of specials using loot, random letters using loot, polish, eraser] as prize
    if prize is polish, upgrade a tile
    otherwise if prize is eraser, erase a tile
    otherwise create prize in deck
    if stage mod 2 = 1
      let unfound = relic except (relic where owned of it)
      choose 1 of random 3 of unfound using loot as find
      create find in relics

prompts:
  word: { en: Spell a word, es: Forma una palabra }
  no word: { en: Swap, es: Cambiar }
  swapped: { en: Pick the tiles to swap, es: Elige las fichas que cambias }
  spare: { en: Your rack is full. Discard a tile, es: Tu atril está lleno. Descarta una ficha }
  prize: { en: "Add a tile, or refine your deck", es: Añade una ficha o pule tu mazo }
  upgraded: { en: Pick a tile to upgrade, es: Elige la ficha que mejoras }
  erased: { en: Pick a tile to remove, es: Elige la ficha que quitas }
  find: { en: Take a relic, es: Toma una reliquia }

rules: |
  before deal, raise amount by strength of actor
  before deal where weakness of actor > 0, multiply amount by 0.75

checks: |
  if hp of hero = 0, as hero, lose
  if no enemies where hp > 0, end duel

scopes:
  duel: { name: { en: duel, es: { one: duelo, gender: m } } }
  turn: { name: { en: turn, es: { one: turno, gender: m } } }

kinds:
  player: { icon: quill-ink, color: "#f3d9a0" }
  tile: { name: { en: tile, es: ficha }, color: "#b98a4a" }
  relic: { name: { en: relic, es: reliquia } }
  service: { name: { en: service, es: servicio } }

tags:
  vowel: { name: { en: vowel, es: { one: vocal, gender: f } } }
  consonant: { name: { en: consonant, es: { one: consonante, gender: f } } }
  doubled: { name: { en: double letter, es: letra doble } }
  special: { name: { en: special tile, es: ficha especial } }
  boss: { name: { en: boss, es: jefe } }

stats:
  value: { name: { en: value, es: valor }, of: tile, kept: true }
  strength:
    name: { en: strength, es: fuerza }
    about: { en: Adds to the damage of each attack in this duel., es: Se suma al daño de cada ataque en este duelo. }
    of: fighter
    icon: biceps
    color: "#f59a4a"
  weakness:
    name: { en: weakness, es: { one: debilidad, gender: f } }
    about:
      en: Attacks deal a quarter less for this many turns.
      es: Los ataques hacen un cuarto menos de daño durante estos turnos.
    of: fighter
    icon: broken-bone
    color: "#d58bd1"
  bleeding:
    name: { en: bleeding, es: sangrado }
    about:
      en: Takes this much health as its holder's turn starts, then falls by 1.
      es: Quita esta salud al empezar el turno de quien lo sufre, y luego baja en 1.
    of: fighter
    icon: drop
    color: "#ff6f5e"
  tax:
    name: { en: vowel tax, es: tasa de vocales }
    about:
      en: For this many turns, each vowel that you play costs 1 health, unless its word ends the duel.
      es: Durante estos turnos, cada vocal que juegas cuesta 1 de salud, salvo que su palabra termine el duelo.
    of: player
    icon: two-coins
    color: "#f0c75e"
  pedantry:
    name: { en: pedantry, es: pedantería }
    about:
      en: A word with fewer tiles than this scores 3 less.
      es: Una palabra con menos fichas que este número puntúa 3 menos.
    of: enemy
    icon: spectacles
    color: "#e8d5b0"
  # The rest are never shown: columns of the sheets, and the sums of the word being played.
  bagEn: { of: tile }
  bagEs: { of: tile }
  starterEn: { of: tile }
  starterEs: { of: tile }
  rank: { of: enemy }
  extra: { of: player }
  doublings: { of: player }
  encore: { of: player }
  lastLength: { of: player }
  lastLetter: { of: player }

zones:
  deck: { name: { en: deck, es: mazo }, icon: book-pile, of: player, holds: tile }
  bag:
    name: { en: bag, es: bolsa }
    icon: swap-bag
    of: player
    holds: tile
    seen: none
    contents: controller
    pile: true
    stream: deck
    empty: reshuffle
  rack:
    name: { en: rack, es: atril }
    of: player
    holds: tile
    limit: rackSize
    full: if extraDraw is discards, choose 1 of rack as spare, discard spare
  # The word being played. It keeps the letter that a blank was given.
  slate: { name: { en: word, es: palabra }, of: player, holds: tile, keeps: true }
  discard: { name: { en: discards, es: descartes }, icon: paper-tray, of: player, holds: tile, pile: true }
  relics: { name: { en: relics, es: reliquias }, of: player, holds: relic, active: true }

values:
  foe: { is: first of enemies, text: { en: the enemy, es: el enemigo } }
  stock of {design as tile definition}: if words is spanish then bagEs of design otherwise bagEn of design
  starting of {design as tile definition}: if words is spanish then starterEs of design otherwise starterEn of design
  supply of {design as tile definition}: if wholeBag then stock of design otherwise starting of design
  owned of {design as relic definition}: any relics where definition of it is design
  # One of each tile that differs, in the order of the alphabet.
  variety: (distinct deck by (1000 * letter + 2 * value + (if it is special then 1 otherwise 0))) sorted by letter
  length: { is: count of slate, text: { en: the word's length, es: la longitud de la palabra } }
  vowels: count of vowel in slate
  lengthBonus: if length <= 4 then length - 2 otherwise 3 * length - 10

  # Ways of spelling, for the relics.
  twinned:
    is: any slate where it is doubled or letter = letter of right of it
    text: { en: the word has a doubled letter, es: la palabra tiene una letra doble }
  circular:
    is: letter of first of slate = letter of last of slate
    text: { en: the word starts and ends with the same letter, es: la palabra empieza y acaba por la misma letra }
  brief:
    is: length <= 4
    text: { en: the word has 3 or 4 tiles, es: la palabra tiene 3 o 4 fichas }
  lengthy:
    is: length >= 6
    text: { en: the word has 6 tiles or more, es: la palabra tiene 6 fichas o más }
  melodic:
    is: vowels >= 3
    text: { en: the word has 3 vowels or more, es: la palabra tiene 3 vocales o más }
  terse:
    is: vowels <= 1
    text: { en: the word has at most one vowel, es: la palabra tiene una vocal como mucho }
  varied:
    is: no groups of 2 in slate by letter
    text: { en: the word repeats no letter, es: la palabra no repite ninguna letra }
  openStart:
    is: first of slate is vowel
    text: { en: the word starts with a vowel, es: la palabra empieza por vocal }
  openEnd:
    is: last of slate is vowel
    text: { en: the word ends with a vowel, es: la palabra acaba en vocal }
  precious:
    is: any slate where value >= 4
    text: { en: the word has a tile worth 4 or more, es: la palabra tiene una ficha de valor 4 o más }
  growing:
    is: lastLength of hero > 0 and length > lastLength of hero
    text: { en: the word is longer than your last, es: la palabra es más larga que la anterior }
  alternating:
    is: no slate where (it is vowel and right of it is vowel) or (it is consonant and right of it is consonant)
    text: { en: vowels and consonants alternate, es: se alternan vocales y consonantes }
  linked:
    is: letter of first of slate = lastLetter of hero
    text: { en: the word starts as your last one ended, es: la palabra empieza como acabó la anterior }

verbs:
  # A duel
  fight {rival as enemy definition}:
    show: silent
    does: |
      create rival in enemies
      copy deck to bag
      shuffle bag
      during duel
        plan enemies
        repeat forever
          during turn, take a turn
          activate enemies
      remove [bag, rack, slate, discard, enemies]
      set block and strength and weakness and bleeding and tax and encore and lastLength and lastLetter of you to 0

  take a turn:
    show: silent
    does: |
      freshen you
      draw rackSize - count of rack
      make a move
      if encore of you > 0
        draw encore of you
        make a move
        set encore of you to 0
      lower weakness and tax of you by 1

  freshen {one as fighter}:
    show: silent
    does: |
      set block of one to 0
      if bleeding of one > 0
        drain bleeding of one from one
        lower bleeding of one by 1
        settle

  make a move:
    show: silent
    does: |
      spell 3 to rackSize of rack as word
      if any word
        move word to slate
        cast the word
      otherwise
        choose 1 to rackSize of rack as swapped
        swap swapped

  cast the word:
    show: silent
    does: |
      set extra and doublings of you to 0
      resolve special in slate
      resolve relics
      let points = sum of value in slate + lengthBonus + extra of you
      if length < pedantry of foe, lower points by 3
      repeat doublings of you, multiply points by 2
      deal points to foe
      settle
      if tax of you > 0, drain vowels from you
      set lastLength of you to length
      set lastLetter of you to letter of last of slate
      move slate to discard
      settle

  swap {tiles as tile list}:
    show: silent
    does: discard tiles

  activate {one as enemy}:
    show: silent
    does: |
      freshen one
      resolve intent of one
      settle
      lower weakness of one by 1
      move intent of one to intents of one
      plan one

  # Tiles
  draw {count}:
    show: silent
    does: repeat count, pull from bag into rack as drawn

  discard {tile}:
    text: { en: "Discard {tile}", es: "Descarta {tile}" }
    does: if tile is blot, remove tile; otherwise move tile to discard of hero

  reshuffle:
    text: { en: Shuffle the discards into the bag, es: Mezcla los descartes en la bolsa }
    needs: any discard
    does: |
      move discard to bag
      shuffle bag

  # What special tiles and relics do
  add {amount} damage:
    text: { en: "Add {amount} damage", es: "Suma {amount} de daño" }
    log:
      en: "{source} adds {amount} damage"
      es: "{source} suma {amount} de daño"
    does: raise extra of you by amount

  double the word:
    text: { en: Double the word, es: Duplica la palabra }
    does: raise doublings of you by 1

  # The draw waits until the word has struck. A second word earns no third.
  draw {count} and go again:
    text:
      en: Once a turn, draw {count} tiles and play again
      es: Una vez por turno, roba {count} fichas y juega de nuevo
    show: silent
    does: set encore of you to count

  # Fighting
  deal {amount} to {victim as fighter}:
    text: { en: "Deal {amount} damage[ to {victim}]", es: "Inflige {amount} de daño[ a {victim}]" }
    log:
      en: "{actor, select, you {You deal {amount} damage to {victim}} other {{actor} deals {amount} damage to you}}"
      es: "{actor, select, you {Infliges {amount} de daño a {victim}} other {{actor} te inflige {amount} de daño}}"
    usual: { victim: hero }
    icon: broadsword
    does: |
      let soaked = min(block of victim, amount)
      lower block of victim by soaked
      lower hp of victim by amount - soaked

  restore {amount} health:
    text: { en: "Restore {amount} health", es: "Recupera {amount} de salud" }
    icon: hearts
    does: set hp of you to min(hp of you + amount, maxHp of you)

  gain {amount} strength:
    text: { en: "Gain {amount} strength", es: "Gana {amount} de fuerza" }
    icon: biceps
    does: raise strength of you by amount

  weaken {victim as fighter} for {amount}:
    text: { en: "Inflict {amount} weakness[ on {victim}]", es: "Causa {amount} de debilidad[ a {victim}]" }
    usual: { victim: foe }
    icon: broken-bone
    does: raise weakness of victim by amount

  inflict {amount} bleeding on {victim as fighter}:
    text: { en: "Inflict {amount} bleeding[ on {victim}]", es: "Causa {amount} de sangrado[ a {victim}]" }
    usual: { victim: foe }
    icon: drop
    does: raise bleeding of victim by amount

  # The enemies' tricks
  tax vowels for {turns}:
    text:
      en: "Impose a vowel tax for {turns, plural, one {# turn} other {# turns}}"
      es: "Impone una tasa de vocales durante {turns, plural, one {# turno} other {# turnos}}"
    icon: two-coins
    does: raise tax of hero by turns

  spill {count} ink:
    text:
      en: "Spill {count, plural, one {a blot} other {# blots}} on your rack"
      es: "Echa {count, plural, one {un borrón} other {# borrones}} en tu atril"
    icon: droplet-splash
    does: repeat count, create blot in rack of hero

  steal a tile:
    text:
      en: Steal the best tile left on your rack, for this duel
      es: Se lleva la mejor ficha que quede en tu atril, durante este duelo
    icon: grab
    does: remove last of ((rack of hero where it is not blot) sorted by value)

  smudge the rack:
    text:
      en: Make the tiles left on your rack worth 0, for this duel
      es: Deja sin valor las fichas que queden en tu atril, durante este duelo
    icon: dust-cloud
    does: set value of rack of hero to 0

  scatter the rack:
    text: { en: Discard the tiles left on your rack, es: Descarta las fichas que queden en tu atril }
    icon: whirlwind
    does: discard rack of hero

  # Rewards
  upgrade a tile:
    text: { en: "Upgrade a tile: +3 value", es: "Mejora una ficha: +3 de valor" }
    show: silent
    does: choose 1 of variety as upgraded; raise value of upgraded by 3

  erase a tile:
    text: { en: Remove a tile, es: Quita una ficha }
    show: silent
    does: choose 1 of variety as erased; remove erased

phrases:
  en: { param.rackSize: the size of your rack }
  es: { param.rackSize: el tamaño de tu atril }

# How good a position is, for the bots.
score: |
  let progress = 300 * number of duel - 150 * count of enemies
  let danger = sum of hp - 2 * bleeding - weakness in enemies
  let means = 3 * strength of you + sum of value in deck + 6 * count of special in deck + 10 * count of relics
  progress + 2 * hp of you - danger + means - 4 * count of blot in rack
horizon: duel

measures:
  words in a duel: { is: times cast the word this duel, range: [4, 6], bot: casual }
  damage: { is: total amount of deal by you this duel, per: turn }

balance:
  # It knows no word longer than five tiles, as most people will not under pressure.
  bot: casual
  outcome: { name: duels reached, is: number of duel + hp of you / 30 }
  experiments:
    adding: { name: Adding a special tile, each: special, does: create subject in deck }
    relics: { name: Holding a relic, each: relic, does: create subject in relics }
    removing: { name: Removing a tile, each: tile, needs: any subject in deck, does: remove first of subject in deck }
    upgrading:
      name: Upgrading a tile
      each: tile
      needs: any subject in deck
      does: raise value of first of subject in deck by 3
  enemies: { each: enemy, does: remove enemies; create subject in enemies; plan enemies }

help:
  en: |
    Win five duels and beat the boss. You have 30 health, and recover 10 after each duel.

    Each turn your rack refills to 7 tiles. Play one word of 3 tiles or more, or swap any tiles. Then the enemy does what the sign above it shows. Tap a figure to read about its signs and your relics.

    A word deals the values of its tiles, plus 1, 2, 5, 8 or 11 for 3 to 7 tiles, and 14 for 8. Strength, weakness and block come after that. A word that is not in the list costs nothing to try.

    After a duel, add a tile, upgrade one or remove one. After the first, third and fifth, take a relic too.

    In Spanish words, accents are ignored and Ñ is its own letter. CH, LL and RR are single tiles, which two tiles cannot make.
  es: |
    Gana cinco duelos y vence al jefe. Tienes 30 de salud y recuperas 10 tras cada duelo.

    En cada turno tu atril se repone hasta 7 fichas. Juega una palabra de 3 fichas o más, o cambia las que quieras. Luego el enemigo hace lo que anuncia su señal. Toca una figura para leer sus señales y tus reliquias.

    Una palabra inflige el valor de sus fichas, más 1, 2, 5, 8 u 11 si tiene de 3 a 7, y 14 si tiene 8. Después se aplican la fuerza, la debilidad y el bloqueo. Probar una palabra que no está en la lista no cuesta nada.

    Tras un duelo, añade una ficha, mejora una o quita una. Tras el primero, el tercero y el quinto, toma además una reliquia.

    En español no cuentan las tildes ni la diéresis, y la Ñ es una letra aparte. CH, LL y RR son fichas únicas, que no se forman con dos.

tutorial:
  rack:
    zone: rack
    title: { en: Spell to strike, es: Escribe para golpear }
    text:
      en: Type or tap a word of three tiles or more. Longer words hit much harder, and a wrong one costs nothing.
      es: Escribe o toca una palabra de tres fichas o más. Las largas golpean mucho más, y equivocarse no cuesta nada.
  intent:
    zone: enemies
    title: { en: Know what is coming, es: Mira lo que viene }
    text:
      en: After your word, the enemy does what the sign above it shows.
      es: Tras tu palabra, el enemigo hace lo que muestra el signo que tiene encima.

credits:
  en: |
    The idea follows Lexicon Duel.
    The words come from the npm packages word-list and an-array-of-spanish-words, both made from the Letterpress word lists.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    La idea sigue a Lexicon Duel.
    Las palabras proceden de los paquetes de npm word-list y an-array-of-spanish-words, ambos basados en las listas de Letterpress.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.

table:
  copies: { tile: { en: bagEn, es: bagEs } }
  theme:
    image: library.svg
    sky: "#10202b"
    horizon: "#2f7f86"
    ground: "#24170f"
    accent: "#f0cd86"
    emblem: quill-ink
  zones:
    rack: { widget: rack, place: bottom, shows: deal, swaps: true, sound: [0.35, 0.15, 420, 0, 0.005, 0.035, 1, 2] }
    bag: { widget: pile, place: bottom-left }
    discard: { widget: pile, place: bottom-right }
    deck: { widget: pile, place: header, sound: sparkle }
    relics: { widget: badges, sound: chime }
    slate: { widget: hidden }
  stats:
    value: { widget: gem }
    bagEn: &hidden { widget: hidden }
    bagEs: *hidden
    starterEn: *hidden
    starterEs: *hidden
    rank: *hidden
    extra: *hidden
    doublings: *hidden
    encore: *hidden
    lastLength: *hidden
    lastLetter: *hidden
  verbs:
    deal: { motion: lunge, color: "#ff6f5e", sound: swish }
    double: { sound: chime }
    restore: { color: "#6fcf57" }
    gain strength: { motion: pulse, color: "#f59a4a" }
    weaken: { motion: pulse, color: "#d58bd1" }
    inflict: { motion: pulse, color: "#ff6f5e" }
    tax: { motion: pulse, color: "#f0c75e", sound: [0.3, 0, 1675, 0, 0.06, 0.24, 1, 1.8, 0, 0, 837, 0.06] }
    spill: { motion: lunge, color: "#a99cff", sound: [0.5, 0.1, 180, 0.01, 0.03, 0.15, 0, 1, 12] }
    steal: { motion: lunge, color: "#7fb4e6", sound: [0.3, 0.05, 900, 0.01, 0.04, 0.1, 1, 1, 25] }
    smudge: { motion: pulse, color: "#c8bfae", sound: buzz }
    scatter: { motion: pulse, color: "#9fe3ea", sound: riffle }
  scopes:
    duel: { total: 6, sound: gong }
  summary: { cause: [enemies], zones: [relics, deck] }
  results:
    - { label: { en: Health left, es: Salud restante }, stat: hp, when: won }
    - { label: { en: Fell in duel, es: Caíste en el duelo }, scope: duel, when: lost }
    - { label: { en: Turns, es: Turnos }, scope: turn }
    - { label: { en: Relics, es: Reliquias }, zone: relics }
