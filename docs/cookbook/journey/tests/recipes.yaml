format: 1
scenarios:
  - name: Locusts leave no food in the pile
    steps:
      - given: create locusts in pile
      - do: turn
      - expect: [no meal in pile, count of pile = 2]

  - name: Squall takes food while there is enough, and then a bird
    steps:
      - given: create 2 squall in pile
      - do: turn
      - expect: [food = 1, birds = 3]
      - do: turn
      - expect: [food = 1, birds = 2]
