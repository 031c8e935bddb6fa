format: 1
id: ascent
name: { en: Ascent, es: Ascenso }
tagline:
  en: The light is out, the night is coming, and there are a great many stairs.
  es: La luz se ha apagado, se acerca la noche y hay muchísimas escaleras.
languages: [en, es]
players: 1
uses:
  - tactics
  - runs
  - rules/heroes.yaml
  - rules/bestiary.yaml
  - rules/wording.yaml
  - rules/levels.yaml
  - rules/judgement.yaml
  - rules/table.yaml
  - rules/music.yaml
  - rules/profile.yaml
  - rules/tutorial.yaml

sheets:
  - cards.csv
  - { file: characters.yaml, kind: character }
  - { file: relics.csv, kind: relic }
  - { file: potions.csv, kind: potion }
  - { file: enemies/stair.yaml, kind: enemy }
  - { file: enemies/galleries.yaml, kind: enemy }
  - { file: enemies/lantern.yaml, kind: enemy }
  - { file: encounters.csv, kind: encounter }
  - { file: events.yaml, kind: event }

params: { maxHp: 75 }

options:
  character:
    name: { en: Character, es: Personaje }
    choices:
      keeper: { name: { en: The Keeper, es: La Farera }, card: the_keeper }
      diver: { name: { en: The Diver, es: El Buzo }, card: the_diver }

values:
  protagonist: if character is keeper then the_keeper otherwise the_diver
  suits of {ware}: if character is keeper then ware is not diver otherwise ware is not keeper

# No fight can last for ever.
rules: after finish round where times finish round this fight >= 30, drain times finish round this fight - 29 from hero

flow: |
  begin run
  harden
  stage send_off
  climb
  win

help:
  en: |
    The lighthouse is as tall as a mountain, and it has gone out. Climb its three parts, beat what waits at the top of each, and light it again. If your health falls to 0, the Guild sends someone else.

    On the map, pick your way upward one room at a time. Fights pay gold and a card. Elites are worse, and leave a relic, which works for the rest of the run. At a rest, heal or upgrade a card. A shop will also remove a card, for a price.

    In a fight you draw 5 cards a turn and have 3 energy to play them. The sign above each enemy shows what it will do next. Block soaks damage until your next turn. What you do not play is discarded. Potions cost no energy, and work once. From the 30th round on, the cold takes more of your health each round.

    Strength adds to each hit. A weak attacker deals a quarter less, and a vulnerable target takes half as much again. Dexterity adds to block from cards, and frail takes a quarter off it. Fixed damage is changed by none of these. Poison ignores block.

    Your health and your deck carry over from room to room. You need not take a card: a small deck draws its best ones more often.
  es: |
    El faro es alto como una montaña y se ha apagado. Sube sus tres tramos, vence a lo que espera al final de cada uno y vuelve a encenderlo. Si tu salud llega a 0, el Gremio manda a otra persona.

    En el mapa, elige tu camino sala a sala. Los combates dan oro y una carta. Las élites son peores y dejan una reliquia, que actúa el resto de la partida. En un descanso, cúrate o mejora una carta. En las tiendas también puedes pagar por quitar una carta.

    En combate robas 5 cartas por turno y tienes 3 de energía para jugarlas. El signo sobre cada enemigo muestra lo que hará después. El bloqueo absorbe daño hasta tu siguiente turno. Lo que no juegas se descarta. Las pociones no cuestan energía y sirven una vez. Desde la ronda 30, el frío te quita cada vez más salud.

    La fuerza se suma a cada golpe. Un atacante débil inflige un cuarto menos, y un objetivo vulnerable recibe un 50 % más. La destreza se suma al bloqueo de las cartas, y la fragilidad le quita un cuarto. Nada de esto cambia el daño fijo. El veneno ignora el bloqueo.

    Tu salud y tu mazo pasan de una sala a otra. No tienes por qué tomar una carta: un mazo pequeño roba las mejores más a menudo.

credits:
  en: |
    The shape of a run follows Slay the Spire, by Mega Crit. The world, cards, enemies, relics and events are Cardwright's own.
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.
  es: |
    La estructura de la partida sigue la de Slay the Spire, de Mega Crit. El mundo, las cartas, los enemigos, las reliquias y los sucesos son propios de Cardwright.
    Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, bajo CC BY 3.0.
