import { defineWords } from "../words/define.ts";

const en = {
  unlocks: "Unlocks",
  locked: "Locked",
  unlocked: "Unlocked",
  newBest: "New best",
  notCounted: "This match used a choice that you have not unlocked, so it does not count towards your progress.",
  export: "Export progress",
  import: "Import progress",
  reset: "Reset progress",
  confirmReset: "This forgets your records and locks everything again.",
  confirmImport: "This replaces your records and unlocks with those in the file.",
  forget: "Forget it all",
  replace: "Replace",
  wasReset: "Your progress was reset.",
  wasImported: "Your progress was imported.",
  faults: {
    damaged: "That file is not a profile, or is damaged. Nothing was changed.",
    newer: "That profile is from a newer version of the table. Nothing was changed.",
    otherGame: "That profile belongs to another game. Nothing was changed.",
  },
  unread: "Your stored progress could not be read. A copy is kept under Progress.",
  laterRelease:
    "Your stored progress is from a newer version of Cardwright. It is left as it is, and nothing is added to it.",
  downloadUnread: "Download the unreadable copy",
  notStored: "This browser cannot save your progress. You can export it from Progress.",
};

const es: typeof en = {
  unlocks: "Desbloqueos",
  locked: "Bloqueado",
  unlocked: "Desbloqueado",
  newBest: "Nuevo récord",
  notCounted: "Esta partida usó una opción que aún no has desbloqueado, así que no cuenta para tu progreso.",
  export: "Exportar progreso",
  import: "Importar progreso",
  reset: "Borrar progreso",
  confirmReset: "Se olvidarán tus marcas y todo volverá a bloquearse.",
  confirmImport: "Tus marcas y desbloqueos se sustituirán por los del archivo.",
  forget: "Olvidarlo todo",
  replace: "Sustituir",
  wasReset: "Se ha borrado tu progreso.",
  wasImported: "Se ha importado tu progreso.",
  faults: {
    damaged: "Ese archivo no es un perfil, o está dañado. No se ha cambiado nada.",
    newer: "Ese perfil es de una versión más reciente de la mesa. No se ha cambiado nada.",
    otherGame: "Ese perfil es de otro juego. No se ha cambiado nada.",
  },
  unread: "No se ha podido leer tu progreso guardado. Se conserva una copia en Progreso.",
  laterRelease:
    "Tu progreso guardado es de una versión más reciente de Cardwright. Se deja como está, sin añadirle nada.",
  downloadUnread: "Descargar la copia ilegible",
  notStored: "Este navegador no puede guardar tu progreso. Puedes exportarlo desde Progreso.",
};

export const useProfileWords = defineWords(en, es);
