format: 1
id: skirmish
name: { en: Skirmish, es: Escaramuza }
languages: [en, es]
players: 1
uses: [piles, combat]

sheets:
  - cards.csv
  - { file: enemies.yaml, kind: enemy }

params: { maxHp: 50, energy: 3, handSize: 5, handLimit: 8, heal: 10 }
streams: [loot]

flow: |
  begin run
  for each foe in [blob, knight, guardian]
    fight foe
    if foe is guardian, win
    choose up to 1 of random 3 reward using loot as prize
    create prize in deck
    restore heal to you

prompts:
  prize: { en: Add a card to your deck, es: Añade una carta a tu mazo }

# How good a position is, for the bots.
score: |
  let progress = 200 * number of fight - 12 * number of turn
  let danger = sum of hp + block / 2 in enemies
  progress + hp of you + block of you * 0.7 - danger + count of deck

measures:
  damage: { is: total amount of deal by you this fight, per: turn }
  block: { is: total amount of gain block by you this fight, per: turn }
  turns to beat the first enemy: { is: number of turn, range: [2, 4] }
