# Attacking, blocking and the keywords.
format: 1
scenarios:
  - name: Attacking taps, and an unblocked attacker hits the player
    steps:
      - &keep { do: [keep, keep] }
      - &emptyHands { given: remove hand of players }
      - given: create boar in board
      - do: [to_combat, attack boar, end_attackers]
      - expect: [life of opponent = 16, tapped of first of board = 1, now is second_main]

  - name: A creature attacks only if it is untapped and has been held since the turn began
    steps:
      - *keep
      - *emptyHands
      - given: create [snail, boar] in board; set tapped of last of board to 1; summon fox
      - do: to_combat
      - refuse: attack fox
        because: You have not had it since your turn began
      - refuse: attack boar
        because: It is tapped
      - do: [end_attackers, end_turn, to_combat, end_turn, to_combat, attack fox]
      - expect: count of attackers = 1

  - name: A creature that has just arrived can block, and a tapped one cannot
    steps:
      - *keep
      - *emptyHands
      - given: |
          create boar in board; create snail in board of opponent; set tapped of foes to 1
          as opponent, summon spider
      - do: [to_combat, attack_all]
      - refuse: block snail
        because: It is tapped
      - do: block spider
      - expect: blocked of first of board = 1

  - name: Several may block one attacker, who divides its damage
    steps:
      - *keep
      - *emptyHands
      - given: create troll in board; create [snail, spider] in board of opponent
      - do: [to_combat, attack_all, block snail, block spider, end_blockers]
      - choose: [snail, snail, spider, spider, spider]
      - expect: [wounds of first of foes = 2, wounds of last of foes = 3]

  - name: Left to itself, divided damage kills as many as it can
    steps:
      - *keep
      - *emptyHands
      - given: create kraken in board; create [sphinx, snail, hare] in board of opponent
      - do: [to_combat, attack_all, block sphinx, block snail, block hare, end_blockers]
      - choose: done
      - expect: [count of foes = 1, wounds of first of foes = 2, no board]

  - name: Blocked stays blocked
    steps:
      - *keep
      - *emptyHands
      - given: create lancer in board; create snail in board of opponent; create mine in lands; create mine in hand
      - do: [to_combat, attack_all, pass, block snail, end_blockers]
      - given: recall foes
      - do: pass
      - expect: [now is damage_step, life of opponent = 20]

  - name: Only Wings and Lookout block Wings
    steps:
      - *keep
      - *emptyHands
      - given: create sphinx in board; create [snail, spider, moth] in board of opponent
      - do: [to_combat, attack_all]
      - refuse: block snail
        because: It cannot block a creature with Wings
      - do: [block spider, block moth]
      - expect: count of blockers = 2

  - name: Initiative strikes first, and only once
    steps:
      - *keep
      - *emptyHands
      - given: create 2 fox in board; create adder in board of opponent
      - do: [to_combat, attack_all, block adder on fox, end_blockers]
      - expect: [count of board = 2, no foes, life of opponent = 18]

  - name: A creature that survives Initiative strikes back
    steps:
      - *keep
      - *emptyHands
      - given: create fox in board; create snail in board of opponent
      - do: [to_combat, attack_all, block snail, end_blockers]
      - expect: [no board, wounds of first of foes = 2]

  - name: Stampede sends what is more than lethal to the player
    steps:
      - *keep
      - *emptyHands
      - given: create boar in board; create snail in board of opponent; deal 1 to foes
      - do: [to_combat, attack_all, block snail, end_blockers]
      - expect: [life of opponent = 18, no foes]

  - name: Stampede sends everything to the player once its blockers have gone
    steps:
      - *keep
      - *emptyHands
      - given: create boar in board; create snail in board of opponent; create mine in lands; create mine in hand
      - do: [to_combat, attack_all, pass, block snail, end_blockers]
      - given: recall foes
      - do: pass
      - expect: life of opponent = 16

  - name: Any damage from Venom is lethal
    steps:
      - *keep
      - *emptyHands
      - given: create kraken in board; create adder in board of opponent
      - do: [to_combat, attack_all, block adder, end_blockers]
      - expect: [no board, no foes]

  - name: With Venom, 1 is lethal for Stampede too
    steps:
      - *keep
      - *emptyHands
      - given: create basilisk in board; create spider in board of opponent
      - do: [to_combat, attack_all, block spider, end_blockers]
      - expect: [no foes, life of opponent = 16]

  - name: Siphon gains life along with the damage, in time to save its controller
    steps:
      - *keep
      - *emptyHands
      - given: create 2 lancer in board; create hart in board of opponent; set life of opponent to 3
      - do: [to_combat, attack_all, block hart on lancer, end_blockers]
      - expect: life of opponent = 3
      - outcome: none

  - name: Zeal attacks at once
    steps:
      - *keep
      - *emptyHands
      - given: create 3 mine in lands; create lancer in hand
      - do: [cast lancer, to_combat, attack_all]
      - expect: life of opponent = 17

  - name: Stamina attacks without tapping
    steps:
      - *keep
      - *emptyHands
      - given: create snail in board
      - do: [to_combat, attack_all]
      - expect: [life of opponent = 18, tapped of first of board = 0]

  - name: Attack triggers wait until all the attackers are declared
    steps:
      - *keep
      - *emptyHands
      - given: create [herald, snail] in board
      - do: [to_combat, attack herald, attack snail, end_attackers]
      - expect: life of opponent = 15
