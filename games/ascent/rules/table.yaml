# How Ascent looks. The library's modules place its zones and stats.
format: 1

table:
  copies: { relic: 1, potion: 1 }
  theme:
    image: art/lighthouse.svg
    weather: rain
    sky: "#101a33"
    horizon: "#d98a3a"
    ground: "#0d1522"
    accent: "#f5c76b"
    emblem: lighthouse
  scopes:
    act:
      total: 3
      chapters:
        - name: { en: The Drowned Stair, es: La Escalera Anegada }
          theme: { image: art/stair.svg, weather: bubbles, sky: "#082630", horizon: "#3fb8ae" }
        - name: { en: The Clockwork Galleries, es: Las Galerías del Reloj }
          theme: { image: art/galleries.svg, weather: motes, sky: "#2a160b", horizon: "#e0903a" }
        - name: { en: The Lantern, es: La Linterna }
          theme: { image: art/lantern.svg, weather: rain, sky: "#18133d", horizon: "#9a7be8" }
  sprites:
    the_keeper: { image: art/keeper.svg, columns: 4, rows: 3 }
    the_diver: { image: art/diver.svg, columns: 4, rows: 3 }
    campsite: { image: art/brazier.svg, columns: 4, rows: 3, fps: 12 }
    ash_moth: { image: art/foes/ash-moth.svg, columns: 4, rows: 2 }
    blue_ray: { image: art/foes/blue-ray.svg, columns: 4, rows: 2 }
    cocoon: { image: art/foes/cocoon.svg, columns: 4, rows: 2 }
    conger: { image: art/foes/conger.svg, columns: 4, rows: 2 }
    corposant: { image: art/foes/corposant.svg, columns: 4, rows: 2 }
    counterweight: { image: art/foes/counterweight.svg, columns: 4, rows: 2 }
    cuckoo: { image: art/foes/cuckoo.svg, columns: 4, rows: 2 }
    emperor_moth: { image: art/foes/emperor-moth.svg, columns: 4, rows: 2 }
    escapement: { image: art/foes/escapement.svg, columns: 4, rows: 2 }
    false_dawn: { image: art/foes/false-dawn.svg, columns: 4, rows: 2 }
    false_light: { image: art/foes/false-light.svg, columns: 4, rows: 2 }
    gear_train: { image: art/foes/gear-train.svg, columns: 4, rows: 2 }
    governor: { image: art/foes/governor.svg, columns: 4, rows: 2 }
    grandmother: { image: art/foes/grandmother.svg, columns: 4, rows: 2 }
    great_movement: { image: art/foes/great-movement.svg, columns: 4, rows: 2 }
    green_ray: { image: art/foes/green-ray.svg, columns: 4, rows: 2 }
    gull: { image: art/foes/gull.svg, columns: 4, rows: 2 }
    harbourmaster: { image: art/foes/harbourmaster.svg, columns: 4, rows: 2 }
    head_keeper: { image: art/foes/head-keeper.svg, columns: 4, rows: 2 }
    helmet_hermit: { image: art/foes/helmet-hermit.svg, columns: 4, rows: 2 }
    limpet: { image: art/foes/limpet.svg, columns: 4, rows: 2 }
    mainspring: { image: art/foes/mainspring.svg, columns: 4, rows: 2 }
    moon_jelly: { image: art/foes/moon-jelly.svg, columns: 4, rows: 2 }
    moth_mother: { image: art/foes/moth-mother.svg, columns: 4, rows: 2 }
    oiler: { image: art/foes/oiler.svg, columns: 4, rows: 2 }
    pane: { image: art/foes/pane.svg, columns: 4, rows: 2 }
    pendulum: { image: art/foes/pendulum.svg, columns: 4, rows: 2 }
    pinion: { image: art/foes/pinion.svg, columns: 4, rows: 2 }
    polyp: { image: art/foes/polyp.svg, columns: 4, rows: 2 }
    postman: { image: art/foes/postman.svg, columns: 4, rows: 2 }
    prism: { image: art/foes/prism.svg, columns: 4, rows: 2 }
    red_ray: { image: art/foes/red-ray.svg, columns: 4, rows: 2 }
    shard: { image: art/foes/shard.svg, columns: 4, rows: 2 }
    spring_mouse: { image: art/foes/spring-mouse.svg, columns: 4, rows: 2 }
    spring_tide: { image: art/foes/spring-tide.svg, columns: 4, rows: 2 }
    squall: { image: art/foes/squall.svg, columns: 4, rows: 2 }
    stair_crab: { image: art/foes/stair-crab.svg, columns: 4, rows: 2 }
    sweeper: { image: art/foes/sweeper.svg, columns: 4, rows: 2 }
    thunderhead: { image: art/foes/thunderhead.svg, columns: 4, rows: 2 }
    under_keeper: { image: art/foes/under-keeper.svg, columns: 4, rows: 2 }
    urchin: { image: art/foes/urchin.svg, columns: 4, rows: 2 }
    weathercock: { image: art/foes/weathercock.svg, columns: 4, rows: 2 }
    winder: { image: art/foes/winder.svg, columns: 4, rows: 2 }
    wreck_captain: { image: art/foes/wreck-captain.svg, columns: 4, rows: 2 }
    wrecker: { image: art/foes/wrecker.svg, columns: 4, rows: 2 }
    # The map shows the boss's encounter.
    high_water: { image: art/foes/spring-tide.svg, columns: 4, rows: 2 }
    harbour_office: { image: art/foes/harbourmaster.svg, columns: 4, rows: 2 }
    keepers_office: { image: art/foes/head-keeper.svg, columns: 4, rows: 2 }
    engine_room: { image: art/foes/great-movement.svg, columns: 4, rows: 2 }
    mothers_nest: { image: art/foes/moth-mother.svg, columns: 4, rows: 2 }
    lamp_room: { image: art/foes/false-dawn.svg, columns: 4, rows: 2 }
  zones:
    sea: { widget: pile, place: bottom-left, scarce: true }
  stats:
    rating: { widget: hidden }
    trimmed: { widget: hidden }
    lit: { widget: mark, rise: chime }
    highTide: { widget: mark }
    lowTide: { widget: mark }
  bots: { hard: reference }
  results:
    - { label: { en: Floors climbed, es: Pisos subidos }, scope: floor }
    - { label: { en: Cards, es: Cartas }, zone: deck }
    - { label: { en: Relics, es: Reliquias }, zone: relics }
    - { label: { en: Health left, es: Salud restante }, stat: hp, when: won }
