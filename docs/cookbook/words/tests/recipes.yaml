format: 1
scenarios:
  - name: Stutter doubles only a word with a doubled letter
    steps:
      - given: create stutter in relics
      - choose: [e, b, e, done]
      - expect: total = 5
      - choose: [b, e, e, done]
      - expect: total = 15
