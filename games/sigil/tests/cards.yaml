# The cards that do more than their keywords.
format: 1
scenarios:
  - name: Strike Out counters a spell, and scries
    steps:
      - &keep { do: [keep, keep] }
      - &emptyHands { given: remove hand of players }
      - given: |
          create mine in lands; create imp in hand; create 3 lagoon in lands of opponent
          create strike_out in hand of opponent; create kraken in draw of opponent
      - do: [cast imp, cast strike_out]
      - choose: kraken
      - expect: [no board, first of discard is imp, first of draw of opponent is kraken, life of opponent = 20]

  - name: A counterspell can be countered
    steps:
      - *keep
      - *emptyHands
      - given: |
          create [mine, lagoon] in lands; create [imp, quibble] in hand
          create 3 lagoon in lands of opponent; create strike_out in hand of opponent
      - do: [cast imp, pass, cast strike_out]
      - do: cast quibble on play 2
      - expect: first of board is imp

  - name: Quibble lets the caster pay
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create imp in hand; create lagoon in lands of opponent
          create quibble in hand of opponent
      - do: [cast imp, cast quibble]
      - choose: "yes"
      - expect: [first of board is imp, mana = 0]

  - name: A counterspell cannot target an ability
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 mine in lands; create hound in board; create lagoon in lands of opponent
          create quibble in hand of opponent
      - do: use hound
      - refuse: cast quibble
        because: no target

  - name: A mode is picked as the spell is cast, with its own target
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 mine in lands; create seal_red in hand; create snail in board of opponent
          create penknife in relics of opponent
      - refuse: cast_mode seal_red on snail, ability 2
      - do: cast_mode seal_red on penknife, ability 2
      - expect: [no relics of opponent, count of foes = 1, first of discard is seal_red]

  - name: Blue Seal counters only creatures
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 mine in lands; create scribbles in hand; create 3 lagoon in lands of opponent
          create seal_blue in hand of opponent
      - do: cast scribbles
      - refuse: cast_mode seal_blue, ability 1
      - do: cast_mode seal_blue, ability 2
      - expect: [count of hand of opponent = 2, count of scribble in board = 2]

  - name: X is at most the mana left over, and does not take a land that a colour needs
    steps:
      - *keep
      - *emptyHands
      - given: create [mine, grove, lagoon] in lands; create bonfire in hand
      - refuse: cast bonfire on 3
      - do: cast bonfire on 2 on player 2
      - expect: [life of opponent = 18, mana = 0, cost of first of discard = 1]

  - name: Overgrown Border makes X tokens, and the Hare grows for each
    steps:
      - *keep
      - *emptyHands
      - given: create 3 grove in lands; create border in hand; create hare in board
      - do: cast border on 2
      - expect: [count of sprig in board = 2, counters of first of board = 2, attack of first of board = 3]

  - name: Scry puts any on the bottom, and the rest back in any order
    steps:
      - *keep
      - *emptyHands
      - given: create 2 lagoon in lands; create clerk in hand; create [imp, fox] in draw
      - do: cast clerk
      - choose: [done, imp, fox]
      - expect: [top of draw is imp, item number (count of draw - 1) of draw is fox]

  - name: Equipment moves for its price, in your main phase only
    steps:
      - *keep
      - *emptyHands
      - given: create 7 mine in lands; create penknife in hand; create [fox, snail] in board
      - do: [cast penknife, use penknife on fox]
      - expect: attack of first of board = 4
      - do: use penknife on snail
      - expect: [attack of first of board = 2, attack of last of board = 4]
      - given: create mine in hand
      - do: [to_combat, end_attackers]
      - refuse: use penknife

  - name: Turn the Page sheds auras, and sets off entering again
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 lagoon in lands; create turn_page in hand; create salamander in board
          create snail in board of opponent; create faded in relics of opponent as curse
          set host of curse to first of board
      - do: cast turn_page on salamander
      - expect: [attack of first of board = 3, first of discard of opponent is faded, wounds of first of foes = 2]

  - name: Powder Monk’s ability resolves after he has gone
    steps:
      - *keep
      - *emptyHands
      - given: create mine in lands; create sapper in board; create fox in board of opponent
      - do: use sapper on fox
      - expect: [no board, no foes]

  - name: An ability that taps needs a creature held since your turn began
    steps:
      - *keep
      - *emptyHands
      - given: summon slinger
      - refuse: use slinger
        because: You have not had it since your turn began

  - name: Paper Phoenix comes back for 2
    steps:
      - *keep
      - *emptyHands
      - given: create 3 mine in lands; create phoenix in board; create scorch in hand
      - do: cast scorch on phoenix
      - choose: "yes"
      - expect: [first of hand is phoenix, mana = 0]

  - name: Second Edition returns a creature, which enters again
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 4 grove in lands; create second_edition in hand; create gardener in discard; remove draw
          create mine in draw
      - do: cast second_edition on gardener
      - expect: [first of board is gardener, last of lands is mine, tapped of last of lands = 1]

  - name: Beastly Quarrel does not fight if its rival has gone
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 grove in lands; create quarrel in hand; create snail in board
          create boar in board of opponent; create lagoon in lands of opponent
          create unwrite in hand of opponent
      - do: [cast quarrel on snail on boar, cast unwrite on boar]
      - expect: [attack of first of board = 3, wounds of first of board = 0]

  - name: Iron Censor exiles even those that die along with it
    steps:
      - *keep
      - *emptyHands
      - given: create censor in board; create lectern in board of opponent; destroy creatures
      - expect: [first of exile of opponent is lectern, first of discard is censor, no stack]

  - name: Pumice Stone is destroyed as it is used
    steps:
      - *keep
      - *emptyHands
      - given: create 4 mine in lands; create pumice in relics; create kraken in board of opponent
      - do: use pumice on kraken
      - expect: [first of exile of opponent is kraken, first of discard is pumice]

  - name: Acanthus Mother sprouts at the end of your turn only
    steps:
      - *keep
      - *emptyHands
      - given: create mother in board
      - do: [to_combat, end_attackers, end_turn, to_combat, end_turn]
      - expect: count of sprig in board = 1
