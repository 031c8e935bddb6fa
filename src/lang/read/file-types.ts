// What a game's folder may hold. The studio reads, writes and unpacks nothing else.
import { insideFolder } from "./paths.ts";

const TEXT = /\.(ya?ml|[ct]sv|txt|md|json|dek|cod)$/i;
const PICTURE = /\.(avif|gif|jpe?g|png|svg|webp)$/i;
const FONT_OR_SOUND = /\.(woff2?|[ot]tf|mp3|m4a|og[ag]|opus|wav|flac|webm)$/i;
/** Hidden files, Excel's lock files, and what tools leave in a folder or a zip. */
const NOT_THE_AUTHORS = /(^|\/)(\.|~\$|node_modules\/|__MACOSX\/)/;

export const isTextFile = (path: string): boolean => TEXT.test(path);
export const isPicture = (path: string): boolean => PICTURE.test(path);
export const isMedia = (path: string): boolean => PICTURE.test(path) || FONT_OR_SOUND.test(path);
export const isHidden = (path: string): boolean => NOT_THE_AUTHORS.test(path);

/** Whether a path, spelt as `Sources` spells it, names a file that a game can have. */
export function isGameFile(path: string): boolean {
  return (
    insideFolder(path) === path && !isHidden(path) && (isTextFile(path) || isMedia(path) || /\.xls[xm]$/i.test(path))
  );
}
