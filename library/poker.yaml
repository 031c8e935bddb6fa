# The poker hands that up to five playing cards make.
format: 1
uses: [piles, playing-cards]

# With 2 flushSuits, suits of one colour count as the same.
params: { straightSize: 5, flushSize: 5, flushSuits: 4 }

phrases:
  en:
    param.straightSize: the size of a straight
    param.flushSize: the size of a flush
    param.flushSuits: the number of suits that a flush tells apart
  es:
    param.straightSize: el tamaño de una escalera
    param.flushSize: el tamaño de un color
    param.flushSuits: el número de palos que distingue un color

kinds:
  poker_hand:
    name: { en: hand, es: { one: jugada, gender: f } }

stats:
  strength: { name: { en: strength, es: fuerza }, of: poker_hand }

tags:
  with_pair:
    name:
      en: { one: hand with a pair, many: hands with a pair }
      es: { one: jugada con pareja, gender: f }
  with_two_pair:
    name:
      en: { one: hand with two pairs, many: hands with two pairs }
      es: { one: jugada con doble pareja, gender: f }
  with_three:
    name:
      en: { one: hand with three of a kind, many: hands with three of a kind }
      es: { one: jugada con trío, gender: f }
  with_straight: { name: { en: straight, es: escalera } }
  with_flush: { name: { en: flush, es: { one: color, many: colores } } }

values:
  alike of {cards as card list}: largest group of cards by rank
  paired of {cards as card list}: groups of 2 in cards by rank
  suited of {cards as card list}: largest group of cards by (suit mod flushSuits)
  # An ace is high or low, never both.
  run of {cards as card list}: |
    if count of (longest run of cards by rank) >= straightSize then (longest run of cards by rank)
    otherwise longest run of cards by low_rank of it

  ranking of {cards as card list}: |
    ranking_by(count of alike of cards, count of paired of cards, count of suited of cards, count of run of cards)
  ranking_by({most}, {matched}, {in_suit}, {in_run}): |
    if most >= 5 then (if in_suit >= flushSize then flush_five otherwise five_of_a_kind)
    otherwise if most = 3 and matched >= 5 then (if in_suit >= flushSize then flush_house otherwise full_house)
    otherwise if in_suit >= flushSize and in_run >= straightSize then straight_flush
    otherwise if most = 4 then four_of_a_kind
    otherwise if in_suit >= flushSize then flush
    otherwise if in_run >= straightSize then straight
    otherwise if most = 3 then three_of_a_kind
    otherwise if matched >= 4 then two_pair
    otherwise if most = 2 then pair
    otherwise high_card

  # The cards that make the hand, in the order given.
  makers({cards as card list}, {made as poker_hand definition}): |
    if made is high_card then alike of cards
    otherwise if made is with_pair and not (made is with_flush or made is with_straight) then paired of cards
    otherwise cards where (made is with_pair and it is in paired of cards)
    or (made is with_flush and it is in suited of cards)
    or (made is with_straight and it is in run of cards)

table:
  stats:
    strength: { widget: hidden }

cards:
  high_card: { kind: poker_hand, strength: 1, name: { en: High card, es: Carta alta } }
  pair: { kind: poker_hand, strength: 2, name: { en: Pair, es: Pareja }, tags: with_pair }
  two_pair: { kind: poker_hand, strength: 3, name: { en: Two pair, es: Doble pareja }, tags: with_pair with_two_pair }
  three_of_a_kind:
    { kind: poker_hand, strength: 4, name: { en: Three of a kind, es: Trío }, tags: with_pair with_three }
  straight: { kind: poker_hand, strength: 5, name: { en: Straight, es: Escalera }, tags: with_straight }
  flush: { kind: poker_hand, strength: 6, name: { en: Flush, es: Color }, tags: with_flush }
  full_house:
    { kind: poker_hand, strength: 7, name: { en: Full house, es: Full }, tags: with_pair with_two_pair with_three }
  four_of_a_kind:
    { kind: poker_hand, strength: 8, name: { en: Four of a kind, es: Póquer }, tags: with_pair with_three }
  straight_flush:
    {
      kind: poker_hand,
      strength: 9,
      name: { en: Straight flush, es: Escalera de color },
      tags: with_straight with_flush,
    }
  five_of_a_kind:
    { kind: poker_hand, strength: 10, name: { en: Five of a kind, es: Repóquer }, tags: with_pair with_three }
  flush_house:
    kind: poker_hand
    strength: 11
    name: { en: Flush full house, es: Full de color }
    tags: with_pair with_two_pair with_three with_flush
  flush_five:
    {
      kind: poker_hand,
      strength: 12,
      name: { en: Five the same, es: Cinco idénticas },
      tags: with_pair with_three with_flush,
    }
