# A hero and enemies, with health, block and intents.
format: 1

params: { maxHp: 50 }
streams: [enemy]

phrases:
  en: { param.maxHp: starting health }
  es: { param.maxHp: la salud inicial }

kinds:
  fighter:
    name: { en: fighter, es: { one: combatiente, gender: m } }
    acts: true
  player: { is: fighter, icon: swordwoman, color: "#f2c66d" }
  enemy:
    name: { en: { one: enemy, many: enemies }, es: { one: enemigo, gender: m } }
    is: fighter
  intent:
    name: { en: intent, es: { one: intención, many: intenciones, gender: f } }

stats:
  hp:
    name: { en: health, es: { one: salud, gender: f } }
    of: fighter
    default: maxHp
    icon: hearts
    color: "#d63b3b"
  maxHp:
    name: { en: maximum health, es: { one: salud máxima, gender: f } }
    of: fighter
    default: hp
  block:
    name: { en: block, es: { one: bloqueo, gender: m } }
    about:
      en: Soaks damage before health does. It wears off when its holder's next turn starts.
      es: Absorbe el daño antes que la salud. Se pierde al empezar el siguiente turno de quien lo tiene.
    of: fighter
    icon: shield
    color: "#5fb0f5"

zones:
  enemies:
    name: { en: enemies, es: { one: enemigos, gender: m } }
    holds: enemy
    active: true
  intents:
    name: { en: intents, es: { one: intenciones, gender: f } }
    of: enemy
    holds: intent
    stream: enemy
  intent:
    name: { en: intent, es: { one: intención, gender: f } }
    of: enemy
    holds: intent

values:
  hero:
    is: first of players
    text: { en: the hero, es: el héroe }

verbs:
  drain {amount} from {victim as fighter}:
    text:
      en: "{victim, select, you {Lose {amount} health} other {Drain {amount} health from {victim}}}"
      es: "{victim, select, you {Pierde {amount} de salud} other {Quita {amount} de salud a {victim}}}"
    when:
      en: "{victim} {victim, select, you {lose} other {loses}} {amount} health"
      es: "{victim, select, you {pierdes} other {{victim} pierde}} {amount} de salud"
    log:
      en: "{amount, plural, =0 {} other {{victim} {victim, select, you {lose} other {loses}} # health}}"
      es: "{amount, plural, =0 {} other {{victim, select, you {Pierdes} other {{victim} pierde}} # de salud}}"
    icon: broken-heart
    does: lower hp of victim by amount

  gain {amount} block:
    text: { en: "Gain {amount} block", es: "Gana {amount} de bloqueo" }
    icon: shield
    does: raise block of you by amount

  # Intents come round in a cycle. Define this verb again to choose them another way.
  plan {enemy}:
    text: { en: "Choose the next intent of {enemy}", es: "Elige la siguiente intención de {enemy}" }
    when: { en: "{enemy} chooses an intent", es: "{enemy} elige una intención" }
    show: silent
    does: move first of intents of enemy to intent of enemy

table:
  zones:
    enemies: { widget: figures, place: right }
    intent: { widget: forecast }
    intents: { widget: hidden }
  stats:
    hp: { widget: bar, max: maxHp, fall: thud, rise: sparkle }
    block: { widget: shield, rise: clang }
    maxHp: { widget: hidden }
  verbs:
    drain: { color: "#ff6f5e" }
    gain block: { motion: pulse, color: "#5fb0f5" }
