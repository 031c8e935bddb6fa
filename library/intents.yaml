# Enemies that roll their intents from weights, within limits, and that change phase.
format: 1
uses: [combat]

stats:
  weight: { name: { en: weight, es: peso }, of: intent }
  running: { name: { en: most times running, es: { one: máximo de veces seguidas, gender: m } }, of: intent }
  cooldown: { name: { en: cooldown, es: espera }, of: intent }
  onTurn: { name: { en: fixed turn, es: turno fijo }, of: intent }
  every: { name: { en: period, es: periodo }, of: intent }
  phase: { name: { en: phase, es: { one: fase, gender: f } }, of: intent, default: 1 }
  stage: { name: { en: current phase, es: { one: fase actual, gender: f } }, of: enemy, default: 1 }
  # How many intents an enemy has shown in this phase, and for each the latest of those, and how many times running.
  shown: { name: { en: intents shown, es: { one: intenciones mostradas, gender: f } }, of: enemy }
  shownAt: { name: { en: latest showing, es: última aparición }, of: intent, kept: true }
  streak: { name: { en: streak, es: racha }, of: intent, kept: true }

values:
  due of {intent}: |
    let now = shown of holder of intent
    onTurn of intent = now or (every of intent > 0 and now mod every of intent = 0)
  rested of {intent}: |
    let since = shown of holder of intent - shownAt of intent
    shownAt of intent = 0 or (since > cooldown of intent and (since > 1 or running of intent = 0 or streak of intent < running of intent))

verbs:
  plan {enemy}:
    does: |
      if any intent of enemy, stop
      raise shown of enemy by 1
      let known = intents of enemy where phase = stage of enemy
      let coming = first of known where due of it
      if no coming, set coming to random (known where rested of it) weighted by weight using enemy
      if no coming, set coming to first of known where onTurn + every = 0
      if shownAt of coming < shown of enemy - 1, set streak of coming to 0
      raise streak of coming by 1
      set shownAt of coming to shown of enemy
      move coming to intent of enemy

  shift {enemy} to phase {rank}:
    text: { en: "Change tactics[ of {enemy}]", es: "Cambia de táctica[ de {enemy}]" }
    when: { en: "{enemy} changes tactics", es: "{enemy} cambia de táctica" }
    usual: { enemy: you }
    icon: cycle
    show: popup
    needs: stage of enemy != rank and hp of enemy > 0
    does: |
      set stage of enemy to rank
      set shown of enemy to 0
      set shownAt and streak of [intents of enemy, intent of enemy] to 0
      move intent of enemy to intents of enemy
      plan enemy

table:
  stats:
    shownAt: { widget: hidden }
    stage: { widget: hidden }
    weight: { widget: hidden }
    running: { widget: hidden }
    cooldown: { widget: hidden }
    onTurn: { widget: hidden }
    every: { widget: hidden }
    phase: { widget: hidden }
    shown: { widget: hidden }
    streak: { widget: hidden }
