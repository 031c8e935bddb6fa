# Turning a card into its upgraded form, which its row describes in columns such as "effect+".
format: 1
uses: [piles]

verbs:
  upgrade {card}:
    text: { en: "Upgrade {card}", es: "Mejora {card}" }
    icon: upgrade
    needs:
      that: any upgrade of card
      reason: { en: This card cannot be upgraded, es: Esta carta no se puede mejorar }
    does: transform card into upgrade of card
