# A run: acts of rooms on a map, with a deck, gold, relics and potions that last from fight to fight.
format: 1
uses: [ailments, upgrades, intents, map, treasures, scenes]

params:
  acts: 3
  treasureRow: 9
  easyFights: 3
  foeHealth: 100
  enemyLimit: 5
  ambushChance: 15
  restPercent: 30
  respitePercent: 100
  fightGold: 15
  eliteGold: 30
  bossGold: 100
  potionChance: 40
streams: [encounters, events]

phrases:
  en:
    param.restPercent: the percentage of health that a rest restores
    param.potionChance: the percentage chance of a potion after a fight
  es:
    param.restPercent: el porcentaje de salud que restaura un descanso
    param.potionChance: el porcentaje de probabilidad de hallar una poción tras un combate

scopes:
  act: { name: { en: act, es: acto } }
  floor: { name: { en: floor, es: piso }, icon: stairs }

kinds:
  character: { name: { en: character, es: { one: personaje, gender: m } } }
  episode: { name: { en: episode, es: episodio } }
  encounter: { name: { en: encounter, es: encuentro }, is: episode }
  event: { is: episode }

tags:
  easy: { name: { en: easy fight, es: { one: combate fácil, many: combates fáciles, gender: m } } }
  elite: { name: { en: elite, es: { one: élite, gender: f } } }
  minion: { name: { en: minion, es: esbirro } }
  camp: { name: { en: rest site, es: { one: lugar de descanso, gender: m } } }
  treasure: { name: { en: treasure, es: tesoro } }
  placed: { name: { en: fixed scene, es: escena fija } }

stats:
  act: { name: { en: act, es: acto }, of: episode }
  spread: { name: { en: extra health at most, es: { one: salud adicional máxima, gender: f } }, of: enemy }

zones:
  role: { name: { en: character, es: { one: personaje, gender: m } }, of: player, holds: character, active: true }
  lair: { name: { en: boss, es: { one: jefe, gender: m } }, icon: crowned-skull, holds: encounter }
  engaged: { name: { en: encounter, es: encuentro }, holds: encounter }
  # What has been met, so that it does not come again.
  memories: { name: { en: memories, es: recuerdos }, holds: episode }
  enemies: { limit: enemyLimit }

values:
  protagonist: first of character
  opposition:
    is: first of engaged
    text: { en: the encounter, es: el encuentro }
  toughness of {enemy}: foeHealth
  timely of {design as episode definition}: act of design = 0 or act of design = number of act
  met of {design as episode definition}: any memories where definition of it is design
  # The first act opens with more easy fights than the others do.
  gentle: times brave a fight this act < (if number of act = 1 then easyFights otherwise easyFights - 1)
  tier of {design as encounter definition}: if design is boss then 4 otherwise if design is elite then 3 otherwise if design is easy then 1 otherwise 2
  fights of {rank}: encounter where timely of it and tier of it = rank

verbs:
  begin run:
    does: |
      create protagonist in role as chosen
      for each design in card where starter > 0 and suits of it
        repeat starter of design, create design in deck
      for each design in relic where it is starter and suits of it
        create design in loot as gift
        acquire gift
      resolve chosen
      settle

  climb:
    show: silent
    does: |
      repeat acts
        during act
          start act
          while any reachable
            during floor
              travel
              settle
              explore here

  start act:
    when: { en: an act starts, es: empieza un acto }
    moment: { en: at the start of each act, es: al empezar cada acto }
    show: silent
    does: |
      if number of act > 1, restore (maxHp of you - hp of you) * respitePercent / 100 to you
      chart the map
      remove [lair, encounter in memories]
      create random (fights of 4) using encounters in lair

  explore {room}:
    show: silent
    does: |
      if room is fight_room, brave a fight
      otherwise if room is elite_room, meet tier 3
      otherwise if room is boss_room, move lair to engaged
      otherwise if room is shop_room, go shopping
      otherwise if room is rest_room, stage random camp using events
      otherwise if room is treasure_room, stage random treasure using events
      otherwise venture
      if any engaged, give battle

  brave a fight:
    show: silent
    does: |
      if no fights of 2 or (gentle and any fights of 1), meet tier 1
      otherwise meet tier 2

  meet tier {rank}:
    show: silent
    does: |
      let designs = fights of rank
      if no designs where not met of it, remove memories where definition of it is in designs
      provoke random (designs where not met of it) using encounters

  provoke {design as encounter definition}:
    text: { en: "Fight: {design}", es: "Combate: {design}" }
    icon: crossed-swords
    show: silent
    does: create design in engaged

  venture:
    show: silent
    does: |
      let tale = random (event where it is not placed and timely of it and not met of it) using events
      if no tale or random (numbers from 1 to 100) using events <= ambushChance, brave a fight, stop
      stage tale
      create tale in memories as memory
      remove [choices of memory, fates of memory]

  give battle:
    show: silent
    does: |
      resolve opposition
      battle
      if not (opposition is boss and number of act = acts), collect spoils
      move engaged to memories

  summon {design as enemy definition}:
    text: { en: "Summon {design}", es: "Invoca {design}" }
    log: { en: "{design} joins the fight", es: "{design} se une al combate" }
    icon: magic-portal
    needs: enemies is not full
    does: |
      create design in enemies as newcomer
      raise hp of newcomer by random (numbers from 0 to spread of design) using enemy
      set hp of newcomer to max(1, hp of newcomer * toughness of newcomer / 100)
      set maxHp of newcomer to hp of newcomer
      plan newcomer

  take action:
    does: offer play or drink or end_turn

  collect spoils:
    when: { en: you collect the spoils of a fight, es: recoges el botín de un combate }
    show: silent
    does: |
      let purse = if opposition is boss then bossGold otherwise if opposition is elite then eliteGold otherwise fightGold
      during reward
        gain purse + random (numbers from -5 to 5) using loot gold
        if opposition is elite, drop a relic
        if random (numbers from 1 to 100) using loot <= potionChance, drop a potion
        if opposition is boss, pick a card at 100 and 0, pick a trophy
        otherwise if opposition is elite, pick a card at rare_odds + 7 and uncommon_odds + 3
        otherwise pick a card
        settle
        while any loot, offer take or toss or leave
      remove loot

  rest:
    text: { en: Recover some of your health, es: Recupera parte de tu salud }
    when: { en: you rest, es: descansas }
    icon: campfire
    does: restore maxHp of you * restPercent / 100 to you

