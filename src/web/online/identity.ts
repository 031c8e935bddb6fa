// Who this browser is online: a token that holds its seats, and the name that it last gave.
import * as z from "zod/mini";
import { TOKEN } from "../../online/requests.ts";
import { readLocal, writeLocal } from "../keeping/local.ts";
import { Api, newToken } from "./api.ts";

const STORAGE_KEY = "cardwright.online.1";
const schema = z.object({ token: z.string().check(z.regex(TOKEN)), name: z.string() });

export const identity = readLocal(STORAGE_KEY, schema) ?? { token: newToken(), name: "" };
export const isKept = writeLocal(STORAGE_KEY, identity);
export const api = new Api(new URL(".", location.href).href, identity.token);

export function rememberName(name: string): void {
  identity.name = name;
  writeLocal(STORAGE_KEY, identity);
}
