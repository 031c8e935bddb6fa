# The standard 52 cards.
format: 1

kinds:
  card:
    name: { en: card, es: { one: carta, gender: f } }

stats:
  rank: { name: { en: rank, es: { one: valor, many: valores } }, of: card }
  suit: { name: { en: suit, es: palo }, of: card }

tags:
  spade: { name: { en: spade, es: pica } }
  heart: { name: { en: heart, es: { one: corazón, many: corazones, gender: m } } }
  club: { name: { en: club, es: { one: trébol, many: tréboles } } }
  diamond: { name: { en: diamond, es: diamante } }
  black: { name: { en: black card, es: { one: carta negra, gender: f } } }
  red: { name: { en: red card, es: { one: carta roja, gender: f } } }
  face: { name: { en: face card, es: figura } }
  jack: { name: { en: jack, es: jota } }
  queen: { name: { en: queen, es: reina } }
  king: { name: { en: king, es: { one: rey, many: reyes } } }
  ace: { name: { en: ace, es: { one: as, many: ases, gender: m } } }

values:
  standard_deck:
    is: "[spade, heart, club, diamond]"
    name: { en: standard card, es: { one: carta normal, many: cartas normales, gender: f } }
  low_rank of {card}: if rank of card = 14 then 1 otherwise rank of card

table:
  playingCards: { rank: rank, suit: suit }
  stats:
    rank: { widget: hidden }
    suit: { widget: hidden }

