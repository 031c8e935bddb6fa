# The keywords of mana, of acting, and of where a card came from.
format: 1
scenarios:
  - name: Bucket gives more mana next turn only
    steps:
      - &clear
        given: remove [hand of players, pool of players]
      - given: create bearer in hand
      - do: play bearer on ledge 1
      - expect: mana of you = 4
      - do: [end_turn, end_turn]
      - expect: mana of you = 7
      - do: [end_turn, end_turn]
      - expect: mana of you = 5

  - name: Fountain gives more mana every turn, even once its card has died
    steps:
      - *clear
      - given: create keeper in hand
      - do: play keeper on ledge 1
      - do: [end_turn, end_turn]
      - expect: mana of you = 6
      - given: destroy allies
      - do: [end_turn, end_turn]
      - expect: mana of you = 6

  - name: Depleted takes mana in that player’s next turn only
    params: { secondBucket: 0 }
    steps:
      - *clear
      - given: create leech in hand
      - do: play leech on ledge 1
      - do: end_turn
      - expect: mana of opponent = 4
      - do: [end_turn, end_turn]
      - expect: mana of opponent = 5

  - name: Cooldown 1 skips one of its controller’s turns
    steps:
      - *clear
      - given: create mortar in pile of first of stacks
      - do: activate mortar
      - do: [end_turn, end_turn]
      - refuse: activate mortar
      - do: attack mortar on player 2
      - do: [end_turn, end_turn]
      - do: activate mortar

  - name: Cooldown 2 skips two
    steps:
      - *clear
      - given: create medium in pile of first of stacks
      - do: activate medium
      - do: [end_turn, end_turn]
      - refuse: activate medium
      - do: [end_turn, end_turn]
      - refuse: activate medium
      - do: [end_turn, end_turn]
      - do: activate medium

  - name: Slowed stops attacks and Actives in its controller’s next turn only
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks of opponent
          create newt in hand
      - do: play newt on ledge 2
      - do: end_turn
      - refuse: attack rat
        because: It is Slowed
      - refuse: activate rat
      - do: [end_turn, end_turn]
      - do: [attack rat on player 1, activate rat]

  - name: A card that is Slowed in its own turn still acts in that one
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          slow allies
      - do: attack rat on player 2
      - do: [end_turn, end_turn]
      - refuse: attack rat
        because: It is Slowed

  - name: Accelerated gives one more attack, and then no more Actives than usual
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          create foreman in pile of item number 2 of stacks
      - do: activate foreman on rat
      - do: [attack rat on player 2, attack rat on player 2, activate rat]
      - refuse: attack rat
      - refuse: activate rat

  - name: Accelerated gives one more Active instead
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          accelerate allies
      - do: [activate rat, activate rat, attack rat on player 2]
      - refuse: attack rat

  - name: Accelerated lasts this turn only
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          accelerate allies
      - do: [end_turn, end_turn]
      - do: attack runt on player 2
      - refuse: attack runt

  - name: Accelerated does not let a Buried card attack
    steps:
      - *clear
      - given: |
          create runt in pile of first of stacks
          create wisp in pile of first of stacks
          accelerate allies
      - refuse: attack runt
        because: A Buried card cannot attack

  - name: Accelerated does not lift Slowed
    steps:
      - *clear
      - given: |
          create rat in pile of first of stacks
          slow allies
      - do: [end_turn, end_turn]
      - given: accelerate allies
      - refuse: attack rat
        because: It is Slowed
      - refuse: activate rat

  - name: Accelerated does not lift Cooldown
    steps:
      - *clear
      - given: |
          create mortar in pile of first of stacks
          accelerate allies
      - do: activate mortar
      - refuse: activate mortar

  - name: A card that the opponent brought is Stolen
    steps:
      - *clear
      - given: create cutpurse in hand
      - do: play cutpurse on ledge 1
      - expect:
          - first of hand has stolen
          - not first of hand has borrowed

  - name: A card that is stolen back is not
    steps:
      - *clear
      - given: |
          draw 1
          as opponent, steal their_hand
      - expect: first of hand of opponent has stolen
      - given: steal their_hand
      - expect:
          - not first of hand has stolen
          - not first of hand has borrowed

  - name: A card that nobody brought is Borrowed
    steps:
      - *clear
      - given: create peddler in hand
      - do: play peddler on ledge 1
      - expect:
          - count of hand = 1
          - first of hand has borrowed

  - name: A Borrowed card is never also Stolen
    steps:
      - *clear
      - given: |
          create burglar in hand
          as opponent, borrow runt
      - do: play burglar on ledge 1
      - expect:
          - first of hand is runt
          - first of hand has borrowed
          - not first of hand has stolen

  - name: Moneylender arms Stolen and Borrowed allies, and no others
    steps:
      - *clear
      - given: |
          transform top of draw into wisp
          move top of draw to pile of first of stacks
          create lender in pile of item number 2 of stacks
          transform top_card into runt
          steal top_card
      - do: play runt on ledge 3
      - expect:
          - damage of first of allies = 2
          - damage of item number 2 of allies = 5
          - damage of last of allies = 4
