// Who is simulated. docs/balance.md describes them.
import { nextForLeague, nextForPokedex } from './collecting.ts';

/** `accuracy` is the share of right guesses, and `solves` that of battles and puzzles which are played well. */
export const keen = {
  accuracy: 0.7,
  solves: 0.7,
  searchesADay: 50,
  chooseQuarry: nextForPokedex,
  shops: true,
  expert: true,
};

/** Never uses any command but `/search`, and never its options. */
export const searcher = { accuracy: 0.7, searchesADay: 100 };

export const blind = { ...keen, accuracy: 1 / 3, solves: 0 };

/** Buys nothing, and so tracks evolved species too. */
export const thrifty = {
  ...keen,
  shops: false,
  chooseQuarry: ({ missing }) => nextForPokedex({ missing, reachable: new Set() }),
};

/** Tracks the strongest species, and spends on the team before anything else. */
export const hasty = { ...keen, chooseQuarry: nextForLeague, teamFirst: true };

/** Its candy alone fills the day's taper, so expert searches would pay it nothing more. */
export const script = { ...keen, accuracy: 1, solves: 1, searchesADay: 5000, expert: false };
