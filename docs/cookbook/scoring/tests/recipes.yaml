format: 1
scenarios:
  - name: Cameo scores face cards again
    steps:
      - given: create cameo in charms
      - choose: [king, nine, done]
      - expect: total = 29

  - name: Mirror copies the charm to its right, in its own slot
    steps:
      - given: create [pebble, mirror, prism] in charms
      - choose: [two, done]
      - expect: total = 90

  - name: Mirrors pass a copy along, and the last copies nothing
    steps:
      - given: create [mirror, mirror, pebble, mirror] in charms
      - choose: [two, done]
      - expect: total = 26

  - name: A copy reads the original's counter, and leaves it alone
    steps:
      - given: create [mirror, acorn] in charms; set growth of last of charms to 5
      - choose: [two, done]
      - expect: [total = 24, growth of last of charms = 6, growth of first of charms = 0]

  - name: Mirror copies modifiers too
    steps:
      - given: create [mirror, cameo] in charms
      - choose: [king, done]
      - expect: total = 30

  - name: Four cards are no straight and no flush
    steps:
      - choose: [two, four, three, five, done]
      - expect: total = 14

  - name: With Shortcut they are both
    steps:
      - given: create shortcut in charms
      - choose: [two, four, three, five, done]
      - expect: total = 84
