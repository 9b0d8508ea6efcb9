// Keeps the summary of a box. A catch only adds to the end of a page, so it leaves the summary alone, and the next
// reader takes in the pages that have grown. Any other change has read the whole box, and makes the summary anew.
import { addToSummary, type BoxSummary, emptySummary, type Placed } from '../../engine/collection/box-summary.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { idOf } from '../../engine/species.ts';
import { boxSummaries } from '../../store/records/collection.ts';
import { digestOf } from '../hashes.ts';
import { perGame } from '../per-game.ts';
import type { Turn } from '../turn.ts';
import { type BoxPage, PAGE_SIZE, readPages, readStoredPages } from './box-pages.ts';

const regionsIn = perGame(({ catalog }) => ({
  digest: digestOf([...catalog.byId.values()].map((species) => [idOf(species), species.region])),
}));

/** `pages` has at least those that have grown since the summary was made. */
function saveWith(turn: Turn, summary: BoxSummary, pages: Iterable<[number, BoxPage]>): BoxSummary {
  const { game, tx, trainer } = turn;
  const arrivals: Placed[] = [];
  for (const [page, all] of pages) {
    const covered = summary.covers[page] ?? 0;
    all.forEach((pokemon, at) => {
      if (at >= covered) arrivals.push({ place: page * PAGE_SIZE + at, pokemon });
    });
  }
  addToSummary(summary, game.catalog, trainer.team, arrivals);
  summary.covers = [...trainer.box];
  tx.set(boxSummaries, trainer.id, summary);
  return summary;
}

/** `pages` is the whole box as it now is. */
export function summariseAnew(turn: Turn, pages: readonly BoxPage[]): BoxSummary {
  return saveWith(turn, emptySummary(regionsIn(turn.game).digest), pages.entries());
}

export function namedIn({ named }: BoxSummary): Pokemon[] {
  return named.map(({ pokemon }) => pokemon);
}

async function caughtUp(turn: Turn, summary: BoxSummary): Promise<BoxSummary> {
  const { box } = turn.trainer;
  const grown = [...box.keys()].filter((page) => box[page] !== summary.covers[page]);
  if (grown.length === 0) return summary;
  return saveWith(turn, summary, await readStoredPages(turn, grown));
}

/** It reads the whole box only if there is no summary yet, or packs or the chosen team have changed under it. */
export async function readBoxSummary(turn: Turn): Promise<BoxSummary> {
  const { game, tx, trainer } = turn;
  const { digest } = regionsIn(game);
  if (trainer.box.length === 0) return emptySummary(digest);
  const stored = await tx.get(boxSummaries, trainer.id);
  if (stored?.regions === digest) {
    const summary = await caughtUp(turn, stored);
    const namesTeam = trainer.team.every((id) => summary.named.some(({ pokemon }) => pokemon.id === id));
    if (namesTeam) return summary;
  }
  return summariseAnew(turn, await readPages(turn));
}