cards:
  two_spades: { name: { en: Two of spades, es: Dos de picas }, rank: 2, suit: 1, tags: spade black }
  three_spades: { name: { en: Three of spades, es: Tres de picas }, rank: 3, suit: 1, tags: spade black }
  four_spades: { name: { en: Four of spades, es: Cuatro de picas }, rank: 4, suit: 1, tags: spade black }
  five_spades: { name: { en: Five of spades, es: Cinco de picas }, rank: 5, suit: 1, tags: spade black }
  six_spades: { name: { en: Six of spades, es: Seis de picas }, rank: 6, suit: 1, tags: spade black }
  seven_spades: { name: { en: Seven of spades, es: Siete de picas }, rank: 7, suit: 1, tags: spade black }
  eight_spades: { name: { en: Eight of spades, es: Ocho de picas }, rank: 8, suit: 1, tags: spade black }
  nine_spades: { name: { en: Nine of spades, es: Nueve de picas }, rank: 9, suit: 1, tags: spade black }
  ten_spades: { name: { en: Ten of spades, es: Diez de picas }, rank: 10, suit: 1, tags: spade black }
  jack_spades:
    {
      name: { en: Jack of spades, es: Jota de picas },
      rank: 11,
      suit: 1,
      tags: spade black face jack,
      icon: chess-knight,
    }
  queen_spades:
    {
      name: { en: Queen of spades, es: Reina de picas },
      rank: 12,
      suit: 1,
      tags: spade black face queen,
      icon: chess-queen,
    }
  king_spades:
    { name: { en: King of spades, es: Rey de picas }, rank: 13, suit: 1, tags: spade black face king, icon: chess-king }
  ace_spades: { name: { en: Ace of spades, es: As de picas }, rank: 14, suit: 1, tags: spade black ace }
  two_hearts: { name: { en: Two of hearts, es: Dos de corazones }, rank: 2, suit: 2, tags: heart red }
  three_hearts: { name: { en: Three of hearts, es: Tres de corazones }, rank: 3, suit: 2, tags: heart red }
  four_hearts: { name: { en: Four of hearts, es: Cuatro de corazones }, rank: 4, suit: 2, tags: heart red }
  five_hearts: { name: { en: Five of hearts, es: Cinco de corazones }, rank: 5, suit: 2, tags: heart red }
  six_hearts: { name: { en: Six of hearts, es: Seis de corazones }, rank: 6, suit: 2, tags: heart red }
  seven_hearts: { name: { en: Seven of hearts, es: Siete de corazones }, rank: 7, suit: 2, tags: heart red }
  eight_hearts: { name: { en: Eight of hearts, es: Ocho de corazones }, rank: 8, suit: 2, tags: heart red }
  nine_hearts: { name: { en: Nine of hearts, es: Nueve de corazones }, rank: 9, suit: 2, tags: heart red }
  ten_hearts: { name: { en: Ten of hearts, es: Diez de corazones }, rank: 10, suit: 2, tags: heart red }
  jack_hearts:
    {
      name: { en: Jack of hearts, es: Jota de corazones },
      rank: 11,
      suit: 2,
      tags: heart red face jack,
      icon: chess-knight,
    }
  queen_hearts:
    {
      name: { en: Queen of hearts, es: Reina de corazones },
      rank: 12,
      suit: 2,
      tags: heart red face queen,
      icon: chess-queen,
    }
  king_hearts:
    {
      name: { en: King of hearts, es: Rey de corazones },
      rank: 13,
      suit: 2,
      tags: heart red face king,
      icon: chess-king,
    }
  ace_hearts: { name: { en: Ace of hearts, es: As de corazones }, rank: 14, suit: 2, tags: heart red ace }
  two_clubs: { name: { en: Two of clubs, es: Dos de tréboles }, rank: 2, suit: 3, tags: club black }
  three_clubs: { name: { en: Three of clubs, es: Tres de tréboles }, rank: 3, suit: 3, tags: club black }
  four_clubs: { name: { en: Four of clubs, es: Cuatro de tréboles }, rank: 4, suit: 3, tags: club black }
  five_clubs: { name: { en: Five of clubs, es: Cinco de tréboles }, rank: 5, suit: 3, tags: club black }
  six_clubs: { name: { en: Six of clubs, es: Seis de tréboles }, rank: 6, suit: 3, tags: club black }
  seven_clubs: { name: { en: Seven of clubs, es: Siete de tréboles }, rank: 7, suit: 3, tags: club black }
  eight_clubs: { name: { en: Eight of clubs, es: Ocho de tréboles }, rank: 8, suit: 3, tags: club black }
  nine_clubs: { name: { en: Nine of clubs, es: Nueve de tréboles }, rank: 9, suit: 3, tags: club black }
  ten_clubs: { name: { en: Ten of clubs, es: Diez de tréboles }, rank: 10, suit: 3, tags: club black }
  jack_clubs:
    {
      name: { en: Jack of clubs, es: Jota de tréboles },
      rank: 11,
      suit: 3,
      tags: club black face jack,
      icon: chess-knight,
    }
  queen_clubs:
    {
      name: { en: Queen of clubs, es: Reina de tréboles },
      rank: 12,
      suit: 3,
      tags: club black face queen,
      icon: chess-queen,
    }
  king_clubs:
    {
      name: { en: King of clubs, es: Rey de tréboles },
      rank: 13,
      suit: 3,
      tags: club black face king,
      icon: chess-king,
    }
  ace_clubs: { name: { en: Ace of clubs, es: As de tréboles }, rank: 14, suit: 3, tags: club black ace }
  two_diamonds: { name: { en: Two of diamonds, es: Dos de diamantes }, rank: 2, suit: 4, tags: diamond red }
  three_diamonds: { name: { en: Three of diamonds, es: Tres de diamantes }, rank: 3, suit: 4, tags: diamond red }
  four_diamonds: { name: { en: Four of diamonds, es: Cuatro de diamantes }, rank: 4, suit: 4, tags: diamond red }
  five_diamonds: { name: { en: Five of diamonds, es: Cinco de diamantes }, rank: 5, suit: 4, tags: diamond red }
  six_diamonds: { name: { en: Six of diamonds, es: Seis de diamantes }, rank: 6, suit: 4, tags: diamond red }
  seven_diamonds: { name: { en: Seven of diamonds, es: Siete de diamantes }, rank: 7, suit: 4, tags: diamond red }
  eight_diamonds: { name: { en: Eight of diamonds, es: Ocho de diamantes }, rank: 8, suit: 4, tags: diamond red }
  nine_diamonds: { name: { en: Nine of diamonds, es: Nueve de diamantes }, rank: 9, suit: 4, tags: diamond red }
  ten_diamonds: { name: { en: Ten of diamonds, es: Diez de diamantes }, rank: 10, suit: 4, tags: diamond red }
  jack_diamonds:
    {
      name: { en: Jack of diamonds, es: Jota de diamantes },
      rank: 11,
      suit: 4,
      tags: diamond red face jack,
      icon: chess-knight,
    }
  queen_diamonds:
    {
      name: { en: Queen of diamonds, es: Reina de diamantes },
      rank: 12,
      suit: 4,
      tags: diamond red face queen,
      icon: chess-queen,
    }
  king_diamonds:
    {
      name: { en: King of diamonds, es: Rey de diamantes },
      rank: 13,
      suit: 4,
      tags: diamond red face king,
      icon: chess-king,
    }
  ace_diamonds: { name: { en: Ace of diamonds, es: As de diamantes }, rank: 14, suit: 4, tags: diamond red ace }
