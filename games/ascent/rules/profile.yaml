# What lasts between climbs. Each level opens the next, and three sets of cards join the rewards.
format: 1

profile:
  records:
    climbs: { name: { en: Climbs, es: Subidas } }
    wins: { name: { en: Lights lit, es: Faros encendidos }, when: won }
    highest: { name: { en: Highest floor, es: Piso más alto }, scope: floor, keep: highest }
    hardest: { name: { en: Hardest win, es: Victoria más dura }, option: level, when: won }
    floors: { scope: floor }

  unlocks:
    lens:
      name: { en: Tricks of the lens, es: Trucos de la lente }
      about: { en: Climb 12 floors in all., es: Sube 12 pisos en total. }
      icon: magnifying-glass
      needs: { floors: 12 }
      cards: [looking_glass, first_light, second_sun, moons_pull, warm_current, maelstrom]
    stores:
      name: { en: From the stores, es: Del almacén }
      about: { en: Climb 50 floors in all., es: Sube 50 pisos en total. }
      icon: wooden-crate
      needs: { floors: 50 }
      cards: [burn_the_ledgers, boiler, slow_forge, dredge, salvage_rights, bad_penny]
    depths:
      name: { en: Deep water, es: Aguas profundas }
      about: { en: Reach the Lantern in one climb., es: Llega a la Linterna en una sola subida. }
      icon: big-wave
      needs: { highest: 33 }
      cards: [portcullis, hedgehog, mercy, stonefish]
    level1:
      about: { en: Light the lamp once., es: Enciende el faro una vez. }
      needs: { hardest: level0 }
      choices: { level: level1 }
    level2:
      about: { en: Win in a fresh breeze., es: Gana con brisa. }
      needs: { hardest: level1 }
      choices: { level: level2 }
    level3:
      about: { en: Win in a heavy swell., es: Gana con marejada. }
      needs: { hardest: level2 }
      choices: { level: level3 }
    level4:
      about: { en: Win in a gale., es: Gana con temporal. }
      needs: { hardest: level3 }
      choices: { level: level4 }
    level5:
      about: { en: Win in a storm., es: Gana con tempestad. }
      needs: { hardest: level4 }
      choices: { level: level5 }

  daily: character

table:
  options:
    level: { widget: ladder }
  summary:
    cause: [enemies, scene]
    zones: [deck, relics]
