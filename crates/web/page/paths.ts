// The folders of the store. `src/files.rs` has these too.

/** The files that the user has opened. */
export const GAMES = "games/";
/** The game that the page was made with. */
export const OWN_GAME = "page/";
/** Screenshots, recordings and replays. */
export const CAPTURES = "captures/";

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
