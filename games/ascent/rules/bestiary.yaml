# What enemies are, and what only they can do.
format: 1
uses: [runs]

stats:
  shelled:
    name: { en: Shelled, es: Acorazado }
    about: { en: Each hit on it deals this much less., es: Cada golpe que recibe pierde este daño. }
    of: enemy
    icon: armoured-shell
    color: "#d9b38c"
  submerged:
    name: { en: Out of reach, es: Fuera de alcance }
    about: { en: Hits on it deal half damage., es: Los golpes le hacen la mitad de daño. }
    of: enemy
    icon: waves
    color: "#5fb0f5"

rules: |
  before deal where shelled of victim + submerged of victim > 0
    lower amount by shelled of victim
    if submerged of victim > 0, multiply amount by 0.5

keywords:
  spiny:
    name: { en: Spiny, es: Espinoso }
    about: { en: Each hit on it deals this much damage to you., es: Cada golpe que le das te inflige este daño. }
    of: enemy
    icon: sea-urchin
    color: "#c77dff"
    rules: after deal to this by hero, hurt hero for spiny of this
  salvager:
    name: { en: Salvager, es: Carroñero }
    about: { en: Gains this much strength when another enemy falls., es: Gana esta fuerza cuando cae otro enemigo. }
    of: enemy
    icon: pirate-hook
    color: "#e0a458"
    rules: after defeat where enemy is not this, gain salvager of this strength
  yielding:
    name: { en: Yielding, es: Cede }
    about:
      {
        en: "Each hit on it takes away this much of its strength, down to 0.",
        es: "Cada golpe le quita esta fuerza, hasta llegar a 0.",
      }
    of: enemy
    icon: push
    color: "#8fd3c7"
    rules: after deal to this where strength of this > 0, lower strength of this by min(yielding of this, strength of this)
  sheltered:
    name: { en: Sheltered, es: Resguardado }
    about:
      {
        en: Hits on it deal half damage while it has a minion.,
        es: Los golpes le hacen la mitad de daño mientras tenga un esbirro.,
      }
    of: enemy
    icon: surrounded-shield
    color: "#9fb4d9"
    rules: before deal to this where any minion in enemies, multiply amount by 0.5
  leader:
    name: { en: Leader, es: Cabecilla }
    about: { en: "When it falls, its minions flee.", es: "Cuando cae, sus esbirros huyen." }
    of: enemy
    icon: crown
    color: "#ffcf4d"
    rules: before defeat this, remove minion in enemies
  unwinding:
    name: { en: Running down, es: Sin cuerda }
    about:
      {
        en: "Loses this much strength each time it acts, down to 0.",
        es: "Pierde esta fuerza cada vez que actúa, hasta llegar a 0.",
      }
    of: enemy
    icon: spring
    color: "#d9c27a"
    rules: after activate this where strength of this > 0, lower strength of this by min(unwinding of this, strength of this)
  governing:
    name: { en: Speed limit, es: Límite de velocidad }
    about:
      {
        en: Each card after your third in a turn deals this much damage to you.,
        es: Cada carta que juegas tras la tercera del turno te inflige este daño.,
      }
    of: enemy
    icon: speedometer
    color: "#ff9f5e"
    rules: after play by hero where times play by hero this turn > 3, hurt hero for governing of this
  lightdrawn:
    name: { en: Drawn to light, es: Busca la luz }
    about:
      {
        en: Gains this much strength if you end your turn with no energy left.,
        es: Gana esta fuerza si terminas el turno sin energía.,
      }
    of: enemy
    icon: candle-flame
    color: "#ffe08a"
    rules: after activate this where energy of hero = 0, gain lightdrawn of this strength
  brittle:
    name: { en: Brittle, es: Quebradizo }
    about:
      {
        en: "When it loses 12 health or more at once, it loses half as much again.",
        es: "Cuando pierde 12 de salud o más de una vez, pierde un 50 % más.",
      }
    of: enemy
    icon: cracked-glass
    color: "#bfeaff"
    rules: before drain from this where amount >= 12, multiply amount by 1.5
  mirrored:
    name: { en: Mirrored, es: Espejado }
    about:
      {
        en: The first hit on it each turn also deals half its damage to you.,
        es: El primer golpe que le das en cada turno te inflige la mitad de su daño.,
      }
    of: enemy
    icon: mirror-mirror
    color: "#d7e3f4"
    rules: once a turn, after deal to this by hero, hurt hero for amount / 2
  wary:
    name: { en: Wary, es: Receloso }
    about:
      { en: Gains this much block whenever you play a skill., es: Gana este bloqueo cada vez que juegas una habilidad. }
    of: enemy
    icon: semi-closed-eye
    color: "#7fc8a9"
    rules: after play skill by hero, gain wary of this block
  flickering:
    name: { en: Flickering, es: Titilante }
    about: { en: Loses at most this much health at once., es: Pierde como mucho esta salud de una vez. }
    of: enemy
    icon: sparkles
    color: "#b8f2e6"
    rules: before drain from this, cap amount at flickering of this
  cornered:
    name: { en: Second wind, es: Segundo aliento }
    about: { en: Changes tactics at half health., es: Cambia de táctica a media salud. }
    of: enemy
    icon: half-heart
    color: "#ff8fa3"
    rules: after drain from this where hp of this * 2 <= maxHp of this, shift this to phase 2
  divisible:
    name: { en: Comes apart, es: Se divide }
    about: { en: "When it falls, its pieces fight on.", es: "Cuando cae, sus pedazos siguen luchando." }
    of: enemy
    icon: split-cross
    color: "#c3a6ff"

verbs:
  withdraw:
    text: { en: Go out of reach, es: Se pone fuera de alcance }
    log: { en: "{actor} goes out of reach", es: "{actor} se pone fuera de alcance" }
    icon: waves
    does: set submerged of you to 1

  emerge:
    text: { en: Come within reach, es: Se pone a tu alcance }
    log: { en: "{actor} comes within reach", es: "{actor} se pone a tu alcance" }
    show: silent
    does: set submerged of you to 0

  moult:
    text: { en: Shed the shell, es: Pierde su coraza }
    log: { en: "{actor} sheds its shell", es: "{actor} pierde su coraza" }
    icon: opening-shell
    does: set shelled of you to 0

  hatch into {design as enemy definition}:
    text: { en: "Hatch into {design}", es: "Se convierte en {design}" }
    log: { en: "{actor} hatches", es: "{actor} eclosiona" }
    icon: egg-pod
    does: remove you; summon design

  rally for {amount}:
    text: { en: "Each enemy gains {amount} strength", es: "Cada enemigo gana {amount} de fuerza" }
    icon: biceps
    show: silent
    does: as enemies, gain amount strength

  go slack:
    text: { en: Lose all strength, es: Pierde toda su fuerza }
    log: { en: "{actor} goes slack", es: "{actor} se afloja" }
    icon: arm-sling
    does: set strength of you to 0

  strip {victim as enemy}:
    text: { en: "Remove all block from {victim}", es: "Quita todo el bloqueo a {victim}" }
    show: silent
    does: set block of victim to 0

  disband:
    text: { en: The other enemies flee, es: Los demás enemigos huyen }
    log: { en: The other enemies flee, es: Los demás enemigos huyen }
    does: remove enemies
