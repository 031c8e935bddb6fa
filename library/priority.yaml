# Spells, abilities and triggers wait on a stack. Its top resolves once every player has passed in a row.
format: 1
uses: [piles, turns]
resolution: stack

kinds:
  instant:
    is: card
    name: { en: instant, es: { one: instante, gender: m } }
    about: { en: May be cast whenever you have priority., es: Puede lanzarse siempre que tengas la prioridad. }

stats:
  priority: { name: { en: priority, es: { one: prioridad, gender: f } }, holds: player }
  passes: { name: { en: passes in a row, es: pases seguidos } }
  mainPhase: { name: { en: main phase, es: { one: fase principal, gender: f } } }
  # 1 for the play of a card that was cast, and 0 for an ability or a trigger.
  wasCast: { name: { en: casting, es: { one: lanzamiento, gender: m } }, of: play }

zones:
  stack:
    name: { en: stack, es: { one: pila, gender: f } }
    holds: play
    keeps: true

values:
  spells:
    is: stack where wasCast > 0
    name: { en: spell, es: { one: hechizo, gender: m } }
  at_leisure:
    is: mainPhase > 0 and you is active and no stack
    text: { en: it is your main phase and the stack is empty, es: es tu fase principal y la pila está vacía }
  # Whether to ask at all. It must read only what every player knows, or the asking would give a hand away.
  might_respond:
    is: any hand
    text: { en: you might respond, es: podrías responder }

prompts:
  triggers:
    en: Stack your triggers. The last that you pick resolves first
    es: Apila tus efectos. El último que elijas se resuelve primero

verbs:
  open main phase:
    text: { en: Take a main phase, es: Juega una fase principal }
    show: silent
    does: set mainPhase to 1; open priority; set mainPhase to 0

  open priority:
    text: { en: Give the players priority, es: Da la prioridad a los jugadores }
    show: silent
    does: |
      repeat forever
        settle
        set priority to active
        set passes to 0
        while passes < count of players, as priority, take priority
        if no stack, stop
        unstack top of stack

  # Define it again to offer the game's own actions.
  take priority:
    text: { en: Act or pass, es: Actúa o pasa }
    show: silent
    does: if at_leisure or might_respond, offer cast or pass; otherwise pass priority

  pass priority:
    text: { en: Pass priority, es: Cede la prioridad }
    show: silent
    does: raise passes by 1; set priority to next of you

  # Move the card to limbo first, so that the log can name it.
  cast {card}:
    text: { en: "Cast {card}", es: "Lanza {card}" }
    does: |
      push play of card
      set wasCast of play of card to 1

  push {item as play}:
    text: { en: "Put {item} on the stack", es: "Pon {item} en la pila" }
    show: silent
    does: move item to stack; set passes to 0

  stack triggers:
    text: { en: Stack the waiting triggers, es: Apila los efectos pendientes }
    show: silent
    needs: any pending
    does: |
      let seat = active
      repeat count of players
        let own = pending where controller of it is seat
        if any own where card of it is not card of first of own
          ask seat to choose (count of own) of own as triggers in order
          push triggers
        otherwise push own
        set seat to next of seat
      push pending

  unstack {item as play}:
    text: { en: "Resolve {item}", es: "Resuelve {item}" }
    whole: true
    show: silent
    does: |
      resolve item
      remove item
      if wasCast of item > 0 and card of item is in limbo, as controller of item, finish card of item

  # What becomes of a spell that has resolved, or has lost all its targets. Define it again for cards that stay in play.
  finish {card}:
    text: { en: "Put {card} away", es: "Retira {card}" }
    show: silent
    does: move card to discard of claimant of card

  counter {item as play}:
    text: { en: "Counter {item}", es: "Anula {item}" }
    log:
      en: "{source} counters its target"
      es: "{source} anula su objetivo"
    icon: cancel
    does: |
      remove item
      if wasCast of item > 0, move card of item to discard of claimant of card of item

  counter {item as play} unless {price as cost}:
    text:
      en: "Counter {item} unless its controller pays the cost {price}"
      es: "Anula {item} salvo que quien lo controla pague el coste {price}"
    icon: cancel
    show: silent
    does: |
      let caster = you
      as controller of item, may pay price, otherwise as caster, counter item

actions:
  cast:
    name: { en: Cast, es: Lanzar }
    with: card in hand
    plays: card
    needs:
      that: card is instant or at_leisure
      reason:
        en: Only in your main phase, with an empty stack
        es: Solo en tu fase principal, con la pila vacía
    does: move card to limbo; cast card
  pass:
    name: { en: Pass, es: Pasar }
    key: E
    passes: true
    does: pass priority

checks: stack triggers

table:
  zones:
    stack: { widget: plays, place: center }
    pending: { widget: plays }
    limbo: { widget: hidden }
  stats:
    priority: { widget: hidden }
    passes: { widget: hidden }
    mainPhase: { widget: hidden }
    wasCast: { widget: hidden }
  passing: { windows: [pass] }
  verbs:
    cast: { sound: flick }
    counter: { color: "#7fc4ff", sound: buzz }
