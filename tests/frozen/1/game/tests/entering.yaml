# On Reveal, Evolution, Revive and Random summon.
format: 1
scenarios:
  - name: On Reveal resolves as the card enters play
    steps:
      - &clear
        given: remove [hand of players, pool of players]
      - given: create bearer in hand
      - do: play bearer on ledge 1
      - expect: bucket of you = 2

  - name: On Reveal goes ahead of a trigger that is already waiting
    steps:
      - *clear
      - given: |
          create 2 runt in pile of first of stacks
          create heap_king in pool
          create rouser in hand
          from now on, once after spend by you, set bucket of you to count of allies
      - do: play rouser on ledge 2
      - expect: bucket of you = 4

  - name: Death at 0 health waits for On Reveal to finish
    steps:
      - *clear
      - given: |
          create wisp in pile of first of stacks
          create wisp in pile of first of stacks of opponent
          create draught in hand
      - do: play draught on ledge 2
      - expect:
          - any wisp in allies
          - hp of first of allies = 2
          - no foes

  - name: Death waits through a choice within On Reveal
    steps:
      - *clear
      - given: |
          create 2 inkcap in pile of first of stacks
          create 2 wisp in pile of first of stacks of opponent
          create wisp in pile of item number 2 of stacks of opponent
          destroy allies
      - given: |
          create banshee in pile of item number 2 of stacks
          from now on, once before unveil by you, destroy banshee in allies
      - given: create ringer in hand
      - do: play ringer on ledge 3
      - expect:
          - any banshee in allies
          - hp of opponent = 30
      - choose: [inkcap, wisp]
      - expect:
          - no banshee in allies
          - hp of opponent = 27

  - name: A card with nothing to target still enters play
    steps:
      - *clear
      - given: create inkcap in hand
      - do: play inkcap on ledge 1
      - expect: first of allies is inkcap

  - name: Evolution is automatic, consumes its ingredients, and comes from the pool
    steps:
      - *clear
      - given: |
          create heap_king in pool
          create runt in pile of first of stacks
          create wisp in pile of first of stacks
          create fence in pile of item number 2 of stacks
          create runt in hand
      - do: play runt on ledge 3
      - expect:
          - no pool
          - no goblins
          - no discard
          - bucket of you = 0
          - top of pile of item number 3 of stacks is heap_king
          - count of hand = 2

  - name: Ingredients count only if they are alive, and on your own board
    steps:
      - *clear
      - given: |
          create heap_king in pool
          create runt in discard
          create runt in pile of first of stacks
          create runt in pile of first of stacks of opponent
          create runt in hand
      - do: play runt on ledge 2
      - expect:
          - count of pool = 1
          - count of goblins = 2

  - name: An ingredient that dies in the On Reveal that completes the set is not alive
    steps:
      - *clear
      - given: |
          create procession in pool
          create 2 wisp in pile of first of stacks
          create draught in hand
          from now on, once after deal by you, destroy first of allies
      - do: play draught on ledge 2
      - expect:
          - count of pool = 1
          - count of ghosts = 2

  - name: An Evolution that was not brought never comes
    steps:
      - *clear
      - given: |
          create 2 runt in pile of first of stacks
          create runt in hand
      - do: play runt on ledge 1
      - expect: count of goblins = 3

  - name: Revive puts the dead card that you pick on top of its last stack, with On Reveal again
    steps:
      - *clear
      - given: |
          create fuse in pile of item number 2 of stacks
          create bearer in pile of item number 4 of stacks
          destroy allies
      - given: |
          create wisp in pile of item number 4 of stacks
          create ringer in hand
      - do: play ringer on ledge 1
      - choose: bearer
      - expect:
          - top of pile of item number 4 of stacks is bearer
          - hp of last of allies = maxHp of last of allies
          - bucket of you = 2
          - count of discard = 1

  - name: Revive fails if that stack is full, and tries no other
    steps:
      - *clear
      - given: |
          create fuse in pile of item number 2 of stacks
          create bearer in pile of item number 4 of stacks
          destroy allies
      - given: |
          create 3 wisp in pile of item number 4 of stacks
          create ringer in hand
      - do: play ringer on ledge 1
      - choose: bearer
      - expect:
          - count of discard = 2
          - count of allies = 4
          - bucket of you = 0

  - name: Random summon makes a card on top of a stack with room, and ignores Dig
    steps:
      - *clear
      - given: |
          create 3 wisp in pile of first of stacks
          create 3 wisp in pile of item number 2 of stacks
          create 2 wisp in pile of item number 3 of stacks
          create 3 wisp in pile of item number 4 of stacks
          create 3 wisp in pile of last of stacks
          summon random burrower
      - expect:
          - top of pile of item number 3 of stacks is burrower
          - count of allies = 15

  - name: Random summon fails if no stack has room
    steps:
      - *clear
      - given: |
          create 3 wisp in pile of first of stacks
          create 3 wisp in pile of item number 2 of stacks
          create 3 wisp in pile of item number 3 of stacks
          create 3 wisp in pile of item number 4 of stacks
          create 2 wisp in pile of last of stacks
          create rouser in hand
      - do: play rouser
      - expect:
          - count of allies = 15
          - count of goblins = 1

  - name: Random summon never makes an Evolution
    steps:
      - *clear
      - given: summon random evolution
      - expect:
          - no allies
          - no recruits where it is evolution
