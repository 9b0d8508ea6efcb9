// Looking at another trainer. Nothing of theirs is changed, and nobody is stored for having been looked at.

import { caughtNumbers } from '../../../engine/collection/pokedex.ts';
import type { AchievementId } from '../../../engine/goals/achievements.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { RARITIES, type Species } from '../../../engine/species.ts';
import type { Trainer } from '../../../engine/trainer.ts';
import { readDex } from '../../../game/collection/dex.ts';
import { type Held, held } from '../../../game/collection/listing.ts';
import { readTeam } from '../../../game/collection/team.ts';
import type { Visit } from '../../../game/game.ts';
import { findRegion } from '../../../game/open-species.ts';
import { type Page, pageOf } from '../../../game/paging.ts';
import { play } from '../../../game/play.ts';
import { cannotPlayWith } from '../../../game/policy/gate.ts';
import { readTitle } from '../../../game/profile/achievements.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { trainers } from '../../../store/records/trainer.ts';
import { readShowcase } from './privacy.ts';

const SPECIES_PER_PAGE = 15;

/** Whose species are listed: those that only the other trainer has caught, or only the asker. */
export type Side = 'theirs' | 'mine';

export interface ComparisonQuery {
  trainerId: string;
  side: Side;
  region: string | null;
  page: number;
}

export interface OtherProfileView {
  own: Trainer;
  other: Trainer;
  title: AchievementId | null;
  team: Held[];
  /** How many species each has caught that the other has not. */
  only: Record<Side, number>;
}

export interface ComparisonView {
  query: ComparisonQuery;
  name: string;
  species: Page<Species>;
  only: Record<Side, number>;
}

function differences(pool: readonly Species[], mine: Set<number>, theirs: Set<number>): Record<Side, Species[]> {
  return {
    theirs: pool.filter(({ number }) => theirs.has(number) && !mine.has(number)),
    mine: pool.filter(({ number }) => mine.has(number) && !theirs.has(number)),
  };
}

/** Runs `read` on another trainer, unless they are hidden or may not play. Their damaged save is a refusal, never the asker's error. */
async function lookAt<T>(turn: Turn, trainerId: string, read: (other: Turn) => Promise<T>): Promise<T | Refusal> {
  async function look(): Promise<T | Refusal | undefined> {
    const trainer = await turn.tx.get(trainers, trainerId);
    if (!trainer) return undefined;
    const other = { ...turn, trainer };
    const { hidden } = await readShowcase(other);
    if (hidden) return undefined;
    return cannotPlayWith(turn, trainer) ?? read(other);
  }
  return (await unlessUnreadable(turn.game, look())) ?? { refused: 'not-on-show' };
}

export function openOtherProfile(visit: Visit, trainerId: string): Promise<OtherProfileView | Refusal> {
  return play(visit, async (turn): Promise<OtherProfileView | Refusal> => {
    const mine = caughtNumbers(await readDex(turn));
    return lookAt(turn, trainerId, async (other) => {
      const only = differences(turn.game.catalog.all, mine, caughtNumbers(await readDex(other)));
      const team = await readTeam(other);
      return {
        own: turn.trainer,
        other: other.trainer,
        title: await readTitle(other),
        team: team.map((pokemon) => held(other, pokemon)),
        only: { theirs: only.theirs.length, mine: only.mine.length },
      };
    });
  });
}

/** Never by number, which would give away the answers for species that the asker has yet to meet. */
function rarestFirst(a: Species, b: Species): number {
  return RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity) || a.name.localeCompare(b.name, 'en');
}

export function comparePokedexes(visit: Visit, query: ComparisonQuery): Promise<ComparisonView | Refusal> {
  return play(visit, async (turn): Promise<ComparisonView | Refusal> => {
    const { catalog } = turn.game;
    const region = query.region === null ? null : findRegion(turn.game.content, query.region);
    if (isRefused(region)) return region;
    const mine = caughtNumbers(await readDex(turn));
    return lookAt(turn, query.trainerId, async (other) => {
      const only = differences(region?.species ?? catalog.all, mine, caughtNumbers(await readDex(other)));
      return {
        query: { ...query, region: region?.name ?? null },
        name: other.trainer.name,
        species: pageOf(only[query.side].toSorted(rarestFirst), query.page, SPECIES_PER_PAGE),
        only: { theirs: only.theirs.length, mine: only.mine.length },
      };
    });
  });
}
