// Meeting a wild Pokémon, and the parts of catching one that the trail and spawns share.

import { endOfWait } from '../../engine/calendar.ts';
import { countSearch } from '../../engine/catching/comebacks.ts';
import { isNoveltyDue, type Novelty, noveltyAmong } from '../../engine/catching/drought.ts';
import { scoreGuess } from '../../engine/catching/guess.ts';
import { huntOdds, isHunted } from '../../engine/catching/hunt.ts';
import { meetWild, pickSpecies } from '../../engine/catching/wild.ts';
import type { Encounter, Outcome, Wild } from '../../engine/encounter.ts';
import { trackingMultiplier } from '../../engine/odds.ts';
import type { CatchMethod } from '../../engine/pokemon.ts';
import { strongCp } from '../../engine/quests/ranks.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { regionOpenedAt } from '../../engine/regions.ts';
import { idOf, type Region, refOf, type Species, speciesInPlay, speciesOf } from '../../engine/species.ts';
import { addToBox, hasRoom } from '../collection/box.ts';
import { editEntry, readDex, readEntry } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { countFeat, noteLegendary } from '../goals/feats.ts';
import { findRegion, openSpecies } from '../open-species.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { type SearchView, viewEncounter } from './encounter-view.ts';
import { countIfNowKnown, hideIfKnown } from './expert.ts';
import { oddsForSearch } from './odds.ts';
import { countAgainstCap } from './search-cap.ts';
import { editSearchLog } from './search-log.ts';
import { dueQuarry } from './tracking.ts';

/** An open encounter is shown again. A region that was asked for applies from the next search. */
async function resume(turn: Turn, encounter: Encounter, region: Region | undefined): Promise<SearchView | Refusal> {
  if (!region) return viewEncounter(turn, encounter);
  const pool = openSpecies(turn, region);
  if (isRefused(pool)) return pool;
  encounter.region = region.name;
  // Of a silhouette, the note must not tell whether it lives there.
  const livesThere = !encounter.expert && speciesOf(turn.game.catalog, encounter.wild).region === region.name;
  if (livesThere) return viewEncounter(turn, encounter);
  return viewEncounter(turn, encounter, { kind: 'other-region', region: region.name });
}

/** When the trainer may search again, if that is still to come. */
function cooldownEnd({ game, trainer, now }: Turn): number | undefined {
  return endOfWait(trainer.lastSearchAt, game.searchCooldownMs, now);
}

type Meeting = Pick<Encounter, 'wild' | 'cameBack' | 'tracked' | 'novel' | 'trackingBoost' | 'expert'>;

async function dueNovelty(turn: Turn, pool: readonly Species[]): Promise<Novelty | undefined> {
  const { rules } = turn.game.content;
  if (!isNoveltyDue(turn.trainer, rules)) return undefined;
  return noveltyAmong(pool, await readDex(turn), turn.trainer, rules);
}

/**
 * A Pokémon that is due back comes first, and then a tracked one, whichever region is searched. After those comes one
 * that ends a drought.
 */
async function meetNext(turn: Turn, pool: readonly Species[]): Promise<Meeting> {
  const { game, trainer } = turn;
  const dice = game.newDice();
  const { comebacks, tracking } = await editSearchLog(turn);
  const comeback = countSearch(comebacks);
  const returning = comeback && speciesInPlay(game.catalog, idOf(comeback));
  const quarry = await dueQuarry(turn, tracking);
  const novelty = returning || quarry ? undefined : await dueNovelty(turn, pool);
  const odds = await oddsForSearch(turn, {
    pool: returning || quarry || novelty ? [] : pool,
    drawsShiny: !returning && !novelty?.shiny,
    fillsMeter: tracking.quarry !== null && !quarry,
  });
  const species =
    returning ?? quarry ?? pickSpecies(dice, game.content, novelty?.pool ?? pool, trainer.streak, trainer.missed, odds);
  const entry = await readEntry(turn, species.number);
  const hunt = isHunted(tracking.quarry, species) ? [huntOdds(game.content.rules, entry)] : [];
  const wild = meetWild(dice, game.content, species, trainer.streak, entry?.timesRight, [...odds, ...hunt]);
  const boost = trackingMultiplier(odds);
  const met = boost === 1 ? { wild } : { wild, trackingBoost: boost };
  if (returning) return { ...met, wild: { ...wild, cp: comeback.cp, shiny: comeback.shiny }, cameBack: true };
  if (quarry) return { ...met, tracked: true };
  if (novelty?.shiny) return { ...met, wild: { ...wild, shiny: true }, novel: 'shiny' };
  if (novelty) return { ...met, novel: 'species' };
  return hideIfKnown(turn, met, pool, odds);
}

/** `shownId` is the encounter whose result the pressed button was on. That result stays in view during a cooldown. */
export function search(visit: Visit, regionName: string | null, shownId?: string): Promise<SearchView | Refusal> {
  return play(visit, async (turn): Promise<SearchView | Refusal> => {
    const { game, trainer, now } = turn;
    const asked = regionName === null ? undefined : findRegion(turn.game.content, regionName);
    if (isRefused(asked)) return asked;
    const last = trainer.encounter;
    if (last && !last.outcome) return resume(turn, last, asked);

    const pool = openSpecies(turn, asked);
    if (isRefused(pool)) return pool;
    if (!hasRoom(turn)) return { refused: 'box-full' };
    const region = asked?.name ?? null;
    const until = cooldownEnd(turn);
    if (until !== undefined) {
      if (last && last.id === shownId) return viewEncounter(turn, last, { kind: 'cooldown', until });
      return { stage: 'cooldown', until, region };
    }

    const capped = await countAgainstCap(turn);
    if (capped) return capped;

    const met = await meetNext(turn, pool);
    trainer.lastSearchAt = now;
    trainer.encounter = { id: game.newId(), ...met, region, outcome: null };
    return viewEncounter(turn, trainer.encounter);
  });
}

/** The guess that every way of catching shares. `choice` is the place of the pressed number among the three. */
export async function settleGuess(
  turn: Turn,
  wild: Wild,
  choice: number,
  how: CatchMethod,
  clued = false,
): Promise<Outcome | Refusal> {
  const { game, trainer, now } = turn;
  const guessed = wild.choices[choice];
  if (guessed === undefined) return { refused: 'bad-choice' };
  if (!hasRoom(turn)) return { refused: 'box-full' };
  const entry = await editEntry(turn, wild);
  const sparesStreak = how === 'spawn' || how === 'raid';
  const isStrong = wild.cp >= strongCp(turn.game.catalog);
  const outcome = scoreGuess(trainer, entry, wild, { number: guessed, clued, sparesStreak, isStrong, at: now });
  if (guessed !== wild.number) return outcome;

  countIfNowKnown(turn, entry);
  const { cp, shiny } = wild;
  outcome.caughtId = game.newId();
  const origin = { how, at: now };
  await addToBox(turn, { id: outcome.caughtId, ...refOf(wild), cp, at: now, origin, ...(shiny && { shiny }) });
  if (shiny) await countFeat(turn, 'shinies');
  if (outcome.firstCatch && speciesOf(game.catalog, wild).rarity === 'legendary') await noteLegendary(turn);
  if (outcome.firstCatch) outcome.openedRegion = regionOpenedAt(game.content, trainer.speciesCaught);
  return outcome;
}
