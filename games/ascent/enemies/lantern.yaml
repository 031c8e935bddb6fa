# Act 3, the Lantern.

- id: ash_moth
  name: { en: Ash moth, es: Polilla de ceniza }
  about:
    en: Has waited all its life for someone to bring a light.
    es: Lleva toda la vida esperando que alguien traiga una luz.
  icon: butterfly
  color: "#cbbfae"
  hp: 31
  spread: 4
  effect: lightdrawn 1
  intents:
    - { name: { en: Batter, es: Aletazo }, effect: deal 7 to hero, weight: 3, running: 2 }
    - {
        name: { en: Dust, es: Polvillo },
        effect: deal 3 to hero; clutter discard of hero with 1 soot,
        weight: 1,
        running: 1,
      }

- id: cocoon
  name: { en: Cocoon, es: Capullo }
  about:
    en: Ticks faintly. Best dealt with now.
    es: Late un poco. Mejor ocuparse ahora.
  icon: egg-pod
  color: "#e8dcc0"
  hp: 30
  spread: 4
  intents:
    - { name: { en: Stir, es: Se agita }, effect: gain 6 block }
    - { name: { en: Split a seam, es: Se agrieta }, effect: gain 6 block }
    - { name: { en: Hatch, es: Eclosiona }, effect: hatch into emperor_moth }

- id: emperor_moth
  name: { en: Emperor moth, es: Gran pavón }
  about:
    en: The eyes on its wings are the ones that work.
    es: Los ojos de las alas son los que ven.
  icon: butterfly-warning
  color: "#d98fb5"
  hp: 70
  spread: 6
  effect: lightdrawn 1
  intents:
    - { name: { en: Wingbeat, es: Batir de alas }, effect: "repeat 2, deal 9 to hero", weight: 3, running: 2 }
    - { name: { en: Stare, es: Mirada }, effect: deal 13 to hero; apply 2 weak to hero, weight: 2, running: 1 }

- id: pane
  name: { en: Walking pane, es: Cristal andante }
  about:
    en: You see it mostly by the draught.
    es: Se nota sobre todo por la corriente.
  icon: window
  color: "#a9dff2"
  hp: 100
  spread: 6
  effect: |
    brittle; divisible
    after defeat this, repeat 2, summon shard
  intents:
    - { name: { en: Edge on, es: De canto }, effect: deal 22 to hero, weight: 3, running: 2 }
    - { name: { en: Glare, es: Reflejo }, effect: deal 13 to hero; apply 2 vulnerable to hero, weight: 2, cooldown: 2 }

- id: shard
  name: { en: Shard, es: Esquirla }
  about:
    en: There is always one more.
    es: Siempre queda una.
  icon: shattered-glass
  color: "#d2f1fb"
  tags: minion
  hp: 11
  spread: 3
  effect: spiny 2
  intents:
    - { name: { en: Nick, es: Corte }, effect: deal 7 to hero }

- id: squall
  name: { en: Squall, es: Chubasco }
  about:
    en: Came in through the broken pane, and stayed.
    es: Entró por el cristal roto y se quedó.
  icon: raining
  color: "#7f9cc9"
  hp: 108
  spread: 8
  intents:
    - { name: { en: Hail, es: Granizo }, effect: "repeat 4, deal 5 to hero", weight: 3, running: 1 }
    - { name: { en: Gust, es: Ráfaga }, effect: deal 16 to hero; apply 2 frail to hero, weight: 2, running: 1 }
    - { name: { en: Freshen, es: Arrecia }, effect: gain 2 strength; gain 14 block, every: 3 }

- id: corposant
  name: { en: Corposant, es: Fuego de San Telmo }
  about:
    en: Sailors call it lucky, from a distance.
    es: Los marinos dicen que da suerte, de lejos.
  icon: lightning-flame
  color: "#8fb6ff"
  hp: 36
  spread: 4
  effect: flickering 12
  intents:
    - {
        name: { en: Crackle, es: Chisporroteo },
        effect: deal 8 to hero; clutter draw of hero with 1 static,
        weight: 2,
        running: 1,
      }
    - { name: { en: Arc, es: Arco }, effect: deal 14 to hero, weight: 3, running: 2 }

- id: false_light
  name: { en: False light, es: Luz falsa }
  about:
    en: This way, it says. This way.
    es: Por aquí, dice. Por aquí.
  icon: paper-lantern
  color: "#9df0c0"
  hp: 58
  spread: 6
  effect: mirrored
  intents:
    - { name: { en: Beckon, es: Te llama }, effect: apply 2 vulnerable to hero; gain 9 block }
    - { name: { en: The rocks, es: Las rocas }, effect: deal 20 to hero }
    - { name: { en: Gutter, es: Vacila }, effect: deal 8 to hero; gain 2 strength }

- id: weathercock
  name: { en: Weathercock, es: Veleta }
  about:
    en: Has faced every way, and liked none.
    es: Ha mirado a todas partes y ninguna le gusta.
  icon: rooster
  color: "#69c2a5"
  hp: 76
  spread: 6
  effect: wary 4
  intents:
    - { name: { en: North, es: Norte }, effect: deal 19 to hero }
    - { name: { en: East, es: Este }, effect: deal 9 to hero; apply 2 weak to hero }
    - { name: { en: South, es: Sur }, effect: gain 3 strength; gain 10 block }
    - { name: { en: West, es: Oeste }, effect: "repeat 3, deal 5 to hero" }

