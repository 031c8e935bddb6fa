format: 1
scenarios:
  - name: An accepted card is gone, and the next one is turned up
    steps:
      - choose: option 1
      - given: remove turned; create berries in turned
      - given: remove pile; create wind in pile; create hunger in pile
      - do: accept
      - expect: [count of turned = 1, any hunger in turned, count of pile = 1, top of pile is wind]

  - name: Declining costs 1 food, and puts the card on the bottom unresolved
    steps:
      - choose: option 1
      - given: remove turned; create predator in turned
      - given: remove pile; create wind in pile; create feast in pile
      - do: decline
      - expect:
          [food of you = 2, birds of you = 3, any feast in turned, bottom of pile is predator, top of pile is wind]

  - name: The last card, declined, comes straight back
    steps:
      - choose: option 1
      - given: remove turned; create wind in turned
      - given: remove pile
      - do: decline
      - expect: [food of you = 2, any wind in turned, flights of you = 0]

  - name: With no food, accepting is the only option, and is still asked
    params: { food: 0 }
    steps:
      - choose: option 1
      - given: remove turned; create predator in turned
      - refuse: decline
        because: Not enough food
      - expect: birds of you = 3
      - do: accept
      - expect: birds of you = 2

  - name: You lose with your last bird
    params: { birds: 1 }
    steps:
      - choose: option 1
      - given: remove turned; create predator in turned
      - do: accept
      - outcome: lose

  - name: You win on your last flight, with no place to pick
    steps:
      - choose: option 1
      - given: remove turned; create wind in turned
      - given: set flights of you to 9
      - do: accept
      - outcome: win
