// Tells what a trainer has lost since a backup from what they passed on, spent or had taken back. Only a deletion and
// damage lose anything, and whatever is not shown to be lost counts as not lost.

import { isDeepStrictEqual } from 'node:util';
import type { Measure } from '../../engine/goals/measures.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { achievementLogs } from '../../store/records/goals.ts';
import { giftLists } from '../../store/records/host.ts';
import type { Amounts, Holdings } from '../../store/records/limits.ts';
import { transferLogs } from '../../store/records/transfer.ts';
import type { Area } from '../game.ts';
import { fingerprintOf, minus } from './holdings.ts';
import { readable, type Save } from './save.ts';
import { idsIn } from './survey.ts';

export interface PassesPokemonOn extends Area {
  /** The feat that is counted whenever a Pokémon leaves its trainer through this area. */
  partingFeat?: Measure;
}

type Areas = readonly PassesPokemonOn[];

function isDamaged({ unreadable }: Save, kind: RecordKind<unknown>): boolean {
  return unreadable.some((record) => record.kind === kind);
}

/** What changes when a Pokémon is traded, sold or taken back. */
function partingsIn(areas: Areas, { records }: Save): unknown {
  const feats = readable(records, achievementLogs)[0]?.feats;
  const gifts = readable(records, giftLists).flat();
  const takenBack = gifts.filter((gift) => gift.pokemonId && gift.takenBack > 0);
  return [areas.map(({ partingFeat }) => partingFeat && feats?.[partingFeat]), takenBack];
}

function hasTransferredNone(backup: Save, present: Save): boolean {
  if (present.trainer) return present.trainer.transferred === backup.trainer?.transferred;
  if (isDamaged(present, transferLogs)) return false;
  const [logThen] = readable(backup.records, transferLogs);
  const [logNow] = readable(present.records, transferLogs);
  // A log that is empty again may have had transfers that lapsed.
  return isDeepStrictEqual(logThen, logNow) && logNow?.open.length !== 0;
}

function hasPartedWithNone(areas: Areas, backup: Save, present: Save): boolean {
  if (isDamaged(present, achievementLogs) || isDamaged(present, giftLists)) return false;
  return (
    isDeepStrictEqual(partingsIn(areas, backup), partingsIn(areas, present)) && hasTransferredNone(backup, present)
  );
}

/** Of the backup's Pokémon that nobody has now, those that were lost. `deleted` is what a deletion took. */
export function lostPokemon(
  areas: Areas,
  missing: Pokemon[],
  backup: Save,
  present: Save,
  deleted: Holdings | null,
): Pokemon[] {
  const damaged = present.unreadable.filter(({ kind }) => kind.pokemonIn);
  const lacksPages = present.trainer !== undefined && heldBy(present.trainer) > present.box.length;
  const hasDamage = damaged.length > 0 || lacksPages;
  if (hasDamage && !deleted && hasPartedWithNone(areas, backup, present)) return missing;

  const stillLegible = new Set(damaged.flatMap(({ text }) => idsIn(text)));
  const fingerprints = new Set(deleted?.pokemon);
  return missing.filter((one) => stillLegible.has(one.id) || fingerprints.has(fingerprintOf(one)));
}

/**
 * To spend or pass on anything changes at least two of a trainer's records. So if just one is damaged, and all the
 * others are as the backup has them, then so was that one.
 */
export function amountsLostToDamage(backup: Save, present: Save): Amounts {
  const then = new Map(backup.records.map(({ key, value }) => [key, value]));
  const now = new Map(present.records.map(({ key, value }) => [key, value]));
  const keys = new Set([...then.keys(), ...now.keys()]);
  const [changed, ...others] = [...keys].filter(
    (key) => !now.has(key) || !isDeepStrictEqual(then.get(key), now.get(key)),
  );
  if (changed === undefined || others.length > 0 || now.get(changed) !== undefined) return {};
  // The exception is incense from the bag, which leaves its other trace in a channel.
  const { 'item:incense': _, ...lost } = minus(backup.amounts, present.amounts);
  return lost;
}
