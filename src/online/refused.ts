import type { Refusal, RefusalCode } from "./answers.types.ts";

/** A request was refused, and changed nothing. */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  toJSON(): Refusal {
    return { code: this.code, message: this.message };
  }
}
