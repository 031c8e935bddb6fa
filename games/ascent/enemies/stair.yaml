# Act 1, the Drowned Stair. An intent with no weight and no fixed turn comes round in a cycle.

- id: stair_crab
  name: { en: Stair crab, es: Cangrejo de escalera }
  about:
    en: Has held this step for years, and means to keep it.
    es: Lleva años en este peldaño y piensa quedárselo.
  icon: crab
  color: "#e8744f"
  hp: 22
  spread: 3
  intents:
    - { name: { en: Pinch, es: Pellizco }, effect: deal 6 to hero, weight: 3, running: 2 }
    - { name: { en: Sidle, es: De lado }, effect: deal 3 to hero; gain 4 block, weight: 2, running: 1 }

- id: conger
  name: { en: Conger, es: Congrio }
  about:
    en: Most of it is still in the wall.
    es: Casi todo sigue dentro de la pared.
  icon: eel
  color: "#5fa8a0"
  hp: 46
  spread: 4
  intents:
    - { name: { en: Bite, es: Mordisco }, effect: deal 8 to hero }
    - { name: { en: Back into the wall, es: A la pared }, effect: deal 4 to hero; withdraw }
    - { name: { en: Lunge, es: Embestida }, effect: emerge; deal 13 to hero }

- id: wrecker
  name: { en: Wrecker, es: Raquero }
  about:
    en: Prefers the lighthouse as it is.
    es: Prefiere el faro tal como está.
  icon: pirate-skull
  color: "#d9a05b"
  hp: 48
  spread: 4
  effect: salvager 2
  intents:
    - {
        name: { en: Shuttered lamp, es: Farol tapado },
        effect: deal 4 to hero; apply 2 vulnerable to hero,
        weight: 2,
        cooldown: 2,
      }
    - { name: { en: Gaff, es: Bichero }, effect: deal 9 to hero, weight: 3, running: 2 }
    - { name: { en: Behind a barrel, es: Tras un barril }, effect: deal 5 to hero; gain 5 block, weight: 2, running: 1 }

- id: postman
  name: { en: Drowned postman, es: Cartero ahogado }
  about:
    en: Forty years late, and everything is for you.
    es: Llega cuarenta años tarde, y todo es para ti.
  icon: envelope
  color: "#8fb8de"
  hp: 50
  spread: 4
  intents:
    - {
        name: { en: Delivery, es: Reparto },
        effect: deal 5 to hero; clutter discard of hero with 2 bilge,
        onTurn: 1,
        weight: 1,
        cooldown: 2,
      }
    - { name: { en: Wet satchel, es: Saca mojada }, effect: deal 10 to hero, weight: 3, running: 2 }
    - { name: { en: Sign here, es: Firme aquí }, effect: deal 6 to hero; apply 1 weak to hero, weight: 2, running: 1 }

- id: gull
  name: { en: Gull, es: Gaviota }
  about:
    en: Brave in company.
    es: Valiente en compañía.
  icon: seagull
  color: "#e6edf5"
  hp: 9
  spread: 3
  intents:
    - { name: { en: Mob, es: En bandada }, effect: deal 1 + count of enemies to hero, weight: 3, running: 2 }
    - { name: { en: Scream, es: Chillido }, effect: apply 1 frail to hero, weight: 1, cooldown: 2 }
    - { name: { en: Wheel, es: Revuelo }, effect: gain 1 strength; gain 2 block, weight: 1, running: 1 }

- id: urchin
  name: { en: Urchin, es: Erizo de mar }
  about:
    en: Exactly where a hand would go.
    es: Justo donde iría la mano.
  icon: sea-urchin
  color: "#a06cd5"
  hp: 18
  spread: 3
  effect: spiny 2
  intents:
    - { name: { en: Bristle, es: Se eriza }, effect: gain 5 block; gain 1 strength, weight: 1, running: 1 }
    - { name: { en: Spine, es: Púa }, effect: deal 4 to hero; apply 2 poison to hero, weight: 2, running: 2 }

- id: moon_jelly
  name: { en: Moon jelly, es: Medusa luna }
  about:
    en: Cutting it only makes more.
    es: Cortarla solo sirve para tener más.
  icon: jellyfish
  color: "#c9b6f2"
  hp: 22
  spread: 3
  effect: |
    divisible
    after defeat this, repeat 2, summon polyp
  intents:
    - { name: { en: Sting, es: Picadura }, effect: deal 7 to hero; apply 1 weak to hero, weight: 2, running: 1 }
    - { name: { en: Drift, es: Deriva }, effect: "repeat 2, deal 5 to hero", weight: 3, running: 2 }

- id: polyp
  name: { en: Polyp, es: Pólipo }
  about:
    en: Small, and already cross.
    es: Pequeño y ya enfadado.
  icon: jelly
  color: "#dccdf7"
  tags: minion
  hp: 7
  spread: 2
  intents:
    - { name: { en: Nettle, es: Ortiga }, effect: deal 4 to hero }