- id: prism
  name: { en: The Prism, es: El Prisma }
  about:
    en: Takes one plain thing and makes three difficulties of it.
    es: De una cosa sencilla saca tres dificultades.
  icon: prism
  color: "#e7d6ff"
  tags: elite
  hp: 190
  spread: 6
  effect: |
    brittle; divisible
    after defeat this, summon red_ray; summon green_ray; summon blue_ray
  intents:
    - { name: { en: Focus, es: Enfoca }, effect: deal 30 to hero, weight: 2, running: 1 }
    - {
        name: { en: Scatter, es: Dispersa },
        effect: "repeat 3, deal 6 to hero; gain 2 strength",
        weight: 2,
        running: 2,
      }

- id: red_ray
  name: { en: Red ray, es: Rayo rojo }
  about:
    en: The angry part of white.
    es: La parte furiosa del blanco.
  icon: sunbeams
  color: "#ff6f5e"
  tags: minion
  hp: 26
  intents:
    - { name: { en: Burn, es: Quema }, effect: deal 10 to hero; gain 2 strength }

- id: green_ray
  name: { en: Green ray, es: Rayo verde }
  about:
    en: Seldom seen, and no pleasure.
    es: Se ve pocas veces, y sin gusto.
  icon: sunbeams
  color: "#6fcf57"
  tags: minion
  hp: 26
  intents:
    - { name: { en: Sicken, es: Marea }, effect: deal 4 to hero; apply 3 poison to hero }

- id: blue_ray
  name: { en: Blue ray, es: Rayo azul }
  about:
    en: The cold part of white.
    es: La parte fría del blanco.
  icon: sunbeams
  color: "#5fb0f5"
  tags: minion
  hp: 26
  intents:
    - { name: { en: Chill, es: Hiela }, effect: deal 6 to hero; apply 1 weak to hero }

- id: thunderhead
  name: { en: Thunderhead, es: Nubarrón }
  about:
    en: Count the seconds.
    es: Cuenta los segundos.
  icon: lightning-storm
  color: "#8c86c9"
  tags: elite
  hp: 270
  spread: 8
  effect: yielding 2
  intents:
    - {
        name: { en: Flash, es: Relámpago },
        effect: deal 18 to hero; clutter discard of hero with 2 static; gain 9 strength,
      }
    - { name: { en: Rumble, es: Retumbo }, effect: deal 12 to hero; gain 10 strength }
    - { name: { en: Bolt, es: Rayo }, effect: deal 30 to hero }

- id: moth_mother
  name: { en: The Mother of Moths, es: La Madre de las Polillas }
  about:
    en: She put the light out by loving it.
    es: Apagó la luz de tanto quererla.
  icon: fairy-wings
  color: "#e9c9a0"
  tags: boss
  hp: 500
  effect: |
    lightdrawn 2
    after defeat this, disband
  intents:
    - { name: { en: Brood, es: Puesta }, effect: summon ash_moth; summon cocoon, onTurn: 1, every: 6 }
    - {
        name: { en: Smother, es: Sofoca },
        effect: deal 25 to hero; clutter draw of hero with 2 soot,
        weight: 2,
        running: 1,
      }
    - { name: { en: Great wings, es: Alas enormes }, effect: "repeat 2, deal 16 to hero", weight: 3, running: 2 }
    - { name: { en: Fold, es: Se pliega }, effect: deal 14 to hero; gain 20 block, weight: 1, cooldown: 2 }

- id: false_dawn
  name: { en: The False Dawn, es: El Alba Falsa }
  about:
    en: Sits where the lamp should be, and tells the ships that all is well.
    es: Ocupa el sitio de la lámpara y dice a los barcos que todo va bien.
  icon: eclipse-flare
  color: "#ffc27a"
  tags: boss
  hp: 600
  effect: cornered
  intents:
    - {
        name: { en: Rosy glow, es: Arrebol },
        effect: deal 20 to hero; apply 2 weak to hero,
        onTurn: 1,
        weight: 2,
        running: 1,
      }
    - { name: { en: Dazzle, es: Deslumbra }, effect: "repeat 3, deal 10 to hero", weight: 3, running: 1 }
    - {
        name: { en: Fair promise, es: Buen augurio },
        effect: deal 18 to hero; gain 18 block; gain 3 strength,
        weight: 2,
        running: 1,
      }
    - {
        name: { en: The mask slips, es: Cae la máscara },
        effect: apply 2 frail to hero; gain 3 strength; gain 25 block,
        phase: 2,
        onTurn: 1,
      }
    - { name: { en: Cold, es: Frío }, effect: "repeat 2, deal 19 to hero", phase: 2 }
    - {
        name: { en: Dark, es: Oscuridad },
        effect: deal 16 to hero; clutter draw of hero with 2 soot; gain 3 strength,
        phase: 2,
      }
    - { name: { en: The long night, es: La noche larga }, effect: deal 44 to hero, phase: 2 }
