# Act 2, the Clockwork Galleries.

- id: spring_mouse
  name: { en: { one: Spring mouse, many: Spring mice }, es: { one: Ratón de cuerda, many: Ratones de cuerda } }
  about:
    en: Terrible for about half a minute.
    es: Temible durante medio minuto.
  icon: rat
  color: "#cfc3a5"
  hp: 20
  spread: 4
  strength: 5
  effect: unwinding 2
  intents:
    - { name: { en: Nip, es: Dentellada }, effect: deal 3 to hero, weight: 3 }
    - { name: { en: Skitter, es: Correteo }, effect: deal 1 to hero; gain 6 block, weight: 1, running: 1 }

- id: winder
  name: { en: Winder, es: Relojero }
  about:
    en: Goes round with the key. Nobody winds the winder.
    es: Hace la ronda con la llave. A él nadie le da cuerda.
  icon: skeleton-key
  color: "#e3b94f"
  hp: 38
  spread: 4
  intents:
    - { name: { en: Wind up, es: Da cuerda }, effect: rally for 2, weight: 3, running: 1 }
    - { name: { en: Rap, es: Llavazo }, effect: deal 8 to hero, weight: 2, running: 2 }

- id: sweeper
  name: { en: Tin sweeper, es: Barrendero de hojalata }
  about:
    en: Moves the soot from one place to another. You are another.
    es: Lleva el hollín de un sitio a otro. Tú eres el otro.
  icon: broom
  color: "#a9b4bf"
  hp: 58
  spread: 5
  intents:
    - {
        name: { en: Sweep, es: Escobazo },
        effect: deal 9 to hero; clutter draw of hero with 2 soot,
        weight: 2,
        running: 1,
      }
    - { name: { en: Beat the rug, es: Sacude la alfombra }, effect: "repeat 3, deal 5 to hero", weight: 3, running: 1 }
    - { name: { en: Dustpan, es: Recogedor }, effect: deal 8 to hero; gain 9 block, weight: 2, running: 1 }

- id: counterweight
  name: { en: Counterweight, es: Contrapeso }
  about:
    en: Going up is only half of what it does.
    es: Subir es solo la mitad de lo que hace.
  icon: weight
  color: "#8d96a8"
  hp: 60
  spread: 5
  effect: yielding 3
  intents:
    - { name: { en: Hoist, es: Se iza }, effect: gain 10 strength; gain 6 block }
    - { name: { en: Drop, es: Cae }, effect: deal 16 to hero; go slack }
    - { name: { en: Swing, es: Vaivén }, effect: deal 11 to hero }

- id: oiler
  name: { en: Oiler, es: Engrasador }
  about:
    en: Believes that anything can be mended, except you.
    es: Cree que todo tiene arreglo, menos tú.
  icon: oil-can
  color: "#7fae6a"
  hp: 32
  spread: 4
  intents:
    - {
        name: { en: A drop each, es: Una gota a cada uno },
        effect: restore 7 to enemies; gain 1 strength,
        weight: 2,
        cooldown: 2,
      }
    - { name: { en: Slick, es: Resbalón }, effect: deal 6 to hero; apply 2 frail to hero, weight: 2, running: 1 }
    - { name: { en: Spout, es: Pitorro }, effect: deal 9 to hero, weight: 2, running: 2 }

- id: cuckoo
  name: { en: Cuckoo, es: Cuco }
  about:
    en: Strikes the hour. It is always later than you think.
    es: Da la hora. Siempre es más tarde de lo que crees.
  icon: cuckoo-clock
  color: "#c4864f"
  hp: 62
  spread: 5
  intents:
    - { name: { en: Doors shut, es: Puertas cerradas }, effect: deal 7 to hero; withdraw, every: 2 }
    - { name: { en: Two o’clock, es: Las dos }, effect: "emerge; repeat 2, deal 5 to hero", onTurn: 1 }
    - { name: { en: Four o’clock, es: Las cuatro }, effect: "emerge; repeat 4, deal 5 to hero", onTurn: 3 }
    - { name: { en: Six o’clock, es: Las seis }, effect: "emerge; repeat 6, deal 5 to hero" }

- id: under_keeper
  name: { en: Under-keeper, es: Farero segundo }
  about:
    en: Still on shift. Nobody came to relieve him.
    es: Sigue de guardia. Nadie vino a relevarlo.
  icon: vintage-robot
  color: "#b58f62"
  hp: 58
  spread: 5
  effect: wary 3
  intents:
    - { name: { en: Spanner, es: Llave inglesa }, effect: deal 14 to hero, weight: 3, running: 2 }
    - {
        name: { en: Write you up, es: Te abre un parte },
        effect: deal 7 to hero; apply 2 vulnerable to hero,
        weight: 2,
        cooldown: 2,
      }
    - {
        name: { en: By the book, es: Según el manual },
        effect: deal 8 to hero; clutter discard of hero with 1 rust,
        weight: 1,
        running: 1,
      }

