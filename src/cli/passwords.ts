// A message often quotes the argument that was wrong, and a URL among the arguments may hold a password.

/** Up to the last "@", since a password may hold one. */
const PASSWORD = /:\/\/[^:/]*(:.+@)/s;

/** The text with stars for each password in the arguments, as it was typed or as JSON would write it. */
export function withoutPasswords(text: string): string {
  return process.argv
    .flatMap((arg) => PASSWORD.exec(arg)?.[1] ?? [])
    .flatMap((typed) => [typed, JSON.stringify(typed).slice(1, -1)])
    .reduce((masked, password) => masked.replaceAll(password, ":***@"), text);
}
