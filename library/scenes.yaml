# Events: a few lines of story, and choices. Some deal their outcome from face-down cards.
format: 1

streams: [fates]

scopes:
  scene: { name: { en: scene, es: escena }, icon: scroll-unfurled }

kinds:
  event: { name: { en: event, es: suceso } }
  choice: { name: { en: choice, es: { one: opción, many: opciones, gender: f } } }

tags:
  again: { name: { en: repeatable choice, es: { one: opción repetible, many: opciones repetibles, gender: f } } }

zones:
  scene: { name: { en: scene, es: escena }, holds: event }
  choices: { name: { en: choices, es: { one: opciones, gender: f } }, of: event, holds: choice }
  fates:
    name: { en: face-down cards, es: { one: cartas boca abajo, gender: f } }
    of: event
    holds: choice
    seen: none
    contents: all
    stream: fates
  aftermath: { name: { en: outcome, es: { one: desenlace, gender: m } }, holds: choice }

verbs:
  stage {tale as event definition}:
    show: silent
    does: |
      create tale in scene as told
      shuffle fates of told
      during scene
        while any choices of told, offer decide
        offer leave
      remove [scene, aftermath]

  tempt fate:
    text: { en: Turn over one of the face-down cards, es: Destapa una de las cartas boca abajo }
    icon: card-random
    show: silent
    needs:
      that: any fates of scene
      reason: { en: No face-down card is left, es: No queda ninguna carta boca abajo }
    does: |
      choose 1 of fates of scene as fate without looking even if forced
      move fate to aftermath
      resolve fate

  close the scene:
    text: { en: That ends it, es: Aquí se acaba }
    show: silent
    does: remove choices of scene

actions:
  decide:
    name: { en: Choose, es: Elegir }
    with: choice in choices of scene
    plays: choice
    does: |
      remove aftermath
      if choice is again, copy choice to aftermath
      otherwise move choice to aftermath, close the scene
      resolve play of choice
  leave:
    name: { en: Move on, es: Seguir }
    icon: exit-door
    key: N
    passes: true
    does: end scene

prompts:
  fate: { en: Turn over a card, es: Destapa una carta }

table:
  screens: { scopes: [scene] }
  zones:
    scene: { widget: story }
    choices: { widget: choices }
    fates: { widget: wares }
    aftermath: { widget: outcome, sound: flick }
