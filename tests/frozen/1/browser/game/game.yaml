# A short game that uses all that a browser stores: decks, options, a profile, tips and passing. It needs no module.
format: 1
id: relay
name: Relay
players: 2
streams: [deal]

options:
  course:
    name: Course
    choices:
      flat: { name: Flat }
      hilly: { name: Hilly }
      steep: { name: Steep }

kinds:
  card: {}

stats:
  laps: { of: player, name: Laps }
  pace: { of: card, name: Pace }

scopes:
  turn: {}

zones:
  draw: { of: player, holds: card, seen: none, pile: true }
  hand: { of: player, holds: card, seen: controller }
  spent: { of: player, holds: card, pile: true }

sheets:
  - cards.csv

actions:
  run:
    name: Run
    with: card in hand
    does: raise laps of you by pace of card; move card to spent
  rest:
    name: Rest
    does: end turn

flow: |
  as players
    shuffle draw
    repeat 3, move top of draw to hand
  for each seat in players
    as seat
      during turn
        repeat forever, offer run or rest
  as first of players, win

decks:
  parts:
    main: { name: Deck, zone: draw, size: 4, copies: 3 }
  ready:
    steady: { name: Steady, cards: { walk: 3, trot: 1 } }

profile:
  records:
    wins: { name: Wins, when: won }
    furthest: { name: Most laps, stat: laps, keep: highest }
  unlocks:
    hilly: { needs: { wins: 1 }, choices: { course: hilly } }
    steep: { needs: { wins: 5 }, choices: { course: steep } }

tutorial:
  first: { when: { offered: rest }, text: Tap a card to run. }
  second: { when: { reached: { turn: 2 } }, text: This is the last turn. }

table:
  passing: { windows: [rest] }
  results:
    - { label: Laps, stat: laps }
