// Every key in local storage. Its number is the format of what it holds. A release that changes a format reads the
// old key, writes under the next number, and leaves the old key as it is, so no release writes over a later one's.
export const KEYS = {
  settings: "cardwright.settings.1",
  passing: "cardwright.passing.1",
  online: "cardwright.online.1",
  setup: (game: string): string => `cardwright.setup.1.${game}`,
  profile: (game: string): string => `cardwright.profile.1.${game}`,
  damagedProfile: (game: string): string => `cardwright.damaged-profile.1.${game}`,
  tips: (game: string): string => `cardwright.tips.1.${game}`,
  tab: (game: string): string => `cardwright.tab.1.${game}`,
  /** The start of each of the deck builder's keys. */
  decks: (game: string): string => `cardwright.decks.1/${encodeURIComponent(game)}/`,
  studioBeside: "cardwright.studio.beside.1",
  studioPlaytest: (project: string): string => `cardwright.studio.playtest.1.${project}`,
  studioFolder: (folder: string): string => `cardwright.folder.1.${folder}`,
} as const;