actions:
  leave: { does: end visit; end reward; end scene }

cards:
  - id: fight_room
    kind: room
    tags: ordinary
    wholeRow: 1
    name: { en: Fight, es: Combate }
    about: { en: "Enemies, then gold and a card.", es: "Enemigos, y luego oro y una carta." }
    icon: crossed-swords
    color: "#c9d2e3"
  - id: elite_room
    kind: room
    tags: apart
    share: 8
    earliest: 6
    name: { en: Elite, es: Élite }
    about: { en: A hard fight that leaves a relic., es: Un combate duro que deja una reliquia. }
    icon: horned-skull
    color: "#ff6f5e"
  - id: rest_room
    kind: room
    tags: apart
    wholeRow: mapRows
    share: 12
    earliest: 6
    name: { en: Rest, es: Descanso }
    about: { en: "Heal, or upgrade a card.", es: Cúrate o mejora una carta. }
    icon: campfire
    color: "#f5a623"
  - id: shop_room
    kind: room
    tags: apart
    share: 5
    name: { en: Shop, es: Tienda }
    about: { en: "Buy things, or pay to remove a card.", es: Compra o paga por quitar una carta. }
    icon: shop
    color: "#6fcf57"
  - id: unknown_room
    kind: room
    share: 22
    name: { en: Unknown, es: Incógnita }
    about: { en: Usually an event. Sometimes a fight., es: "Suele ser un suceso; a veces, un combate." }
    icon: uncertainty
    color: "#a57be8"
  - id: treasure_room
    kind: room
    wholeRow: treasureRow
    name: { en: Treasure, es: Tesoro }
    about: { en: A relic for nothing., es: Una reliquia a cambio de nada. }
    icon: locked-chest
    color: "#ffcf4d"
  - id: boss_room
    kind: room
    tags: goal
    name: { en: Boss, es: Jefe }
    about: { en: The last fight of the act., es: El último combate del acto. }
    icon: crowned-skull
    color: "#ff4f6d"

  - id: campsite
    kind: event
    tags: camp placed
    name: { en: A quiet corner, es: Un rincón tranquilo }
    about: { en: There is time for one thing., es: Hay tiempo para una sola cosa. }
    icon: campfire
    color: "#f5a623"
    choices:
      - { id: camp_rest, name: { en: Rest, es: Descansar }, icon: night-sleep, effect: rest }
      - { id: camp_upgrade, name: { en: Upgrade, es: Mejorar }, icon: anvil, effect: costs upgrade a card }
  - id: chest
    kind: event
    tags: treasure placed
    name: { en: A chest, es: Un cofre }
    about: { en: It is not even locked., es: Ni siquiera está cerrado. }
    icon: locked-chest
    color: "#ffcf4d"
    choices:
      - {
          id: chest_open,
          name: { en: Open it, es: Abrirlo },
          icon: open-treasure-chest,
          effect: find a relic; gain 25 gold,
        }

table:
  screens: { scopes: [scene, visit, reward], except: [fight] }
  zones:
    players: { portrait: role }
    map: { goal: lair }
    role: { widget: hidden }
    lair: { widget: hidden }
    engaged: { widget: hidden }
    memories: { widget: hidden }
  stats:
    act: { widget: hidden }
    spread: { widget: hidden }
  scopes:
    act: { sound: gong }
    floor: { announced: false }
    fight: { counted: false, announced: false }
  tags:
    minion: { size: 0.72 }
    elite: { size: 1.15 }
    boss: { size: 1.4 }
