/** A match was asked for with a param that the game lacks, or the wrong number of players. */
export class OptionError extends Error {
  override readonly name = "OptionError";
}

/** An action was refused. The match is as it was. */
export class ActionError extends Error {
  override readonly name = "ActionError";
}

/** A save is cut short, altered, or from a newer format. */
export class SaveError extends Error {
  override readonly name = "SaveError";
}

/** A match needs a built-in word list that its host has not provided yet. Nothing has changed. */
export class MissingWordList extends Error {
  override readonly name = "MissingWordList";
  readonly list: string;

  constructor(list: string) {
    super(`the word list "${list}" is not loaded`);
    this.list = list;
  }
}
