import { type GameError, refusalAt, startOf } from "../lang/problems.ts";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EEXIST: "a file of that name is in the way",
  EISDIR: "it is a folder, not a file",
  ELOOP: "its links run in a circle",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of its path is a file, not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Why the system refused, in a user's words. */
export function describeCause(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

/** A problem with a file as a whole, placed at its start. */
export function fileError(file: string, message: string): GameError {
  return refusalAt(startOf(file), message);
}
