# The bot that the balance figures are for. It plans each turn by the score in rules/judgement.yaml.
format: 1
prefer: |
  choose destination by highest promise of it
  choose unwanted where rating of it < 30 or any enemies where brine > 1
  skip unwanted
otherwise: lookahead
