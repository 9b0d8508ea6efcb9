// A finished region pays for each of its species once, whatever the region is called and however the last of them came.

import { bundledCore } from '../../content/bundled.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import { caughtNumbers } from '../../engine/collection/pokedex.ts';
import type { OneTimePrize } from '../../engine/limits/prizes.ts';
import { type FinishedRegion, isComplete, regionGates } from '../../engine/regions.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { wallets } from '../../store/records/coins.ts';
import { earnCoins } from '../coins/coins.ts';
import { readDex } from '../collection/dex.ts';
import { takePrizes } from '../limits/prizes.ts';
import type { Turn } from '../turn.ts';
import { editSearchLog } from './search-log.ts';

/** What a species paid while saves had only the regions' names. */
const COINS_PER_SPECIES_THEN = 5;

/**
 * The species that were paid for, in a save that has only the regions' names. What an owner's file listed is not known,
 * but the wallet says how many species it paid for, and they are taken to be the first that the trainer met.
 */
async function speciesPaidUnder(turn: Turn, regionNames: readonly string[], dex: DexEntry[]): Promise<number[]> {
  const bundledRegions = bundledCore().catalog.regions.filter(({ name }) => regionNames.includes(name));
  const bundled = bundledRegions.flatMap(({ species }) => species);
  if (bundledRegions.length === regionNames.length) return bundled.map(({ number }) => number);

  const wallet = await turn.tx.get(wallets, turn.trainer.id);
  const paidFor = (wallet?.earned.region ?? 0) / COINS_PER_SPECIES_THEN;
  const inOrderMet = dex.filter((entry) => entry.caught).sort((a, b) => a.order - b.order);
  const fromFile = inOrderMet.slice(0, Math.max(0, paidFor - bundled.length));
  return [...bundled, ...fromFile].map(({ number }) => number);
}

function diplomaPrize(number: number): OneTimePrize {
  return { id: `diploma:${number}` };
}

export async function diplomaPrizesEarned(turn: Turn): Promise<OneTimePrize[]> {
  const log = await turn.tx.get(searchLogs, turn.trainer.id);
  if (!log) return [];
  const numbers = log.paidSpecies ?? (await speciesPaidUnder(turn, log.finishedRegions, await readDex(turn)));
  return numbers.map(diplomaPrize);
}

/**
 * Pays for the finished regions that have not paid yet. It reads the Pokédex only if that has grown since it last did,
 * or with `recheck`, which also finds a region that a change of packs has finished.
 */
export async function payFinishedRegions(turn: Turn, { recheck = false } = {}): Promise<FinishedRegion[]> {
  const { speciesCaught } = turn.trainer;
  const withinReach = regionGates(turn.game.content, speciesCaught).filter(
    ({ open, region }) => open && region.species.length <= speciesCaught,
  );
  if (withinReach.length === 0) return [];
  const log = await editSearchLog(turn);
  if (!recheck && log.speciesChecked === speciesCaught) return [];
  log.speciesChecked = speciesCaught;

  const dex = await readDex(turn);
  const caught = caughtNumbers(dex);
  const complete = withinReach.filter(({ region }) => isComplete(region, caught));
  if (complete.length === 0) return [];

  const paidSpecies = new Set(log.paidSpecies ?? (await speciesPaidUnder(turn, log.finishedRegions, dex)));
  const finished: FinishedRegion[] = [];
  for (const { region } of complete) {
    if (!log.finishedRegions.includes(region.name)) log.finishedRegions.push(region.name);
    const unpaid = region.species.map(({ number }) => number).filter((number) => !paidSpecies.has(number));
    if (unpaid.length === 0) continue;
    for (const number of unpaid) paidSpecies.add(number);
    const owed = await takePrizes(turn, unpaid.map(diplomaPrize));
    const { paid } = await earnCoins(turn, 'region', owed.length * turn.game.content.rules.rewards.diplomaPerSpecies);
    finished.push({ region: region.name, coins: paid });
  }
  log.paidSpecies = [...paidSpecies];
  return finished;
}
