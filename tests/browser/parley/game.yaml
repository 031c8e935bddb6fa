# Two or three seats, whose hidden cards all have different names. One action makes the next seat choose.
format: 1
id: parley
name: Parley
tagline: Say little.
players: [2, 3]

options:
  purse: { name: Full purse, about: Everyone starts with 10 coins. }
  tongue:
    name: Tongue
    choices:
      plain: { name: Plain, language: en }
      florid: { name: Florid, language: es }

kinds:
  card: {}

stats:
  coins: { of: player }

scopes:
  turn: {}

zones:
  hand: { of: player, holds: card, seen: controller }
  sleeve: { of: player, holds: card, seen: controller }

verbs:
  earn {amount}:
    text: "Earn {amount} coins"
    does: raise coins of you by amount
  palm {secret as card}:
    text: "Palm {secret}"
    does: move secret to sleeve

actions:
  beg: { name: Beg, does: earn 1 }
  haggle: { name: Haggle, does: earn 2; end turn }
  trade: { name: Trade, does: earn 5; end turn }
  press:
    name: Press
    does: |
      as opponent
        choose 1 of hand as card
        palm card

flow: |
  as first of players, create [amber, agate] in hand
  as next of first of players, create [beryl, basalt] in hand
  if purse, as players, earn 10
  for each seat in players
    as seat
      during turn
        repeat forever, offer beg or haggle or trade or press
  as last of players, win

cards:
  - { id: amber, name: Amber }
  - { id: agate, name: Agate }
  - { id: beryl, name: Beryl }
  - { id: basalt, name: Basalt }

table:
  bots: { easy: miser, normal: haggler, hard: trader }
  results:
    - { label: Coins, stat: coins }
