# A common charm has a frequency of 6, an uncommon one 3 and a rare one 1. `late` tells bots to keep it to the right.

# Flat bonuses

lucky_penny:
  name: { en: Lucky penny, es: Centavo }
  icon: crown-coin
  color: "#c2892b"
  price: 3
  frequency: 6
  merit: 12
  effect: after tally, add 4 mult

brass_bell:
  name: { en: Brass bell, es: Campana de latón }
  icon: ringing-bell
  color: "#c2892b"
  price: 4
  frequency: 6
  merit: 13
  effect: after tally, add 50 chips

black_cat:
  name: { en: Black cat, es: Gato negro }
  icon: cat
  color: "#c2892b"
  tags: rare late
  price: 10
  frequency: 1
  merit: 30
  effect: after tally, scale mult by 3

thimble:
  name: { en: Thimble, es: Dedal }
  icon: sewing-needle
  color: "#c2892b"
  price: 4
  frequency: 6
  merit: 7
  effect: after tally where small_hand, add 16 mult

# By the hand played

cufflinks:
  name: { en: Cufflinks, es: Gemelos }
  icon: shirt-button
  color: "#3d8fb8"
  price: 4
  frequency: 6
  merit: 10
  effect: after tally with_pair, add 8 mult

trident:
  name: { en: Trident, es: Tridente }
  icon: trident
  color: "#3d8fb8"
  tags: uncommon late
  price: 7
  frequency: 3
  merit: 10
  effect: after tally with_three, scale mult by 3

rope_ladder:
  name: { en: Rope ladder, es: Escala de cuerda }
  icon: ladder
  color: "#3d8fb8"
  price: 4
  frequency: 6
  merit: 9
  effect: after tally with_straight, add 100 chips

peacock_feather:
  name: { en: Peacock feather, es: Pluma de pavo real }
  icon: feather
  color: "#3d8fb8"
  tags: uncommon late
  price: 7
  frequency: 3
  merit: 21
  effect: after tally with_flush, scale mult by 2

old_habit:
  name: { en: Old habit, es: Vieja costumbre }
  icon: smoking-pipe
  color: "#3d8fb8"
  tags: uncommon late
  price: 6
  frequency: 3
  merit: 17
  effect: after tally repeated, scale mult by 3

logbook:
  name: { en: Logbook, es: Bitácora }
  icon: notebook
  color: "#3d8fb8"
  price: 5
  frequency: 6
  merit: 18
  effect: after tally, add history of made mult

# By the cards that score

garnet:
  name: { en: Garnet, es: Granate }
  icon: cut-diamond
  color: "#c4563f"
  price: 5
  frequency: 6
  merit: 12
  effect: after score diamond, add 3 mult

trowel:
  name: { en: Trowel, es: Paleta }
  icon: trowel
  color: "#c4563f"
  price: 5
  frequency: 6
  merit: 12
  effect: after score spade, add 30 chips

cameo:
  name: { en: Cameo, es: Camafeo }
  icon: gem-pendant
  color: "#c4563f"
  price: 6
  frequency: 6
  merit: 17
  effect: after score first_face, scale mult by 2

hidden_ace:
  name: { en: Hidden ace, es: As en la manga }
  icon: ace
  color: "#c4563f"
  price: 4
  frequency: 6
  merit: 11
  effect: after score ace, add 20 chips, add 4 mult

river_pebble:
  name: { en: River pebble, es: Canto rodado }
  icon: stone-pile
  color: "#c4563f"
  price: 5
  frequency: 6
  merit: 14
  effect: after score card where rank of card <= 5, add 5 mult

# By the cards that stay in your hand

paper_crown:
  name: { en: Paper crown, es: Corona de papel }
  icon: crown
  color: "#8a63c9"
  tags: uncommon
  price: 7
  frequency: 3
  merit: 10
  effect: after hold king, scale mult by 1.5

ballast:
  name: { en: Ballast, es: Lastre }
  icon: anchor
  color: "#8a63c9"
  price: 5
  frequency: 6
  merit: 17
  effect: after tally, add 2 * lowest rank in hand mult

nightcap:
  name: { en: Nightcap, es: Gorro de dormir }
  icon: night-sleep
  color: "#8a63c9"
  tags: uncommon late
  price: 6
  frequency: 3
  merit: 11
  effect: after tally where all_black, scale mult by 3

# Repeats

