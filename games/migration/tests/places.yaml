format: 1
scenarios:
  - name: The flock starts with 3 birds and 3 food, 10 flights from the south
    steps:
      - expect: [birds of you = 3, food of you = 3, flights of you = 0, journey of you = 10]

  - name: The params set the birds, the food and the distance
    params: { birds: 5, food: 1, distance: 2 }
    steps:
      - expect: [birds of you = 5, food of you = 1, journey of you = 2]

  - name: Two southern places are on offer, and the top card of the one picked is turned up
    steps:
      - refuse: choose option 3
      - choose: option 2
      - expect: [count of route = 1, last of route is south, count of pile = 9, count of turned = 1]

  - name: A flight brings two places again
    steps:
      - choose: option 1
      - given: remove turned; create wind in turned
      - do: accept
      - refuse: choose option 3
      - choose: option 2
      - expect: [count of route = 2, count of pile = 9]

  - name: The ten cards of the Beach
    steps:
      - given: land at beach
      - expect:
          - count of pile = 10
          - count of wind in pile = 2
          - count of predator in pile = 5
          - count of feast in pile = 2
          - count of rain in pile = 1

  - name: The ten cards of the Desert
    steps:
      - given: land at desert
      - expect:
          - count of pile = 10
          - count of wind in pile = 3
          - count of predator in pile = 3
          - count of hunger in pile = 3
          - count of friend in pile = 1

  - name: The ten cards of the Valley
    steps:
      - given: land at valley
      - expect:
          - count of pile = 10
          - count of wind in pile = 1
          - count of predator in pile = 4
          - count of berries in pile = 4
          - count of rivals in pile = 1

  - name: The ten cards of the Savanna
    steps:
      - given: land at savanna
      - expect:
          - count of pile = 10
          - count of wind in pile = 1
          - count of predator in pile = 5
          - count of berries in pile = 3
          - count of friend in pile = 1

  - name: The ten cards of the Island
    steps:
      - given: land at island
      - expect:
          - count of pile = 10
          - count of wind in pile = 2
          - count of predator in pile = 2
          - count of feast in pile = 3
          - count of hunger in pile = 3

  - name: The ten cards of the Jungle
    steps:
      - given: land at jungle
      - expect:
          - count of pile = 10
          - count of wind in pile = 3
          - count of predator in pile = 3
          - count of berries in pile = 2
          - count of rain in pile = 2

  - name: The ten cards of the Marsh
    steps:
      - given: land at marsh
      - expect:
          - count of pile = 10
          - count of wind in pile = 2
          - count of predator in pile = 3
          - count of berries in pile = 2
          - count of fog in pile = 2
          - count of friend in pile = 1

  - name: The ten cards of the Cliffs
    steps:
      - given: land at cliffs
      - expect:
          - count of pile = 10
          - count of wind in pile = 3
          - count of predator in pile = 2
          - count of storm in pile = 2
          - count of feast in pile = 2
          - count of rain in pile = 1

  - name: The ten cards of the Orchard
    steps:
      - given: land at orchard
      - expect:
          - count of pile = 10
          - count of wind in pile = 1
          - count of predator in pile = 2
          - count of berries in pile = 4
          - count of frost in pile = 2
          - count of rivals in pile = 1

  - name: The ten cards of the Peaks
    steps:
      - given: land at peaks
      - expect:
          - count of pile = 10
          - count of wind in pile = 3
          - count of predator in pile = 2
          - count of frost in pile = 3
          - count of storm in pile = 1
          - count of friend in pile = 1
