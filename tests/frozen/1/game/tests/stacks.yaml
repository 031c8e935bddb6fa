# Playing, digging, attacking and Actives.
format: 1
scenarios:
  - name: Each side has 5 stacks of at most 3 cards
    steps:
      - &clear
        given: remove [hand of players, pool of players]
      - given: |
          create 3 wisp in pile of first of stacks
          create 3 wisp in pile of item number 2 of stacks
          create 3 wisp in pile of item number 3 of stacks
          create 3 wisp in pile of item number 4 of stacks
          create 2 wisp in pile of last of stacks
          create 2 runt in hand
      - expect:
          - count of stacks = 5
          - count of stacks of opponent = 5
      - do: play runt
      - expect: count of allies = 15
      - refuse: play runt

  - name: A card goes on top, where it is Exposed, and the others are Buried
    steps:
      - *clear
      - given: |
          create wisp in pile of first of stacks
          create runt in hand
      - do: play runt on ledge 1
      - expect:
          - top of pile of first of stacks is runt
          - first of allies has buried
          - not last of allies has buried

  - name: Only a card with Dig may go beneath another
    steps:
      - *clear
      - given: |
          create wisp in pile of first of stacks
          create banshee in pile of first of stacks
          create runt in hand
          create rat in hand
      - refuse: tunnel runt on wisp
      - do: tunnel rat on banshee
      - expect:
          - item number 2 of allies is rat
          - last of allies is banshee

  - name: A card with Dig may go at the bottom, or on top
    steps:
      - *clear
      - given: |
          create wisp in pile of first of stacks
          create rat in hand
          create glowworm in hand
      - do: tunnel rat on wisp
      - do: play glowworm on ledge 1
      - expect:
          - first of allies is rat
          - last of allies is glowworm

  - name: Dig does not fit a card into a full stack
    steps:
      - *clear
      - given: |
          create 3 wisp in pile of first of stacks
          create rat in hand
      - refuse: tunnel rat on wisp

  - name: Only an Exposed card attacks, once a turn
    steps:
      - *clear
      - given: |
          create wisp in pile of first of stacks
          create runt in pile of first of stacks
          create bulwark in pile of first of stacks of opponent
      - refuse: attack wisp
        because: A Buried card cannot attack
      - do: attack runt on bulwark
      - expect: hp of first of foes = maxHp of first of foes - 2
      - refuse: attack runt
        because: It has already attacked

  - name: Only an Exposed card can be attacked or targeted
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create coil in pile of item number 2 of stacks
          create wisp in pile of first of stacks of opponent
          create bulwark in pile of first of stacks of opponent
      - refuse: attack runt on wisp
      - refuse: activate coil on wisp
      - do: activate coil on bulwark

  - name: A card that dies exposes the one beneath
    steps:
      - *clear
      - given: |
          create brute in pile of first of stacks
          create runt in pile of item number 2 of stacks
          create bulwark in pile of first of stacks of opponent
          create fuse in pile of first of stacks of opponent
      - do: attack brute on fuse
      - do: attack runt on bulwark
      - expect: first of discard of opponent is fuse

  - name: A defender does not hit back
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create brute in pile of first of stacks of opponent
      - do: attack runt on brute
      - expect: hp of first of allies = maxHp of first of allies

  - name: With hitBack, it does
    params: { hitBack: 1 }
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create brute in pile of first of stacks of opponent
      - do: attack runt on brute
      - expect: no allies

  - name: A player is attacked only through the empty stack that faces the attacker
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create wisp in pile of item number 2 of stacks
          create bulwark in pile of first of stacks of opponent
      - refuse: attack runt on player 2
      - do: attack wisp on player 2
      - expect: hp of opponent = 28

  - name: With anyGap, any empty stack will do
    params: { anyGap: 1 }
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create bulwark in pile of first of stacks of opponent
      - do: attack runt on player 2
      - expect: hp of opponent = 28

  - name: Cards and Actives cost mana
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          create 2 wisp in hand
      - do: play wisp on ledge 2
      - expect: mana of you = 3
      - do: activate rat
      - expect: mana of you = 1
      - refuse: play wisp
        because: Not enough mana

  - name: An Active works Buried, once a turn
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          create wisp in pile of first of stacks
      - do: activate rat
      - expect: hp of opponent = 28
      - refuse: activate rat

  - name: An Exposed card may both attack and use its Active in one turn
    steps:
      - *clear
      - given: create rat in pile of first of stacks
      - do: attack rat on player 2
      - do: activate rat
      - expect: hp of opponent = 26

  - name: A played card waits until its next turn to act, even if Accelerated
    steps:
      - *clear
      - given: create rat in hand
      - do: play rat on ledge 1
      - given: accelerate allies
      - refuse: attack rat
        because: It waits until your next turn
      - refuse: activate rat
      - do: [end_turn, end_turn]
      - do: [attack rat on player 2, activate rat]

  - name: A card that evolved waits too
    steps:
      - *clear
      - given: |
          create heap_king in pool
          create 2 runt in pile of first of stacks
          create runt in hand
      - do: play runt on ledge 1
      - refuse: attack heap_king
        because: It waits until your next turn

  - name: A revived card waits too
    steps:
      - *clear
      - given: |
          create fuse in pile of first of stacks
          destroy allies
      - given: revive
      - refuse: attack fuse
        because: It waits until your next turn

  - name: A summoned card waits too
    steps:
      - *clear
      - given: summon runt
      - refuse: attack runt
        because: It waits until your next turn
