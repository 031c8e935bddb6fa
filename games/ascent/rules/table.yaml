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