- id: helmet_hermit
  name: { en: Helmet hermit, es: Ermitaño con escafandra }
  about:
    en: The previous owner had no further use for it.
    es: Su anterior dueño ya no la necesitaba.
  icon: diving-helmet
  color: "#c98f4e"
  hp: 34
  spread: 4
  shelled: 2
  intents:
    - { name: { en: Peer out, es: Se asoma }, effect: deal 7 to hero; apply 2 frail to hero }
    - { name: { en: Headbutt, es: Cabezazo }, effect: deal 14 to hero }
    - { name: { en: Settle in, es: Se acomoda }, effect: gain 6 block; gain 3 strength }

- id: limpet
  name: { en: Limpet, es: Lapa }
  about:
    en: Loyal, in the sense of stuck.
    es: Leal, en el sentido de pegada.
  icon: spiral-shell
  color: "#b7c4a1"
  tags: minion
  hp: 11
  spread: 2
  intents:
    - { name: { en: Rasp, es: Raspa }, effect: deal 4 to hero, weight: 2 }
    - { name: { en: Clamp, es: Se aferra }, effect: gain 4 block, weight: 1, running: 1 }

- id: grandmother
  name: { en: Grandmother Crab, es: Abuela Cangreja }
  about:
    en: Every crab on the stair has told her about you.
    es: Todos los cangrejos de la escalera le han hablado de ti.
  icon: sad-crab
  color: "#d1493f"
  tags: elite
  hp: 85
  spread: 4
  shelled: 2
  effect: cornered
  intents:
    - { name: { en: Great claw, es: Gran pinza }, effect: deal 19 to hero, weight: 3, running: 1 }
    - {
        name: { en: Small claw, es: Pinza chica },
        effect: deal 10 to hero; apply 2 frail to hero,
        weight: 2,
        running: 1,
      }
    - { name: { en: Moult, es: Muda }, effect: moult; gain 3 strength, phase: 2, onTurn: 1 }
    - { name: { en: Both claws, es: Las dos pinzas }, effect: "repeat 2, deal 8 to hero", phase: 2 }

- id: wreck_captain
  name: { en: Captain of wreckers, es: Capitana de raqueros }
  about:
    en: Has sunk ninety ships without getting her feet wet.
    es: Ha hundido noventa barcos sin mojarse los pies.
  icon: pirate-captain
  color: "#e0823d"
  tags: elite
  hp: 82
  spread: 4
  effect: salvager 2
  intents:
    - { name: { en: Whistle, es: Silbido }, effect: "repeat 2, summon gull", onTurn: 1, every: 5 }
    - { name: { en: Cutlass, es: Alfanje }, effect: deal 15 to hero, weight: 3, running: 2 }
    - {
        name: { en: False signal, es: Señal falsa },
        effect: deal 6 to hero; apply 2 vulnerable to hero,
        weight: 2,
        cooldown: 2,
      }

- id: spring_tide
  name: { en: The Spring Tide, es: La Marea Viva }
  about:
    en: It takes the stairs one at a time, and it does not rest.
    es: Sube los peldaños de uno en uno y no descansa.
  icon: big-wave
  color: "#3f9fd6"
  tags: boss
  hp: 170
  effect: yielding 1
  intents:
    - { name: { en: Rise, es: Sube }, effect: deal 6 to hero; gain 5 strength }
    - {
        name: { en: Undertow, es: Resaca },
        effect: deal 8 to hero; clutter discard of hero with 2 bilge; gain 3 strength,
      }
    - { name: { en: Breaker, es: Rompiente }, effect: "repeat 2, deal 7 to hero" }
    - { name: { en: Slack water, es: Repunte }, effect: gain 12 block; gain 4 strength }

- id: harbourmaster
  name: { en: The Harbourmaster, es: El Capitán del Puerto }
  about:
    en: More barnacle than man. Your papers are not in order.
    es: Más percebe que hombre. Tus papeles no están en regla.
  icon: fish-monster
  color: "#6fae8c"
  tags: boss
  hp: 140
  effect: sheltered; leader
  intents:
    - { name: { en: All hands, es: A cubierta }, effect: "repeat 2, summon limpet", onTurn: 1, every: 6 }
    - { name: { en: Anchor, es: Ancla }, effect: deal 20 to hero, weight: 3, running: 1 }
    - {
        name: { en: Harbour dues, es: Tasas de amarre },
        effect: deal 10 to hero; apply 2 weak to hero,
        weight: 2,
        running: 1,
      }
    - { name: { en: Chain, es: Cadena }, effect: "repeat 2, deal 5 to hero; gain 2 strength", weight: 2, cooldown: 2 }
