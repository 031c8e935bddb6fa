import { expect, it } from "vitest";
import { arenaWith } from "./wording.testing.ts";
import { createWording } from "./wording.ts";

it.each([
  ["deal 6 to you", "Deal 6 damage to yourself.", "Recibe 6 de daño."],
  ["deal block of you to enemy", "Deal damage equal to your block.", "Inflige daño igual a tu bloqueo."],
  [
    "deal block of you + 2 to enemies",
    "Deal damage to each enemy equal to your block plus 2.",
    "Inflige daño a cada enemigo igual a tu bloqueo más 2.",
  ],
  ["draw energy of you", "Draw X cards, where X is your energy.", "Roba X cartas, donde X es tu energía."],
  ["draw 1", "Draw 1 card.", "Roba 1 carta."],
  [
    "gain 2 * count of hand block",
    "Gain 2 block for each card in your hand.",
    "Gana 2 de bloqueo por cada carta de tu mano.",
  ],
  [
    "gain count of deck / 10 energy",
    "Gain 1 energy for every 10 cards in your deck.",
    "Gana 1 de energía por cada 10 cartas de tu mazo.",
  ],
  [
    "deal times discard by you this turn to enemy",
    "Deal 1 damage for each time you discard a card this turn.",
    "Inflige 1 de daño por cada vez que descartas una carta en este turno.",
  ],
  [
    "deal total amount of deal by you this turn to enemy",
    "Deal damage equal to the sum of every time you deal damage this turn.",
    "Inflige daño igual a la suma de todas las veces que infliges daño en este turno.",
  ],
  [
    "repeat 3, deal 2 to random enemies",
    "Deal 2 damage to a random enemy 3 times.",
    "Inflige 2 de daño a un enemigo al azar 3 veces.",
  ],
  [
    "repeat 2, draw 1, gain 1 block",
    "Do this twice: draw 1 card, then gain 1 block.",
    "Repite esto dos veces: roba 1 carta y luego gana 1 de bloqueo.",
  ],
  [
    "repeat count of hand, deal 1 to enemy",
    "Deal 1 damage once for each card in your hand.",
    "Inflige 1 de daño una vez por cada carta de tu mano.",
  ],
  [
    "announce x = energy of you; costs spend x energy; repeat x, deal 5 to enemy",
    "X is your energy. As an extra cost, spend X energy. Deal 5 damage X times.",
    "X es tu energía. Como coste adicional, gasta X de energía. Inflige 5 de daño X veces.",
  ],
  [
    "announce x in numbers from 1 to 3; draw x",
    "Choose X, a number from 1 to 3. Draw X cards.",
    "Elige X, un número de 1 a 3. Roba X cartas.",
  ],
  [
    "let spent = energy of you; spend spent energy; repeat spent, deal 5 to enemy",
    "X is your energy. Spend X energy. Deal 5 damage X times.",
    "X es tu energía. Gasta X de energía. Inflige 5 de daño X veces.",
  ],
  [
    "let half = hp of enemy / 2; drain half from enemy",
    "Drain health from the enemy equal to half of the enemy’s health.",
    "Quita salud al enemigo igual a la mitad de la salud del enemigo.",
  ],
  [
    "target enemies; deal 4 to target; if hp of target = 0, raise maxHp of you by 3",
    "Deal 4 damage to target enemy. If that enemy’s health is 0, gain 3 maximum health.",
    "Inflige 4 de daño a un enemigo objetivo. Si la salud de ese enemigo es 0, gana 3 de salud máxima.",
  ],
  [
    "target up to 1 of goblin in board; raise attack and armour of target by 1",
    "Give up to 1 target goblin in your board +1 attack and +1 armour.",
    "Da +1 de ataque y +1 de armadura a hasta 1 trasgo objetivo de tu tablero.",
  ],
  [
    "target board of opponent where attack <= 2; move target to hand of owner of target",
    "Put target creature in your opponent’s board whose attack is at most 2 into its owner’s hand.",
    "Coloca una criatura objetivo del tablero de tu rival cuyo ataque sea como máximo 2 en la mano de su dueño.",
  ],
  [
    "target board; deal attack of target to enemy",
    "Choose a creature in your board. Deal damage equal to that creature’s attack.",
    "Elige una criatura de tu tablero. Inflige daño igual al ataque de esa criatura.",
  ],
  [
    "choose 1 of hand as pick; discard pick; draw cost of pick",
    "Discard a card from your hand. Draw X cards, where X is that card’s cost.",
    "Descarta una carta de tu mano. Roba X cartas, donde X es el coste de esa carta.",
  ],
  [
    "choose up to 2 of hand except this as picks; discard picks",
    "Discard up to 2 cards in your hand other than this creature.",
    "Descarta hasta 2 cartas de tu mano salvo esta criatura.",
  ],
  [
    "choose any number of top 3 of draw as picks in order; move picks to bottom of draw",
    "Choose any number of cards among the top 3 cards of your draw pile, in any order. Put those cards at the bottom of your draw pile.",
    "Elige cualquier número de cartas de entre las 3 cartas superiores de tu pila de robo, en cualquier orden. Coloca esas cartas en el fondo de tu pila de robo.",
  ],
  [
    "choose 1 of hand as a; choose 1 of discard as b; move a to draw; move b to hand",
    "Choose a card in your hand. Choose a card in your discard pile. Put the first card on top of your draw pile. Put the second card into your hand.",
    "Elige una carta de tu mano. Elige una carta de tu pila de descartes. Coloca la primera carta encima de tu pila de robo. Coloca la segunda carta en tu mano.",
  ],
  [
    "ask opponent to choose 1 to 2 of hand as picks; discard picks",
    "Your opponent must choose 1 to 2 cards from your hand. Discard those cards.",
    "Tu rival elige entre 1 y 2 cartas de tu mano. Descarta esas cartas.",
  ],
  ["as opponents, draw 1", "Each opponent must draw 1 card.", "Cada rival roba 1 carta."],
  [
    "as opponent, discard hand",
    "Your opponent must discard each card in their hand.",
    "Tu rival descarta cada carta de su mano.",
  ],
  [
    "as opponents, if count of hand > 3, discard random 2 of hand",
    "For each opponent, if there are more than 3 cards in that opponent’s hand, that opponent must discard 2 random cards in their hand.",
    "Por cada rival, si hay más de 3 cartas en la mano de ese rival, ese rival descarta 2 cartas al azar de su mano.",
  ],
  [
    "as opponent, may draw 1, otherwise lower hp of you by 2",
    "Your opponent may draw 1 card. Otherwise, your opponent must lose 2 health.",
    "Si quiere, tu rival roba 1 carta. Si no, tu rival pierde 2 de salud.",
  ],
  [
    "if no hand, draw 2, otherwise gain 1 energy",
    "If there are no cards in your hand, draw 2 cards. Otherwise, gain 1 energy.",
    "Si no hay cartas en tu mano, roba 2 cartas. Si no, gana 1 de energía.",
  ],
  [
    "if any goblin in board and not (energy of you < 2 or this is in hand), win",
    "If there is a goblin in your board and you have at least 2 energy and this creature is not in your hand, you win the game.",
    "Si hay un trasgo en tu tablero y tienes al menos 2 de energía y esta criatura no está en tu mano, ganas la partida.",
  ],
  [
    "if hand is full or this has thorns, lose",
    "If your hand is full or this creature has Thorns, you lose the game.",
    "Si no queda sitio en tu mano o esta criatura tiene Espinas, pierdes la partida.",
  ],
  [
    "if can spend 2 energy, tie",
    "If you can spend 2 energy, the game is a draw.",
    "Si puedes cumplir «gasta 2 de energía», la partida acaba en empate.",
  ],
  [
    "while block of you < 10, gain 3 block, if hp of you = 1, stop repeating",
    "While you have less than 10 block, gain 3 block, then if your health is 1, stop repeating.",
    "Mientras tienes menos de 10 de bloqueo, gana 3 de bloqueo y luego si tu salud es 1, deja de repetir.",
  ],
  [
    "for each unit in board, gain armour of unit block",
    "For each creature in your board, gain block equal to that creature’s armour.",
    "Por cada criatura de tu tablero, gana bloqueo igual a la armadura de esa criatura.",
  ],
  [
    "may spend 1 energy, draw 2",
    "You may spend 1 energy. If you do, draw 2 cards.",
    "Si quieres, gasta 1 de energía. Si lo haces, roba 2 cartas.",
  ],
  [
    "try spend 2 energy, otherwise drain 3 from you",
    "Spend 2 energy if you can. Otherwise, lose 3 health.",
    "Gasta 2 de energía si puedes. Si no, pierde 3 de salud.",
  ],
  [
    "either draw 2, or gain 5 block",
    "Choose one: draw 2 cards; or gain 5 block.",
    "Elige una opción: roba 2 cartas; o gana 5 de bloqueo.",
  ],
  ["create 2 imp in board", "Create 2 Imps in your board.", "Crea 2 Diablillos en tu tablero."],
  [
    "create random goblin in hand as made; set cost of made to 0",
    "Create a random goblin in your hand. Set that creature’s cost to 0.",
    "Crea un trasgo al azar en tu mano. Cambia el coste de esa criatura a 0.",
  ],
  [
    "copy this to discard",
    "Create a copy of this creature in your discard pile.",
    "Crea una copia de esta criatura en tu pila de descartes.",
  ],
  [
    "pull from draw into discard as milled; reveal milled",
    "Put the top card of your draw pile into your discard pile. Reveal that card.",
    "Coloca la carta superior de tu pila de robo en tu pila de descartes. Revela esa carta.",
  ],
  [
    "reveal hand of opponent to you",
    "Look at each card in your opponent’s hand.",
    "Mira cada carta de la mano de tu rival.",
  ],
  [
    "shuffle draw; remove this; end turn",
    "Shuffle your draw pile. Remove this creature from the game. End the turn.",
    "Baraja tu pila de robo. Retira del juego esta criatura. Termina el turno.",
  ],
  [
    "silence neighbours of this",
    "Remove all text and bonuses from each neighbouring creature.",
    "Quita todo el texto y las bonificaciones a cada criatura adyacente.",
  ],
  [
    "transform first of board into imp",
    "Turn the first creature in your board into an Imp.",
    "Transforma la primera criatura de tu tablero en un Diablillo.",
  ],
  [
    "resolve last of board sorted by attack",
    "Carry out the effect of the creature in your board with the highest attack.",
    "Resuelve el efecto de la criatura de tu tablero con más ataque.",
  ],
  [
    "give thorns to this; take thorns from left of this",
    "Give Thorns to this creature. Take Thorns from the creature to the left of this creature.",
    "Da Espinas a esta criatura. Quita Espinas a la criatura a la izquierda de esta criatura.",
  ],
  [
    "until end of turn, raise attack of board by 2",
    "Give each creature in your board +2 attack until the end of the turn.",
    "Da +2 de ataque a cada criatura de tu tablero hasta el final del turno.",
  ],
  [
    "until end of next turn of you, once after play by you, resolve card",
    "Until the end of your next turn, the next time you play a card, carry out the effect of that card.",
    "Hasta el final de tu siguiente turno, la siguiente vez que juegas una carta, resuelve el efecto de esa carta.",
  ],
  [
    "from now on, after start turn by you, draw 1",
    "From now on, whenever your turn starts, draw 1 card.",
    "A partir de ahora, cada vez que empieza tu turno, roba 1 carta.",
  ],
  [
    "during turn, offer play or end_turn",
    "During a new turn, take the action “Play” or “End turn”.",
    "Durante un nuevo turno, realiza la acción «Jugar» o «Terminar turno».",
  ],
  [
    "always, raise attack and armour of neighbours of this by 1",
    "Neighbouring creatures have +1 attack and +1 armour.",
    "Las criaturas adyacentes tienen +1 de ataque y +1 de armadura.",
  ],
  [
    "always, lower cost of this by times discard by you this turn",
    "This creature has −1 cost for each time you discard a card this turn.",
    "Esta criatura tiene −1 de coste por cada vez que descartas una carta en este turno.",
  ],
  [
    "always, if hp of you < 10, multiply attack of goblin in board by 2",
    "As long as your health is less than 10, the attack of goblins in your board is doubled.",
    "Si tu salud es menor que 10, el ataque de los trasgos de tu tablero se duplica.",
  ],
  [
    "always, set attack of this to count of hand",
    "This creature’s attack is the number of cards in your hand.",
    "El ataque de esta criatura es el número de cartas de tu mano.",
  ],
  [
    "always, give thorns to board where attack > 3",
    "Creatures in your board whose attack is more than 3 have Thorns.",
    "Las criaturas de tu tablero cuyo ataque sea mayor que 3 tienen Espinas.",
  ],
  [
    "always, raise handSize by 1",
    "The number of cards drawn each turn is raised by 1.",
    "El número de cartas robadas por turno aumenta en 1.",
  ],
  [
    "always, forbid play where cost of card > 2",
    "“Play” is not allowed if the chosen card’s cost is more than 2.",
    "No se permite «Jugar» si el coste de la carta elegida es mayor que 2.",
  ],
  [
    "always, copy abilities of right of this",
    "This creature has the abilities of the creature to the right of this creature.",
    "Esta criatura tiene las habilidades de la criatura a la derecha de esta criatura.",
  ],
  [
    "while in hand, after discard goblin by you, gain 1 energy",
    "While this creature is in your hand, whenever you discard a goblin, gain 1 energy.",
    "Mientras esta criatura esté en tu mano, cada vez que descartas un trasgo, gana 1 de energía.",
  ],
  [
    "after deal to you, gain 1 block",
    "Whenever you are dealt damage, gain 1 block.",
    "Cada vez que recibes daño, gana 1 de bloqueo.",
  ],
  [
    "after deal by this, restore amount to you",
    "Whenever this creature deals damage, restore health equal to that amount.",
    "Cada vez que esta criatura inflige daño, restaura salud igual a esa cantidad.",
  ],
  [
    "before drain from you, cap amount at 1",
    "Whenever you lose health, limit that amount to 1.",
    "Cada vez que pierdes salud, limita esa cantidad a 1.",
  ],
  [
    "once a turn, after gain block by you where amount >= 5, draw 1",
    "The first time each turn that you gain block and that amount is at least 5, draw 1 card.",
    "La primera vez en cada turno que ganas bloqueo y esa cantidad es al menos 5, roba 1 carta.",
  ],
  [
    "instead of discard this, move this to draw",
    "Whenever someone discards this creature, put this creature on top of your draw pile instead.",
    "Cada vez que alguien descarta esta criatura, en vez de eso coloca esta criatura encima de tu pila de robo.",
  ],
  [
    "instead of draw by opponents, nothing",
    "Whenever an opponent draws cards, prevent it.",
    "Cada vez que un rival roba cartas, evítalo.",
  ],
  [
    "after draw by you, gain 1 block",
    "Whenever you draw cards, gain 1 block.",
    "Cada vez que robas cartas, gana 1 de bloqueo.",
  ],
  [
    "after reshuffle, gain 1 energy",
    "Whenever someone shuffles their discard pile into their draw pile, gain 1 energy.",
    "Cada vez que alguien baraja sus descartes en su pila de robo, gana 1 de energía.",
  ],
  [
    "thorns 2; needs count of board >= 2; draw 1",
    "Thorns 2. Play only if there are at least 2 creatures in your board. Draw 1 card.",
    "Espinas 2. Solo se puede jugar si hay al menos 2 criaturas en tu tablero. Roba 1 carta.",
  ],
  [
    "gain sum of attack in board block",
    "Gain block equal to the total attack of creatures in your board.",
    "Gana bloqueo igual al ataque total de las criaturas de tu tablero.",
  ],
  [
    "gain highest attack + armour in board block",
    "Gain block equal to the highest, over creatures in your board, of each creature’s attack plus each creature’s armour.",
    "Gana bloqueo igual al máximo, entre las criaturas de tu tablero, del ataque de cada criatura más la armadura de cada criatura.",
  ],
  [
    "gain min(hp of you, 10) block",
    "Gain block equal to the lesser of your health and 10.",
    "Gana bloqueo igual al mínimo entre tu salud y 10.",
  ],
  [
    "deal (if any hand then 3 otherwise 6) to enemy",
    "Deal damage equal to 3 if there is a card in your hand, or else 6.",
    "Inflige daño igual a 3 si hay una carta en tu mano, o si no 6.",
  ],
  [
    "gain count of distinct hand by cost energy",
    "Gain 1 energy for each card among cards in your hand, one for each cost.",
    "Gana 1 de energía por cada carta de entre las cartas de tu mano, una por cada coste.",
  ],
  [
    "discard longest run of hand by cost",
    "Discard the longest run of cards in your hand by cost.",
    "Descarta la serie más larga de cartas de tu mano por coste.",
  ],
  [
    "discard random 1 of hand weighted by cost",
    "Discard a random card in your hand, weighted by cost.",
    "Descarta una carta al azar de tu mano, según su coste.",
  ],
  [
    "gain position of this + number of turn block",
    "Gain block equal to this creature’s position plus the number of turns so far.",
    "Gana bloqueo igual a la posición de esta criatura más el número de turnos hasta ahora.",
  ],
])("%s", (effect, ...texts) => {
  const rules = arenaWith(effect);
  expect(["en", "es"].map((language) => createWording(rules, language).plainCard("sample"))).toEqual(texts);
});

