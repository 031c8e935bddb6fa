# A branching map, climbed from the bottom row to one goal. It is drawn by upward walks that never cross.
format: 1

params: { mapRows: 15, mapColumns: 7, mapWalks: 6 }
streams: [map]

kinds:
  room: { name: { en: room, es: sala } }
  walker: { name: { en: walker, es: { one: caminante, gender: m } } }

tags:
  ordinary: { name: { en: ordinary room, es: sala corriente } }
  goal: { name: { en: goal, es: meta } }
  apart: { name: { en: lone room, es: sala aislada } }

stats:
  row: { name: { en: row, es: fila }, of: room }
  column: { name: { en: column, es: columna }, of: [room, walker] }
  upLeft: { name: { en: left exit, es: salida izquierda }, of: room, holds: room }
  upward: { name: { en: middle exit, es: salida central }, of: room, holds: room }
  upRight: { name: { en: right exit, es: salida derecha }, of: room, holds: room }
  # While a sort is scattered: a room of that sort which leads here.
  shunning: { name: { en: room below, es: sala inferior }, of: room, holds: room }
  visited: { name: { en: visited, es: visitada }, of: room }
  here: { name: { en: current room, es: sala actual }, of: [table, walker], holds: room }
  # A room's definition says with these where it may lie.
  wholeRow: { name: { en: row that it fills, es: fila que ocupa }, of: room }
  share: { name: { en: share of the rooms, es: parte de las salas }, of: room }
  earliest: { name: { en: earliest row, es: primera fila posible }, of: room }

zones:
  map: { name: { en: map, es: { one: mapa, gender: m } }, icon: treasure-map, holds: room, stream: map }
  walkers: { name: { en: walkers, es: { one: caminantes, gender: m } }, holds: walker }

values:
  exits of {room}: "[upLeft of room, upward of room, upRight of room]"
  reachable: if any here then exits of here otherwise (map where row = 1)

verbs:
  chart the map:
    show: silent
    does: |
      remove map
      set here to none
      repeat mapWalks, create map_walker in walkers as walker, set column of walker to random (numbers from 1 to mapColumns) using map
      if highest column in walkers = lowest column in walkers
        set column of first of walkers to column of first of walkers mod mapColumns + 1
      for each height in numbers from 1 to mapRows
        if height > 1, steer walkers
        let sort = first of [room where wholeRow = height, ordinary]
        for each walker in walkers, walk walker into sort on height
      create first of goal in map as summit
      set row of summit to mapRows + 1
      set column of summit to ceil(mapColumns / 2)
      for each walker in walkers, set upward of here of walker to summit
      remove walkers
      let free = map where row != wholeRow and it is not goal
      for each sort in room where share > 0, scatter sort over free

  # Two walks cross only if they trade columns.
  steer {walker}:
    show: silent
    does: |
      let start = column of walker
      let least = if any walkers where column = start and column of here = start - 1 then start otherwise max(1, start - 1)
      let most = if any walkers where column = start and column of here = start + 1 then start otherwise min(mapColumns, start + 1)
      set column of walker to random (numbers from least to most) using map

  walk {walker} into {sort as room definition} on {height}:
    show: silent
    does: |
      let below = here of walker
      let lane = column of walker
      set here of walker to here of first of walkers where column = lane and row of here = height
      if no here of walker
        create sort in map as made
        set row of made to height
        set column of made to lane
        set here of walker to made
      if lane < column of below, set upLeft of below to here of walker
      otherwise if lane > column of below, set upRight of below to here of walker
      otherwise set upward of below to here of walker

  # The count is rounded up or down at random, so that the share holds on average.
  scatter {sort as room definition} over {rooms as room list}:
    show: silent
    does: |
      let left = floor((share of sort * count of rooms + random (numbers from 0 to 99) using map) / 100)
      for each room in random (3 * left + 8) of (rooms where it is ordinary and row >= earliest of sort) using map
        if left = 0, stop repeating
        if not (sort is apart and any [exits of room, shunning of room] where definition of it is sort)
          rebuild room as sort
          set shunning of exits of room to room
          lower left by 1

  # A transformed room is as printed, so this hands back its place.
  rebuild {room} as {sort as room definition}:
    show: silent
    does: |
      let height = row of room; let lane = column of room
      let west = upLeft of room; let north = upward of room; let east = upRight of room
      transform room into sort
      set row of room to height; set column of room to lane
      set upLeft of room to west; set upward of room to north; set upRight of room to east

  travel:
    text: { en: Go on to the next room, es: Pasa a la siguiente sala }
    show: silent
    does: |
      choose 1 of reachable as destination even if forced
      enter destination

  enter {room}:
    text: { en: "Enter {room}", es: "Entra en {room}" }
    log:
      en: "{actor, select, you {You go} other {{actor} goes}} on: {room}"
      es: "{actor, select, you {Avanzas} other {{actor} avanza}}: {room}"
    does: set here to room; set visited of room to 1

prompts:
  destination: { en: Choose your way, es: Elige tu camino }

cards:
  - { id: map_walker, kind: walker, name: { en: Walker, es: Caminante } }

table:
  zones:
    map: { widget: map, row: row, column: column, exits: [upLeft, upward, upRight], visited: visited, current: here }
    walkers: { widget: hidden }
  stats:
    shunning: { widget: hidden }
    row: { widget: hidden }
    column: { widget: hidden }
    visited: { widget: hidden }
    wholeRow: { widget: hidden }
    share: { widget: hidden }
    earliest: { widget: hidden }
  verbs:
    enter: { sound: click }
