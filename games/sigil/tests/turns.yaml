# Setting up, mulligans, lands, mana and the steps of a turn.
format: 1
scenarios:
  - name: Each player starts with 20 life and 7 cards, from a deck of 60
    steps:
      - expect:
          - life of you = 20
          - life of opponent = 20
          - count of hand = 7
          - count of draw = 53
          - count of hand of opponent = 7

  - name: A mulligan draws 7 again, and costs a card on the bottom for each
    steps:
      - do: [mulligan, mulligan]
      - expect: count of hand = 7
      - given: remove hand; create [imp, fox, mine, mine, mine, mine, mine] in hand
      - do: keep
      - choose: [imp, fox]
      - expect: [count of hand = 5, count of draw = 55, first of draw is fox, item number 2 of draw is imp]

  - name: The starting player draws nothing in their first turn, and the other does
    steps:
      - do: [keep, keep]
      - expect: [now is first_main, count of hand = 7]
      - do: [to_combat, end_turn]
      - expect: [active is opponent, count of hand of opponent = 8]

  - name: Drawing from an empty deck loses
    steps:
      - &keep { do: [keep, keep] }
      - &emptyHands { given: remove hand of players }
      - given: remove draw of opponent
      - do: to_combat
      - outcome: none
      - do: end_turn
      - outcome: win

  - name: One land a turn
    steps:
      - *keep
      - *emptyHands
      - given: create 2 mine in hand
      - do: play_land mine
      - refuse: play_land mine
        because: One land a turn
      - expect: [count of lands = 1, no stack]

  - name: Payment is automatic, and takes the colours that a card needs
    steps:
      - *keep
      - *emptyHands
      - given: create [grove, grove, mine] in lands; create fox in hand
      - do: cast fox
      - expect: [first of board is fox, tapped of last of lands = 1, count of open_lands = 1]

  - name: A cost needs enough mana, of the right colours
    steps:
      - *keep
      - *emptyHands
      - given: create [grove, grove, mine] in lands; create [herald, dragon, moth] in hand
      - refuse: cast herald
        because: Not enough Cinnabar mana
      - refuse: cast moth
        because: Not enough Indigo mana
      - refuse: cast dragon
        because: Not enough mana

  - name: A player may choose which lands pay
    steps:
      - *keep
      - *emptyHands
      - given: create [grove, grove, lagoon, mine] in lands; create fox in hand
      - do: tap lagoon
      - expect: blueMana of you = 1
      - do: cast fox
      - expect: [count of grove in open_lands = 2, floating = 0]

  - name: Mana empties between steps
    steps:
      - *keep
      - *emptyHands
      - given: create [grove, mine] in lands
      - do: tap grove
      - expect: greenMana of you = 1
      - do: to_combat
      - expect: [now is second_main, floating = 0]

  - name: The steps come in order, with priority in all but untap and cleanup
    steps:
      - *keep
      - *emptyHands
      - given: create mine in lands; create imp in hand; create snail in board; create moth in board of opponent
      - do: to_combat
      - expect: now is attackers_step
      - do: [attack_all, pass]
      - expect: now is blockers_step
      - do: [end_blockers, pass]
      - expect: now is damage_step
      - do: pass
      - expect: now is second_main
      - do: end_turn
      - expect: now is end_step
      - do: pass
      - expect: [now is upkeep, active is opponent]
      - do: pass
      - expect: now is draw_step
      - do: pass
      - expect: now is first_main

  - name: Cards untap in their controller’s untap step only
    steps:
      - *keep
      - *emptyHands
      - given: |
          create mine in lands; create fox in board; create grove in lands of opponent
          set tapped of [lands of players, creatures] to 1
      - do: [to_combat, end_turn]
      - expect: [tapped of first of lands of opponent = 0, tapped of first of lands = 1, tapped of first of board = 1]

  - name: Cleanup discards down to 7
    steps:
      - *keep
      - *emptyHands
      - given: create 7 mine in hand; create [imp, fox] in hand
      - do: [to_combat, end_turn]
      - expect: now is cleanup
      - choose: [imp, fox]
      - expect: [count of hand = 7, count of discard = 2]

  - name: Cleanup ends damage and this-turn effects together
    steps:
      - *keep
      - *emptyHands
      - given: create hare in board of opponent; boost foes by 3 and 3; deal 3 to foes
      - do: [to_combat, end_turn]
      - expect: [count of foes = 1, health of first of foes = 1, wounds of first of foes = 0]