const SHORT_WAYS = `verbs:
  call {design as creature definition}: { text: { en: "Call {design}", es: "Llama {design}" }, does: create design in board }
  raise up {design as creature definition}:
    text: { en: "Raise one {design}", es: "Alza un {design}" }
    does: create design in board
phrases:
  en: { param.energy.raise: "gain {amount} more energy each turn" }
  es: { param.energy.raise: "gana {amount} más de energía cada turno" }
`;

it.each([
  ["repeat 2, call imp", "Call 2 Imps.", "Llama 2 Diablillos."],
  ["repeat 2, raise up imp", "Raise one Imp twice.", "Alza un Diablillo dos veces."],
  [
    "if any hand, call imp, call sample",
    "If there is a card in your hand, call Imp and Sample.",
    "Si hay una carta en tu mano, llama Diablillo y Sample.",
  ],
  ["choose 1 of hand as pick; discard pick", "Discard a card from your hand.", "Descarta una carta de tu mano."],
  [
    "choose 1 of board as pick; discard pick",
    "Discard a creature in your board.",
    "Descarta una criatura de tu tablero.",
  ],
  ["always, raise energy by 1", "Gain 1 more energy each turn.", "Gana 1 más de energía cada turno."],
])("%s, in short", (effect, ...texts) => {
  const rules = arenaWith(effect, SHORT_WAYS);
  expect(["en", "es"].map((language) => createWording(rules, language).plainCard("sample"))).toEqual(texts);
});

it("gives a keyword's 1 only where some card has more of it", () => {
  const rules = arenaWith("thorns 1");
  const spiny = {
    ...rules,
    definitions: rules.definitions.map((each) => (each.id === "imp" ? { ...each, stats: { thorns: 2 } } : each)),
  };
  expect([rules, spiny].map((each) => createWording(each, "en").plainCard("sample"))).toEqual(["Thorns.", "Thorns 1."]);
});
