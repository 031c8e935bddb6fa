# Two seats, no modules and no `table:` section. Its cards ask every kind of question.
format: 1
id: orchard
name: Orchard
players: 2
streams: [deal]

kinds:
  card: {}
  tree: {}

stats:
  coins: { of: player }
  fruit: { of: tree }

scopes:
  turn: {}

zones:
  tools: { of: player, holds: card, seen: controller }
  shed: { of: player, holds: card, pile: true }
  grove: { holds: tree }
  limbo: { exit: shed }

sheets:
  - cards.csv

verbs:
  grow {amount} on {plant as tree}:
    text: "Grow {amount} fruit on {plant}"
    does: raise fruit of plant by amount
  earn {amount}:
    text: "Earn {amount} coins"
    does: raise coins of you by amount

actions:
  use:
    name: Use
    with: card in tools
    plays: card
    does: |
      move card to limbo
      resolve play of card
      move card to shed
  rest:
    name: Rest
    key: Z
    does: end turn

score: coins of you

flow: |
  create [apple, pear, plum] in grove
  for each seat in players
    as seat, create [water, trade, gamble, prune, bid] in tools
  repeat 2
    for each seat in players
      as seat
        during turn
          repeat forever, offer use or rest
  as first of players, win
