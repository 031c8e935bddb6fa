# The levels of difficulty. Each keeps the hardships of those below it.
format: 1
uses: [runs]

options:
  level:
    name: { en: Difficulty, es: Dificultad }
    choices:
      level0:
        name: { en: Fair weather, es: Bonanza }
        about: { en: The climb as the Guild describes it., es: La subida tal como la cuenta el Gremio. }
      level1:
        name: { en: 1. Fresh breeze, es: 1. Brisa }
        about: { en: Elites and bosses have 10% more health., es: Las élites y los jefes tienen un 10 % más de salud. }
      level2:
        name: { en: 2. Heavy swell, es: 2. Marejada }
        about: { en: "Also, enemies start with 1 strength.", es: "Además, los enemigos empiezan con 1 de fuerza." }
      level3:
        name: { en: 3. Gale, es: 3. Temporal }
        about:
          {
            en: "Also, a new act restores only half of your lost health.",
            es: "Además, cada acto nuevo solo restaura la mitad de la salud perdida.",
          }
      level4:
        name: { en: 4. Storm, es: 4. Tempestad }
        about:
          {
            en: "Also, other enemies have 10% more health, and shops charge 10% more.",
            es: "Además, los demás enemigos tienen un 10 % más de salud y las tiendas cobran un 10 % más.",
          }
      level5:
        name: { en: 5. The long night, es: 5. La noche larga }
        about: { en: "Also, you set out with a curse.", es: "Además, partes con una maldición." }

values:
  toughness of {enemy}: foeHealth * (if level >= 4 or (level >= 1 and (enemy is elite or enemy is boss)) then 1.1 otherwise 1)

verbs:
  harden:
    show: silent
    does: |
      if level >= 2, from now on, before start fight, raise strength of enemies by 1
      if level >= 3, from now on, always, multiply respitePercent by 0.5
      if level >= 4, from now on, always, raise pricePercent by 10
      if level >= 5, create dread in deck