opera_glasses:
  name: { en: Opera glasses, es: Anteojos de ópera }
  icon: binoculars
  color: "#3f9c7a"
  tags: uncommon
  price: 6
  frequency: 3
  merit: 11
  effect: after present face, score card

last_call:
  name: { en: Last call, es: Última ronda }
  icon: wine-glass
  color: "#3f9c7a"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 8
  effect: after present card where last_play, score card

starting_pistol:
  name: { en: Starting pistol, es: Pistola de salida }
  icon: pistol-gun
  color: "#3f9c7a"
  price: 4
  frequency: 6
  merit: 9
  effect: after present first_card, repeat 2, score card

conch:
  name: { en: Conch, es: Caracola }
  icon: spiral-shell
  color: "#3f9c7a"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 4
  effect: after weigh card, hold card

# Copies

hand_mirror:
  name: { en: Hand mirror, es: Espejo de mano }
  icon: mirror-mirror
  color: "#5a6fc4"
  tags: rare
  price: 10
  frequency: 1
  merit: 22
  effect: always, copy abilities of right of this

parrot:
  name: { en: Parrot, es: Loro }
  icon: parrot-head
  color: "#5a6fc4"
  tags: rare
  price: 9
  frequency: 1
  merit: 20
  effect: always, copy abilities of first of charms

# By your coins, charms and deck

fat_purse:
  name: { en: Fat purse, es: Bolsa llena }
  icon: shiny-purse
  color: "#b8578f"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 13
  effect: after tally, add 3 * purse chips

cargo_list:
  name: { en: Cargo list, es: Lista de carga }
  icon: scroll-unfurled
  color: "#b8578f"
  price: 5
  frequency: 6
  merit: 15
  effect: after tally, add 2 * count of draw chips

key_ring:
  name: { en: Key ring, es: Llavero }
  icon: keyring
  color: "#b8578f"
  price: 5
  frequency: 6
  merit: 20
  effect: after tally, add 3 * count of charms mult

razor:
  name: { en: Razor, es: Navaja }
  icon: razor
  color: "#b8578f"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 3
  effect: after tally, add 4 * missing mult

# Growing, resetting and decaying

acorn:
  name: { en: Acorn, es: Bellota }
  icon: acorn
  color: "#7f9a35"
  price: 5
  frequency: 6
  merit: 17
  effect: after tally, raise charge of this by 1, add charge of this mult

love_knot:
  name: { en: Love knot, es: Nudo de amor }
  icon: knot
  color: "#7f9a35"
  tags: uncommon
  price: 6
  frequency: 3
  merit: 12
  effect: |
    after lay down with_two_pair, raise charge of this by 3
    after tally, add charge of this mult

house_of_cards:
  name: { en: House of cards, es: Castillo de naipes }
  icon: card-random
  color: "#7f9a35"
  price: 5
  frequency: 6
  merit: 7
  effect: |
    after score face, set charge of this to 0
    after tally, raise charge of this by 3, add charge of this mult

spectacles:
  name: { en: Spectacles, es: Quevedos }
  icon: spectacles
  color: "#7f9a35"
  tags: uncommon late
  price: 7
  frequency: 3
  merit: 14
  effect: |
    after teach, raise charge of this by 1
    after tally, scale mult by 1 + charge of this / 5

wishbone:
  name: { en: Wishbone, es: Huesecillo }
  icon: crossed-bones
  color: "#7f9a35"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 4
  effect: |
    after reroll by you, raise charge of this by 3
    after tally, add charge of this mult

candle_stub:
  name: { en: Candle stub, es: Cabo de vela }
  icon: candle-light
  color: "#7f9a35"
  price: 4
  frequency: 6
  merit: 12
  charge: 100
  effect: after tally, add charge of this chips, burn this by 5

# Chance

soap_bubble:
  name: { en: Soap bubble, es: Pompa de jabón }
  icon: bubbles
  color: "#c9722e"
  price: 5
  frequency: 6
  merit: 19
  effect: |
    after tally, add 15 mult
    after beat blind, risk one in 6 to destroy this

bone_die:
  name: { en: Bone die, es: Dado de hueso }
  icon: perspective-dice-six-faces-random
  color: "#c9722e"
  price: 4
  frequency: 6
  merit: 17
  effect: after tally, add random (numbers from 0 to 20) mult

locket:
  name: { en: Locket, es: Relicario }
  icon: heart-necklace
  color: "#c9722e"
  tags: uncommon
  price: 7
  frequency: 3
  merit: 15
  effect: after score heart, risk one in 2 to scale mult by 1.5

