# Each scenario starts on the first turn: 3 energy, against a Blob that has 24 health.
format: 1
scenarios:
  - name: Strike deals 6
    steps:
      - given: remove hand; create strike in hand
      - do: play strike
      - expect:
          - hp of enemy = 18
          - energy of you = 2

  - name: Defend gives 5 block
    steps:
      - given: remove hand; create defend in hand
      - do: play defend
      - expect:
          - block of you = 5
          - energy of you = 2

  - name: Think draws 2
    steps:
      - given: remove hand; create think in hand
      - do: play think
      - expect:
          - count of hand = 2
          - energy of you = 2

  - name: Heavy blow deals 14
    steps:
      - given: remove hand; create heavy in hand
      - do: play heavy
      - expect:
          - hp of enemy = 10
          - energy of you = 1

  - name: Twin strike deals 4 twice
    steps:
      - given: remove hand; create twin in hand
      - do: play twin
      - expect:
          - hp of enemy = 16
          - energy of you = 2

  - name: Shield wall gives 13 block
    steps:
      - given: remove hand; create wall in hand
      - do: play wall
      - expect:
          - block of you = 13
          - energy of you = 1

  - name: Strike and guard does both
    steps:
      - given: remove hand; create guard in hand
      - do: play guard
      - expect:
          - hp of enemy = 19
          - block of you = 4
          - energy of you = 2

  - name: Insight draws 2 for nothing
    steps:
      - given: remove hand; create insight in hand
      - do: play insight
      - expect:
          - count of hand = 2
          - energy of you = 3

  - name: Surge gives 1 energy and draws 1
    steps:
      - given: remove hand; create surge in hand
      - do: play surge
      - expect:
          - count of hand = 1
          - energy of you = 4
