import { isGameFile, isPicture } from "../../../lang/read/file-types.ts";
import { PICTURES_FOLDER, pictureName } from "../../../lang/read/pictures.ts";
import type { Project } from "../project/project.ts";

export const PICTURE_FILES = ".png,.jpg,.jpeg,.webp,.avif,.gif,.svg";

export const picturesIn = (paths: Iterable<string>): string[] =>
  [...paths]
    .filter((path) => isPicture(path) && path.startsWith(`${PICTURES_FOLDER}/`) && path.split("/").length === 2)
    .sort();

/** Whether it is what its name says, and whole. */
async function canBeShown(file: File): Promise<boolean> {
  const image = new Image();
  // Only SVG is not known by its bytes, and a dropped file may come with no type.
  image.src = URL.createObjectURL(/\.svg$/i.test(file.name) ? new Blob([file], { type: "image/svg+xml" }) : file);
  const shows = await new Promise<boolean>((resolve) => {
    [image.onload, image.onerror] = [() => resolve(true), () => resolve(false)];
  });
  URL.revokeObjectURL(image.src);
  return shows;
}

/**
 * As one step of undo. A picture takes the place of any other of the same name, unless the game's files name that one.
 * Returns the names of the files that are not pictures, or are damaged.
 */
export async function addPictures(project: Project, files: readonly File[]): Promise<string[]> {
  const pathOf = ({ name }: File): string => `${PICTURES_FOLDER}/${name.normalize("NFC")}`;
  const sound = new Set<File>();
  for (const file of files)
    if (isPicture(file.name) && isGameFile(pathOf(file)) && (await canBeShown(file))) sound.add(file);
  const fits = (file: File): boolean => sound.has(file);
  const added = await Promise.all(
    files.filter(fits).map(async (file) => [pathOf(file), new Uint8Array(await file.arrayBuffer())] as const),
  );
  const old = picturesIn(project.state.files.keys());
  // Many disks take two names that differ only in case for one file, so the old spelling is kept.
  const spelt = added.map(
    ([path, bytes]) => [old.find((each) => each.toLowerCase() === path.toLowerCase()) ?? path, bytes] as const,
  );
  const names = new Set(added.map(([path]) => pictureName(path)));
  const texts = Object.values(project.state.game?.sources.files ?? {});
  const replaced = old.filter((path) => names.has(pictureName(path)) && !texts.some((text) => text.includes(path)));
  project.change(Object.fromEntries([...replaced.map((path) => [path, undefined]), ...spelt]));
  return files.filter((file) => !fits(file) && !file.name.startsWith(".")).map(({ name }) => name);
}
