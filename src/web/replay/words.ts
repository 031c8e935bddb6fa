import { defineWords } from "../words/define.ts";

const en = {
  replay: "Replay",
  controls: "Replay controls",
  play: "Play",
  pause: "Pause",
  first: "To the start",
  back: "Step back",
  forward: "Step forward",
  last: "To the end",
  position: "Step",
  speed: "Speed",
  seat: "Whose view",
  leave: "Close the replay",
  cannotPlay: "This save cannot be replayed",
  start: (seed: string): string => `The start, with the seed ${seed}`,
  choice: "a choice",
  experiment: "Experiment",
  intervention: (subject: string | undefined): string =>
    `The balance lab changed the match here${subject === undefined ? "" : ` (${subject})`}`,
  keys: {
    toggle: "Play or pause",
    step: "One step back or forward",
    leap: "Ten steps back or forward",
    ends: "To the start or the end",
    speed: "Slower or faster",
    seat: "The next player's view",
  },
  keyNames: { home: "Home", end: "End", pageUp: "PgUp", pageDown: "PgDn" },
};

const es: typeof en = {
  replay: "Repetición",
  controls: "Controles de la repetición",
  play: "Reproducir",
  pause: "Pausar",
  first: "Ir al principio",
  back: "Paso anterior",
  forward: "Paso siguiente",
  last: "Ir al final",
  position: "Paso",
  speed: "Velocidad",
  seat: "Punto de vista",
  leave: "Cerrar la repetición",
  cannotPlay: "Esta partida no se puede reproducir",
  start: (seed: string): string => `El principio, con la semilla ${seed}`,
  choice: "una elección",
  experiment: "Experimento",
  intervention: (subject: string | undefined): string =>
    `El laboratorio de equilibrio cambió aquí la partida${subject === undefined ? "" : ` (${subject})`}`,
  keys: {
    toggle: "Reproducir o pausar",
    step: "Un paso atrás o adelante",
    leap: "Diez pasos atrás o adelante",
    ends: "Ir al principio o al final",
    speed: "Más lento o más rápido",
    seat: "La vista del siguiente jugador",
  },
  keyNames: { home: "Inicio", end: "Fin", pageUp: "RePág", pageDown: "AvPág" },
};

export type ReplayWords = typeof en;

export const useReplayWords = defineWords(en, es);
