# Priority, responses, triggers and the checks.
format: 1
scenarios:
  - name: The active player has priority first, and again after each resolution
    steps:
      - &keep { do: [keep, keep] }
      - &emptyHands { given: remove hand of players }
      - given: |
          create 3 mine in lands; create 3 scorch in hand; create mine in lands of opponent
          create fox in hand of opponent
      - do: [cast scorch on player 2, cast scorch on player 2]
      - expect: [priority is you, count of stack = 2]
      - do: pass
      - expect: [priority is opponent, life of opponent = 20]
      - do: pass
      - expect: [priority is you, count of stack = 1, life of opponent = 18]

  - name: The step ends when both pass on an empty stack
    steps:
      - *keep
      - *emptyHands
      - given: create mine in lands of opponent; create fox in hand of opponent
      - do: to_combat
      - expect: [now is first_main, priority is opponent]
      - do: pass
      - expect: now is attackers_step

  - name: A response resolves first
    steps:
      - *keep
      - *emptyHands
      - given: |
          create mine in lands; create scorch in hand; create hare in board of opponent
          create grove in lands of opponent; create bold in hand of opponent
      - do: [cast scorch on hare, cast bold on hare]
      - expect: [wounds of first of foes = 2, health of first of foes = 4]

  - name: Only instants and abilities may be used with something on the stack
    steps:
      - *keep
      - *emptyHands
      - given: create 8 mine in lands; create [imp, fox, scorch, mine] in hand; create hound in board
      - do: cast imp
      - refuse: cast fox
        because: Only in your main phase, with an empty stack
      - refuse: play_land mine
      - do: [cast scorch on player 2, use hound]
      - expect: count of stack = 3

  - name: Only instants and abilities may be used in the opponent’s turn
    steps:
      - *keep
      - *emptyHands
      - given: create 4 mine in lands of opponent; create [fox, scribbles, scorch] in hand of opponent
      - do: to_combat
      - refuse: cast fox
        because: Only in your main phase, with an empty stack
      - refuse: cast scribbles
      - do: cast scorch on player 1
      - expect: count of stack = 1

  - name: A window opens for a player who could hold a response, though they hold none
    steps:
      - *keep
      - *emptyHands
      - given: |
          create mine in lands; create imp in hand; create lagoon in lands of opponent
          create lagoon in hand of opponent
      - do: cast imp
      - expect: [priority is opponent, count of stack = 1]

  - name: No window opens for a player with no mana, whatever they hold
    steps:
      - *keep
      - *emptyHands
      - given: create mine in lands; create imp in hand; create quibble in hand of opponent
      - do: cast imp
      - expect: first of board is imp

  - name: A window opens for an ability that can be used, and for no other
    steps:
      - *keep
      - *emptyHands
      - given: create 2 mine in lands; create imp in hand; create slinger in board of opponent
      - do: cast imp
      - expect: priority is opponent
      - do: [use slinger on player 1, to_combat]
      - expect: [life of you = 19, first of board is imp]

  - name: The active player’s triggers are stacked first, so the opponent’s resolve first
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create cinders in hand; as players, create imp in board
          set life of players to 1
      - do: cast cinders
      - outcome: lose

  - name: A player orders their own triggers
    steps:
      - *keep
      - *emptyHands
      - given: create 4 mine in lands; create [cinders, mine] in hand; create [imp, hare, toad] in board
      - do: [cast cinders, pass]
      - expect: count of pending = 3
      - choose: [option 3, option 1, option 1]
      - expect: [count of stack = 3, card of first of stack is toad, card of item number 2 of stack is imp]

  - name: A trigger waits on the stack, where it can be answered
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 4 mine in lands; create salamander in hand; create hare in board of opponent
          create grove in lands of opponent; create bold in hand of opponent
      - do: [cast salamander, pass]
      - expect: [first of board is salamander, count of stack = 1, no spells]
      - do: cast bold on hare
      - expect: wounds of first of foes = 2

  - name: A player at 0 loses, and two at once draw
    steps:
      - *keep
      - *emptyHands
      - given: set life of players to 0
      - outcome: draw

  - name: Nothing dies during a resolution
    steps:
      - *keep
      - *emptyHands
      - given: create snail in board; deal 3 to allies; boost allies by 0 and 1
      - expect: count of allies = 1

  - name: A creature with no toughness dies
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 lagoon in lands; create mirror in hand; create boar in board of opponent
          create faded in relics as curse; set host of curse to first of foes
      - do: cast mirror on boar
      - expect: [no foes, any boar in discard of opponent]

  - name: The checks repeat until none is left
    steps:
      - *keep
      - *emptyHands
      - given: |
          create [oak, hare] in board; deal 1 to hare in board; create plumes in relics as gift
          set host of gift to first of board
      - expect: count of board = 2
      - given: destroy oak in board
      - expect: [no board, no relics, count of discard = 3]

  - name: Creatures that die together see each other die
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create cinders in hand; create [toad, hare] in board
          deal 1 to toad in board
      - do: cast cinders
      - expect: life of you = 22

  - name: An aura without a host goes, and equipment comes loose
    steps:
      - *keep
      - *emptyHands
      - given: create snail in board; create [plumes, penknife] in relics; set host of relics to first of board
      - expect: attack of first of board = 5
      - given: recall allies
      - expect: [any plumes in discard, first of relics is penknife, no host of first of relics]

  - name: A token outside play vanishes
    steps:
      - *keep
      - *emptyHands
      - given: make 3 of sprig; recall first of board; banish first of board; destroy board
      - expect: [no board, no hand, no exile, no discard]

  - name: A spell whose targets are all illegal does nothing
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 lagoon in lands; create mirror in hand; create snail in board of opponent
          create lagoon in lands of opponent; create unwrite in hand of opponent
      - do: [cast mirror on snail, cast unwrite on snail]
      - expect: [no hand, first of discard is mirror, no stack]

  - name: A spell with some legal targets does the rest
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 3 mine in lands; create fork in hand; create snail in board of opponent
          create lagoon in lands of opponent; create unwrite in hand of opponent
      - do: [cast fork on snail on player 2, cast unwrite on snail]
      - expect: life of opponent = 18

  - name: A target that leaves and returns is a new creature
    steps:
      - *keep
      - *emptyHands
      - given: |
          create mine in lands; create scorch in hand; create fox in board of opponent
          create 2 lagoon in lands of opponent; create turn_page in hand of opponent
      - do: [cast scorch on fox, cast turn_page on fox]
      - expect: [first of foes is fox, wounds of first of foes = 0, first of foes has fresh, no stack]

  - name: A target that no longer fits is illegal
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 grove in lands; create snare in hand; create moth in board of opponent
          create 2 lagoon in lands of opponent; create minuscule in hand of opponent
      - do: [cast snare on moth, cast minuscule on moth]
      - expect: [count of foes = 1, life of you = 20]

  - name: An aura whose target has gone goes to the graveyard
    steps:
      - *keep
      - *emptyHands
      - given: |
          create 2 lagoon in lands; create plumes in hand; create fox in board
          create mine in lands of opponent; create scorch in hand of opponent
      - do: [cast plumes on fox, cast scorch on fox]
      - expect: [no relics, any plumes in discard]
