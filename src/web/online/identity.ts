// Who this browser is online: a token that holds its seats, and the name that it last gave.
import * as z from "zod/mini";
import { TOKEN } from "../../online/requests.ts";
import { KEYS } from "../keeping/keys.ts";
import { amendLocal, readLocal, writeLocal } from "../keeping/local.ts";
import { Api, newToken } from "./api.ts";

const schema = z.object({ token: z.string().check(z.regex(TOKEN)), name: z.string() });

const stored = readLocal(KEYS.online, schema);

export const identity = stored ?? { token: newToken(), name: "" };
export const isKept = stored !== undefined || writeLocal(KEYS.online, identity);
export const api = new Api(new URL(".", location.href).href, identity.token);

export function rememberName(name: string): void {
  identity.name = name;
  amendLocal(KEYS.online, identity);
}