horseshoe:
  name: { en: Horseshoe, es: Herradura }
  icon: horseshoe
  color: "#c9722e"
  tags: uncommon
  price: 4
  frequency: 3
  merit: 2
  effect: always, multiply luck by 2

# Income

clover:
  name: { en: Clover, es: Cuatro hojas }
  icon: clover
  color: "#b99a1f"
  price: 5
  frequency: 6
  merit: 8
  effect: after score club, risk one in 2 to gain 1 coins

golden_goose:
  name: { en: Golden goose, es: Oca de oro }
  icon: goose
  color: "#b99a1f"
  price: 6
  frequency: 6
  merit: 11
  effect: after beat blind, gain 4 coins

piggy_bank:
  name: { en: Piggy bank, es: Hucha }
  icon: piggy-bank
  color: "#b99a1f"
  tags: uncommon
  price: 4
  frequency: 3
  merit: 3
  effect: always, raise interestCap by 5

vintage:
  name: { en: Vintage, es: Gran reserva }
  icon: wine-bottle
  color: "#b99a1f"
  price: 4
  frequency: 6
  merit: 4
  effect: after beat blind, raise price of this by 6

# Discards

broom:
  name: { en: Broom, es: Escoba }
  icon: broom
  color: "#4f8f9e"
  price: 4
  frequency: 6
  merit: 8
  effect: always, raise discardsPerBlind by 1

rainy_day_jar:
  name: { en: Rainy-day jar, es: Tarro de ahorros }
  icon: mason-jar
  color: "#4f8f9e"
  price: 4
  frequency: 6
  merit: 11
  effect: after tally, add 30 * discards_left chips

tin_cup:
  name: { en: Tin cup, es: Taza de hojalata }
  icon: coffee-mug
  color: "#4f8f9e"
  price: 4
  frequency: 6
  merit: 7
  effect: after discard face by you, gain 1 coins

empty_flask:
  name: { en: Empty flask, es: Petaca vacía }
  icon: round-bottom-flask
  color: "#4f8f9e"
  price: 5
  frequency: 6
  merit: 12
  effect: after tally where no_discards, add 15 mult

# Other rules and sizes

short_ruler:
  name: { en: Short ruler, es: Regla corta }
  icon: pencil-ruler
  color: "#6d7fa3"
  tags: uncommon
  price: 7
  frequency: 3
  merit: 12
  effect: always, set straightSize and flushSize to 4

smoked_glass:
  name: { en: Smoked glass, es: Cristal ahumado }
  icon: sunglasses
  color: "#6d7fa3"
  tags: uncommon
  price: 7
  frequency: 3
  merit: 14
  effect: always, set flushSuits to 2
  text:
    { en: Suits of one colour make a flush together., es: Los palos rojos forman color entre sí; los negros también. }

wide_sleeve:
  name: { en: Wide sleeve, es: Manga ancha }
  icon: sleeveless-jacket
  color: "#6d7fa3"
  price: 6
  frequency: 6
  merit: 10
  effect: always, raise handSize by 1

hourglass:
  name: { en: Hourglass, es: Reloj de arena }
  icon: hourglass
  color: "#6d7fa3"
  tags: uncommon
  price: 6
  frequency: 3
  merit: 8
  effect: always, raise playsPerBlind by 2, lower handSize by 1

fishing_net:
  name: { en: Fishing net, es: Red de pesca }
  icon: fishing-net
  color: "#6d7fa3"
  price: 3
  frequency: 6
  merit: 4
  effect: after lay down, include played

# Making, changing and destroying cards

rubber_stamp:
  name: { en: Rubber stamp, es: Sello de goma }
  icon: stamper
  color: "#a8524f"
  tags: rare
  price: 7
  frequency: 1
  merit: 3
  effect: once a round, after tally where lone_card, duplicate the_card

whetstone:
  name: { en: Whetstone, es: Piedra de afilar }
  icon: stone-block
  color: "#a8524f"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 10
  effect: after score card, raise polish of card by 5

gilders_brush:
  name: { en: Gilder’s brush, es: Pincel de dorador }
  icon: paint-brush
  color: "#a8524f"
  tags: uncommon
  price: 6
  frequency: 3
  merit: 7
  effect: after score face, gild card

moth:
  name: { en: Moth, es: Polilla }
  icon: butterfly
  color: "#a8524f"
  tags: uncommon
  price: 5
  frequency: 3
  merit: 4
  effect: once a round, after discard card by you, destroy card, gain 1 coins
