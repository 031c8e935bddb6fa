format: 1
scenarios:
  - name: A Wind is one flight, and drops the rest of the pile
    steps:
      - choose: option 1
      - given: remove turned; create wind in turned
      - do: accept
      - expect: [flights of you = 1, no pile, no turned]
      - outcome: none

  - name: A Predator takes a bird
    steps:
      - choose: option 1
      - given: remove turned; create predator in turned
      - do: accept
      - expect: [birds of you = 2, food of you = 3]

  - name: A Friend adds a bird, with no cap
    params: { birds: 99 }
    steps:
      - choose: option 1
      - given: remove turned; create friend in turned
      - do: accept
      - expect: birds of you = 100

  - name: Food adds 1 food
    steps:
      - choose: option 1
      - given: remove turned; create berries in turned
      - do: accept
      - expect: food of you = 4

  - name: A Feast adds 2 food, with no cap
    params: { food: 99 }
    steps:
      - choose: option 1
      - given: remove turned; create feast in turned
      - do: accept
      - expect: food of you = 101

  - name: Hunger takes 1 food
    steps:
      - choose: option 1
      - given: remove turned; create hunger in turned
      - do: accept
      - expect: food of you = 2

  - name: With no food, Hunger takes nothing
    params: { food: 0 }
    steps:
      - choose: option 1
      - given: remove turned; create hunger in turned
      - do: accept
      - expect: [food of you = 0, birds of you = 3]

  - name: Rivals take every Food card, and leave the Feasts
    steps:
      - choose: option 1
      - given: remove turned; create rivals in turned
      - given: remove pile; create 2 berries in pile; create feast in pile; create berries in pile; create wind in pile
      - do: accept
      - expect: [count of pile = 1, top of pile is feast, any wind in turned, food of you = 3]

  - name: Rain takes the Wind nearest the top, and no other
    steps:
      - choose: option 1
      - given: remove turned; create rain in turned
      - given: remove pile; create wind in pile; create hunger in pile; create wind in pile; create 2 feast in pile
      - do: accept
      - expect: [count of pile = 3, bottom of pile is wind, item number 2 of pile is hunger, top of pile is feast]
