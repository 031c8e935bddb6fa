format: 1
scenarios:
  - name: The trip home is four more flights, through northern places
    params: { tripHome: true, distance: 1 }
    steps:
      - choose: option 1
      - given: remove turned; create wind in turned
      - do: accept
      - outcome: none
      - choose: option 1
      - expect: [journey of you = 5, first of route is south, last of route is north]
      - given: remove turned; create wind in turned
      - given: set flights of you to 4
      - do: accept
      - outcome: win

  - name: Frost takes 1 food, or else a bird
    params: { food: 1 }
    steps:
      - choose: option 1
      - given: remove turned; create frost in turned
      - given: remove pile; create wind in pile; create frost in pile
      - do: accept
      - expect: [food of you = 0, birds of you = 3]
      - do: accept
      - expect: [food of you = 0, birds of you = 2]

  - name: A Storm takes 2 food, or else 2 birds and no food
    steps:
      - choose: option 1
      - given: remove turned; create storm in turned
      - given: remove pile; create wind in pile; create storm in pile
      - do: accept
      - expect: [food of you = 1, birds of you = 3]
      - do: accept
      - expect: [food of you = 1, birds of you = 1]

  - name: A Storm that takes more birds than are left ends the game at 0
    params: { birds: 1, food: 0 }
    steps:
      - choose: option 1
      - given: remove turned; create storm in turned
      - do: accept
      - expect: birds of you = 0
      - outcome: lose

  - name: Fog takes 1 food, or else brings a Predator
    params: { food: 1 }
    steps:
      - choose: option 1
      - given: remove turned; create fog in turned
      - given: remove pile; create wind in pile; create fog in pile
      - do: accept
      - expect: [food of you = 0, no predator in pile]
      - do: accept
      - expect: count of predator in [pile, turned] = 1
