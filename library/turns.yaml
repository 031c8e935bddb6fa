# Turns, and the action that ends one.
format: 1

scopes:
  turn: { name: { en: turn, es: { one: turno, gender: m } } }

actions:
  end_turn:
    name: { en: End turn, es: Terminar turno }
    key: E
    passes: true
    does: end turn