- id: gear_train
  name: { en: Gear train, es: Tren de engranajes }
  about:
    en: Three wheels that agree on one thing.
    es: Tres ruedas de acuerdo en una sola cosa.
  icon: gears
  color: "#d0a24c"
  hp: 40
  spread: 4
  effect: |
    divisible
    after defeat this, repeat 3, summon pinion
  intents:
    - { name: { en: Grind, es: Muele }, effect: "repeat 2, deal 7 to hero", weight: 3, running: 2 }
    - {
        name: { en: Throw a tooth, es: Escupe un diente },
        effect: deal 9 to hero; clutter draw of hero with 1 cog,
        weight: 2,
        running: 1,
      }

- id: pinion
  name: { en: Pinion, es: { one: Piñón, many: Piñones } }
  about:
    en: Loose, and enjoying it.
    es: Suelto, y encantado.
  icon: cog
  color: "#e0c07a"
  tags: minion
  hp: 10
  spread: 3
  intents:
    - { name: { en: Roll, es: Rueda }, effect: deal 5 to hero, weight: 2 }
    - { name: { en: Spin, es: Gira }, effect: gain 2 strength, weight: 1, running: 1 }

- id: governor
  name: { en: The Governor, es: El Regulador }
  about:
    en: Two brass balls and a horror of haste.
    es: Dos bolas de latón y horror a las prisas.
  icon: spinning-top
  color: "#e8b04a"
  tags: elite
  hp: 155
  spread: 6
  effect: governing 3
  intents:
    - { name: { en: Fly out, es: Se abre }, effect: "repeat 2, deal 11 to hero", weight: 3, running: 2 }
    - { name: { en: Throttle, es: Estrangula }, effect: deal 14 to hero; apply 2 weak to hero, weight: 2, running: 1 }
    - { name: { en: Gather speed, es: Toma impulso }, effect: gain 3 strength; gain 14 block, every: 4 }

- id: pendulum
  name: { en: The Long Pendulum, es: El Gran Péndulo }
  about:
    en: It has nothing against you. You are simply on its way.
    es: No tiene nada contra ti. Solo estás en su camino.
  icon: pendulum-swing
  color: "#9aa7c7"
  tags: elite
  hp: 145
  spread: 6
  intents:
    - { name: { en: Tick, es: Tic }, effect: deal 17 to hero; withdraw }
    - { name: { en: Tock, es: Tac }, effect: emerge; deal 24 to hero; gain 4 strength }

- id: head_keeper
  name: { en: The Head Keeper, es: El Farero Mayor }
  about:
    en: Replaced himself a part at a time, so as not to miss a night.
    es: Se fue cambiando pieza a pieza para no faltar ni una noche.
  icon: metal-golem-head
  color: "#d6a04f"
  tags: boss
  hp: 300
  effect: cornered
  intents:
    - { name: { en: Roll call, es: Pasa lista }, effect: "repeat 2, summon spring_mouse", onTurn: 1, every: 6 }
    - {
        name: { en: Inspection, es: Inspección },
        effect: deal 12 to hero; apply 2 frail to hero,
        weight: 2,
        running: 1,
      }
    - { name: { en: Reprimand, es: Reprimenda }, effect: deal 22 to hero, weight: 3, running: 1 }
    - {
        name: { en: Off with the coat, es: Fuera la casaca },
        effect: gain 3 strength; gain 20 block,
        phase: 2,
        onTurn: 1,
      }
    - { name: { en: Overtime, es: Horas extra }, effect: "repeat 3, deal 6 to hero", phase: 2, weight: 3, running: 2 }
    - {
        name: { en: Dismissal, es: Despido },
        effect: deal 24 to hero; gain 3 strength,
        phase: 2,
        weight: 2,
        running: 1,
      }

- id: great_movement
  name: { en: The Great Movement, es: La Gran Maquinaria }
  about:
    en: It turned the lens for three hundred years. It would like to turn something.
    es: Giró la lente trescientos años. Le gustaría girar algo.
  icon: clockwork
  color: "#c98a3c"
  tags: boss
  hp: 210
  effect: |
    divisible
    after defeat this, summon mainspring; summon escapement
  intents:
    - { name: { en: Engage, es: Engrana }, effect: deal 14 to hero; clutter discard of hero with 2 cog }
    - { name: { en: Full turn, es: Vuelta entera }, effect: "repeat 3, deal 8 to hero" }
    - { name: { en: Ratchet, es: Trinquete }, effect: gain 15 block; gain 2 strength }

- id: mainspring
  name: { en: Mainspring, es: Muelle real }
  about:
    en: Three centuries of patience, all at once.
    es: Tres siglos de paciencia, de golpe.
  icon: spring
  color: "#e0b95e"
  hp: 55
  strength: 12
  effect: unwinding 3
  intents:
    - { name: { en: Uncoil, es: Se suelta }, effect: deal 9 to hero }

- id: escapement
  name: { en: Escapement, es: Escape }
  about:
    en: Lets a little through at a time.
    es: Deja pasar un poco cada vez.
  icon: metronome
  color: "#b9c2d0"
  hp: 50
  effect: flickering 15
  intents:
    - { name: { en: Catch, es: Retiene }, effect: deal 6 to hero; apply 1 weak to hero }
    - { name: { en: Release, es: Suelta }, effect: deal 10 to hero; gain 3 strength }
