# Each waits in the pool, and looks for its ingredients whenever a card enters your board.
- id: heap_king
  name: { en: King of the Heap, es: Rey del montón }
  tags: evolving
  damage: 6
  hp: 10
  icon: crowned-skull
  color: "#6f9a2e"
  effect: |
    while in pool, after muster by you, consume 3 of goblins
    repeat 2, steal top_card
    arm loot with 2

- id: mycelium
  name: { en: Great Mycelium, es: Gran micelio }
  tags: evolving
  damage: 6
  hp: 13
  icon: mushroom-cloud
  color: "#a2489a"
  effect: |
    while in pool, after muster by you, consume 3 of fungi
    weaken foes
    afflict foes with 2

- id: colossus
  name: { en: Brass Colossus, es: Coloso de latón }
  tags: evolving
  damage: 6
  hp: 8
  icon: battle-mech
  color: "#b9772a"
  effect: |
    while in pool, after muster by you, consume 3 of automata
    shield this with 5
    ability, costs spend 2 mana; accelerate this; cool 1

- id: lady
  name: { en: Lady of the Cistern, es: Dama del aljibe }
  tags: evolving
  damage: 4
  hp: 10
  icon: mermaid
  color: "#2585b5"
  effect: |
    while in pool, after muster by you, consume 3 of naiads
    fountain 1
    fortify you with 5

- id: worldworm
  name: { en: Worldworm, es: Gusano del mundo }
  tags: evolving
  damage: 6
  hp: 11
  icon: sand-snake
  color: "#96603a"
  effect: |
    while in pool, after muster by you, consume 3 of burrowers
    deal 3 to random 3 of foes

- id: procession
  name: { en: Pale Procession, es: Procesión pálida }
  tags: evolving
  damage: 6
  hp: 9
  icon: candle-skull
  color: "#5d6fae"
  effect: |
    while in pool, after muster by you, consume 3 of ghosts
    repeat 2, revive
