# A player's mana, which pays for things.
format: 1

stats:
  mana:
    name: { en: mana, es: { one: maná, gender: m } }
    of: player

verbs:
  spend {amount} mana:
    text: { en: "Spend {amount} mana", es: "Gasta {amount} de maná" }
    show: silent
    needs: { that: mana of you >= amount, reason: { en: Not enough mana, es: No tienes suficiente maná } }
    does: lower mana of you by amount
