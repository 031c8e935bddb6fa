// Effects of several steps, whose later sentences must point back at the right thing.
import { expect, it } from "vitest";
import { arenaWith } from "./wording.testing.ts";
import { createWording } from "./wording.ts";

it.each([
  [
    "let seen = top 3 of draw; choose any number of seen as junk; discard junk; choose any number of seen except junk as rest in order; move rest to draw",
    "Discard any number of cards among the top 3 cards of your draw pile. Choose any number of remaining cards, in any order. Put those cards on top of your draw pile.",
    "Descarta cualquier número de cartas de entre las 3 cartas superiores de tu pila de robo. Elige cualquier número de cartas restantes, en cualquier orden. Coloca esas cartas encima de tu pila de robo.",
  ],
  [
    "as opponents, may choose 1 of thorns in hand as shield, reveal shield, otherwise choose count of hand - 3 of hand as junk, discard junk",
    "Each opponent may reveal a card with Thorns in their hand. Otherwise, that player must discard as many cards from their hand as the number of cards in their hand minus 3.",
    "Si quiere, cada rival revela una carta con Espinas de su mano. Si no, ese jugador descarta tantas cartas de su mano como el número de cartas de su mano menos 3.",
  ],
  [
    "choose 1 of hand as old; remove old; choose 1 of card where cost <= cost of old + 2 as prize; create prize in discard",
    "Remove a card in your hand from the game. Choose a card whose cost is at most that card’s cost plus 2. Create that card in your discard pile.",
    "Retira del juego una carta de tu mano. Elige una carta cuyo coste sea como máximo el coste de esa carta más 2. Crea esa carta en tu pila de descartes.",
  ],
  [
    "choose 1 of goblin in hand as pick; repeat 2, resolve pick",
    "Choose a goblin in your hand. Carry out the effect of that goblin twice.",
    "Elige un trasgo de tu mano. Resuelve el efecto de ese trasgo dos veces.",
  ],
  [
    "target board of opponent; move target to board; until end of turn, once after finish turn, move target to board of owner of target",
    "Put target creature in your opponent’s board into your board. Until the end of the turn, the next time a turn ends, put that creature into its owner’s board.",
    "Coloca una criatura objetivo del tablero de tu rival en tu tablero. Hasta el final del turno, la siguiente vez que termina un turno, coloca esa criatura en el tablero de su dueño.",
  ],
  [
    "target board; from now on, set attack and armour of target to 1",
    "Set the attack and the armour of target creature in your board to 1.",
    "Cambia el ataque y la armadura de una criatura objetivo de tu tablero a 1.",
  ],
  [
    "after finish turn by controller of creator of this, drain 1 from holder of this",
    "Whenever the turn of the controller of this creature’s creator ends, drain 1 health from this creature’s holder.",
    "Cada vez que termina el turno del controlador del creador de esta criatura, quita 1 de salud al portador de esta criatura.",
  ],
  [
    "if count of goblin in board >= 3, remove bottom 3 of goblin in board, create imp in board",
    "If there are at least 3 goblins in your board, remove the first 3 goblins in your board from the game, then create an Imp in your board.",
    "Si hay al menos 3 trasgos en tu tablero, retira del juego los 3 primeros trasgos de tu tablero y luego crea un Diablillo en tu tablero.",
  ],
  [
    "always, raise attack of hand where creator of it is this by 2",
    "Cards in your hand whose creator is this creature have +2 attack.",
    "Las cartas de tu mano cuyo creador sea esta criatura tienen +2 de ataque.",
  ],
  [
    "until end of turn, once after play goblin by you, resolve play of card",
    "Until the end of the turn, the next time you play a goblin, carry out the effect of that goblin.",
    "Hasta el final del turno, la siguiente vez que juegas un trasgo, resuelve el efecto de ese trasgo.",
  ],
  [
    "let tally = 0; for each unit in board, raise tally by attack of unit; gain tally block",
    "X is 0. For each creature in your board, raise X by that creature’s attack. Gain X block.",
    "X es 0. Por cada criatura de tu tablero, aumenta X en el ataque de esa criatura. Gana X de bloqueo.",
  ],
  [
    "target enemies; as target, try spend 2 energy, otherwise draw 1",
    "Choose an enemy. That enemy must spend 2 energy if able. Otherwise, that enemy must draw 1 card.",
    "Elige un enemigo. Ese enemigo gasta 2 de energía si puede. Si no, ese enemigo roba 1 carta.",
  ],
])("%s", (effect, ...texts) => {
  const rules = arenaWith(effect);
  expect(["en", "es"].map((language) => createWording(rules, language).plainCard("sample"))).toEqual(texts);
});
