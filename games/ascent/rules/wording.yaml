# Shorter ways to say what the library says in general. Nothing here changes a rule.
format: 1
uses: [runs, rules/heroes.yaml]

phrases:
  en:
    card.costs: "{step}"
    change.keyword: "{not, select, yes {take {keyword} from {subject}} other {give {subject} {keyword}}}"
    effect.relic: "When taken: {effect}"
    group.whose: "{noun} {stat, select, id_cost {that costs} other {whose {stat} is}} {bound}"
    list.then: "{first} and {last}"
    param.energy.raise: gain {amount} more energy each turn
    param.handSize.raise: "draw {amount, plural, one {# more card} other {# more cards}} each turn"
    param.handSize.lower: "draw {amount, plural, one {# card} other {# cards}} fewer each turn"
    param.potionChance.raise: +{amount}% chance of a potion after each fight
    ref.that: "{noun, select, id_card {it} many {those {noun}} other {that {noun}}}"
    step.remove: lose {what}
    trigger.first: the first time {event} each {scope}
    trigger.instead: "{when}, instead {body}"
  es:
    card.costs: "{step}"
    change.keyword: "{subject} {not, select, yes {pierde} other {gana}} {keyword}"
    effect.relic: "Al tomarla: {effect}"
    group.whose: "{noun} {stat, select, id_cost {que cueste} f {cuya {stat} sea} other {cuyo {stat} sea}} {bound}"
    list.then: "{first} y {last}"
    param.energy.raise: gana {amount} más de energía cada turno
    param.handSize.raise: "roba {amount, plural, one {# carta} other {# cartas}} más cada turno"
    param.handSize.lower: "roba {amount, plural, one {# carta} other {# cartas}} menos cada turno"
    param.potionChance.raise: +{amount} % de probabilidad de hallar una poción tras cada combate
    step.remove: pierde {what}
    trigger.first: la primera vez que {event} en cada {scope}

kinds:
  ware: { name: { en: item } }

verbs:
  rest:
    text: { en: Restore 30% of your maximum health, es: Recupera el 30 % de tu salud máxima }

  restore {amount} to {patient}:
    text:
      es: "{patient, select, you {Recupera {amount} de salud} other {Restaura {amount} de salud a {patient}}}"

  defeat {enemy}:
    moment: { en: "when {enemy} falls", es: "cuando cae {enemy}" }

  discard {card}:
    about:
      en: The cards left in your hand as your turn ends do not count as discarded. Those that you scry away do.
      es: Las cartas que quedan en tu mano al terminar el turno no cuentan como descartadas. Las que quitas al otear, sí.
