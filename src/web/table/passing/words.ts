import { defineWords } from "../../words/define.ts";

const en = {
  alwaysStop: "Always stop",
  alwaysStopAbout: "Wait for you even when you can only pass",
  skip: "Skip ahead",
  skipAbout: "Keep passing until another player casts or attacks, or you have a decision to make",
  mayRespond: (name: string): string => `${name} may respond`,
  respond: "See my hand",
};

const es: typeof en = {
  alwaysStop: "Parar siempre",
  alwaysStopAbout: "Te espera aunque solo puedas pasar",
  skip: "Adelantar",
  skipAbout: "Sigue pasando hasta que otro jugador lance algo o ataque, o tengas algo que decidir",
  mayRespond: (name) => `${name} puede responder`,
  respond: "Ver mi mano",
};

export const usePassingWords = defineWords(en, es);
