import type { Forfeit, RefusalCode } from "../../online/answers.types.ts";
import type { Emote } from "../../online/requests.ts";
import { useSettings } from "../settings/settings.tsx";
import type { Language } from "../words/languages.ts";

const emotes: Readonly<Record<Emote, string>> = {
  hello: "Hello!",
  thanks: "Thanks",
  wellPlayed: "Well played",
  wow: "Wow!",
  oops: "Oops",
  goodGame: "Good game",
};

/** Where one is missing, the server's own message says more. */
const refusals: Readonly<Partial<Record<RefusalCode, string>>> = {
  unavailable: "The server could not take that. Try again in a moment.",
  noSuchMatch: "There is no such match. Check the link.",
  full: "Every seat has been taken.",
  tooFast: "That was too fast. Wait a moment.",
  notYourTurn: "It is not your move.",
};

const en = {
  name: "Your name",
  needsName: "Give a name for the others to see.",
  friend: "Friend",
  clock: "Time for each turn",
  noClock: "No limit",
  invite: "Invite friends",
  quick: "Quick match",
  quickAbout: (seconds: number): string => `A quick match is against whoever comes, with ${seconds} seconds a turn.`,
  notKept: "This browser cannot save, so your seats will be lost when you leave this page.",
  matches: "Your online matches",
  versus: (names: string): string => `With ${names}`,
  nobodyYet: "Nobody has joined yet",
  statuses: { waiting: "Waiting for players", kept: "Take your seat", yours: "Your move", theirs: "Their move" },

  lobby: "Waiting for players",
  searching: "Looking for players…",
  link: "Invite link",
  copy: "Copy",
  linkAbout: "Anyone with this link can take an open seat, or watch. You can close this page and come back.",
  openSeat: "Open seat",
  keptFor: (name: string): string => `Kept for ${name}`,
  keptSeat: "Kept for the host",
  you: (name: string): string => `${name} (you)`,
  away: "Away",
  addBot: "Add a bot",
  sit: "Take a seat",
  chooseDeck: "Choose your deck",
  watchOnly: "The seats are spoken for. Stay to watch.",
  leave: "Give up your seat",
  each: (time: string): string => `${time} a turn`,

  connecting: "Connecting…",
  reconnecting: "Connection lost. Reconnecting…",
  cannotJoin: "This match cannot be opened",
  watching: "You are watching",
  spectators: (count: number): string => `${count} watching`,
  isAway: (name: string): string => `${name} is away`,
  timeLeft: "Time left",
  outOfTime: "Out of time",
  emote: "Say something",
  emotes,
  hideEmotes: "Hide others’ emotes",
  showEmotes: "Show others’ emotes",
  concede: "Concede",
  concedeSure: "Concede this match? It counts as a loss.",
  keepPlaying: "Keep playing",
  copyWatchLink: "Copy a link for spectators",
  forfeits: {
    conceded: (name: string): string => `${name} conceded`,
    timedOut: (name: string): string => `${name} ran out of time`,
  } satisfies Record<Forfeit, unknown>,
  rematch: "Rematch",
  acceptRematch: "Accept the rematch",
  watchRematch: "Watch the rematch",
  refusals,
};

type OnlineWords = typeof en;

const es: OnlineWords = {
  name: "Tu nombre",
  needsName: "Escribe un nombre para que lo vean los demás.",
  friend: "Amigo",
  clock: "Tiempo por turno",
  noClock: "Sin límite",
  invite: "Invitar a amigos",
  quick: "Partida rápida",
  quickAbout: (seconds) => `Una partida rápida es contra quien llegue, con ${seconds} segundos por turno.`,
  notKept: "Este navegador no puede guardar, así que perderás tus asientos al salir de esta página.",
  matches: "Tus partidas en línea",
  versus: (names) => `Con ${names}`,
  nobodyYet: "Aún no se ha unido nadie",
  statuses: { waiting: "Esperando jugadores", kept: "Toma asiento", yours: "Te toca", theirs: "No te toca" },

  lobby: "Esperando jugadores",
  searching: "Buscando jugadores…",
  link: "Enlace de invitación",
  copy: "Copiar",
  linkAbout: "Quien tenga este enlace puede ocupar un asiento libre o mirar. Puedes cerrar esta página y volver.",
  openSeat: "Asiento libre",
  keptFor: (name) => `Reservado para ${name}`,
  keptSeat: "Reservado para quien invita",
  you: (name) => `${name} (tú)`,
  away: "Ausente",
  addBot: "Añadir un bot",
  sit: "Tomar asiento",
  chooseDeck: "Elegir tu mazo",
  watchOnly: "No quedan asientos libres. Quédate para mirar.",
  leave: "Dejar tu asiento",
  each: (time) => `${time} por turno`,

  connecting: "Conectando…",
  reconnecting: "Se perdió la conexión. Reconectando…",
  cannotJoin: "No se puede abrir esta partida",
  watching: "Estás mirando",
  spectators: (count) => `${count} mirando`,
  isAway: (name) => `${name} está ausente`,
  timeLeft: "Tiempo restante",
  outOfTime: "Sin tiempo",
  emote: "Decir algo",
  emotes: {
    hello: "¡Hola!",
    thanks: "Gracias",
    wellPlayed: "Bien jugado",
    wow: "¡Vaya!",
    oops: "¡Uy!",
    goodGame: "Buena partida",
  },
  hideEmotes: "Ocultar los mensajes de los demás",
  showEmotes: "Mostrar los mensajes de los demás",
  concede: "Rendirse",
  concedeSure: "¿Te rindes? Cuenta como derrota.",
  keepPlaying: "Seguir jugando",
  copyWatchLink: "Copiar un enlace para espectadores",
  forfeits: { conceded: (name) => `${name} se rindió`, timedOut: (name) => `${name} se quedó sin tiempo` },
  rematch: "Revancha",
  acceptRematch: "Aceptar la revancha",
  watchRematch: "Ver la revancha",
  refusals: {
    unavailable: "El servidor no pudo aceptarlo. Inténtalo de nuevo en un momento.",
    noSuchMatch: "Esa partida no existe. Comprueba el enlace.",
    full: "Ya no quedan asientos.",
    tooFast: "Demasiado rápido. Espera un momento.",
    notYourTurn: "No te toca.",
  },
};

const ONLINE_WORDS: Readonly<Record<Language, OnlineWords>> = { en, es };

export function useOnlineWords(): OnlineWords {
  return ONLINE_WORDS[useSettings().language];
}
