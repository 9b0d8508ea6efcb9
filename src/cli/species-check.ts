// Saves go by number, so a number that somebody has seen is given to another species only if the owner confirms it.

import { createHash } from 'node:crypto';
import { changesBetween, type SpeciesChange } from '../content/species-changes.ts';
import { firstFew } from '../content/species-reader/summary.ts';
import { allKnownSpecies, type Catalog, type SpeciesRef } from '../engine/species.ts';
import type { Adoption } from '../game/renumbering/adopt.ts';
import { meaningsOf, surveySpecies } from '../game/renumbering/survey.ts';
import { AREAS } from '../setup.ts';
import { SetupError } from '../setup-error.ts';
import { nameOf } from '../store/address.ts';
import type { Batches } from '../store/database.ts';
import { scanDatabase } from '../store/open.ts';
import { MEANINGS_ID, speciesMeanings } from '../store/records/species.ts';
import type { Store } from '../store/store.ts';
import type { Settings } from './settings.ts';

const CODE_LENGTH = 8;

export class UnconfirmedChange extends SetupError {}

/** It differs for each database, each change and each time, so a setting that is left in place confirms nothing else. */
function codeFor({ databaseUrl }: Settings, occasion: string | number, changes: readonly SpeciesChange[]): string {
  const subject = JSON.stringify([nameOf(databaseUrl), occasion, changes]);
  return createHash('sha256').update(subject).digest('hex').slice(0, CODE_LENGTH);
}

function listOf(changes: readonly SpeciesChange[]): string {
  return firstFew(changes.map(({ number, from, to }) => `#${number} ${from} into ${to}`)).join(', ');
}

export function describeChanges(confirmed: readonly SpeciesChange[]): string {
  return `As CONFIRM_SPECIES_CHANGE allows, this start turns ${listOf(confirmed)}`;
}

/** Reads the whole store and writes nothing. `confirmed` are the changes to species that somebody has seen. */
export async function checkAllSaves(
  settings: Settings,
  catalog: Catalog,
): Promise<Adoption & { confirmed: SpeciesChange[] }> {
  const survey = await surveySpecies(AREAS, scanDatabase(settings.databaseUrl));
  const before = meaningsOf(survey);
  const changes = changesBetween(before.species, allKnownSpecies(catalog));
  const seen = new Set(survey.seen.map(({ number }) => number));
  const confirmed = changes.filter(({ number }) => seen.has(number));
  const code = codeFor(settings, before.changes, changes);
  if (confirmed.length > 0 && settings.confirmedSpeciesChange !== code) {
    throw new UnconfirmedChange(
      `Players in ${nameOf(settings.databaseUrl)} have seen species that this start would turn into others: ${listOf(confirmed)}.`,
      'Nothing was changed. To keep them, start with the species that you had: give the file back, mend the pack, or leave the new one out.',
      `To change them, set CONFIRM_SPECIES_CHANGE=${code} in .env or your panel's variables, and start again.`,
      "Players' Pokémon, candy and Pokédex entries then count as the new species, and their listings and open trades end.",
    );
  }
  return { before, changes, offers: survey.offers, confirmed };
}

/** An ordinary start reads one record. The saves are read only if there is no such record, or a number has changed. */
export async function checkStart(settings: Settings, catalog: Catalog, store: Store): ReturnType<typeof checkAllSaves> {
  const before = await store.peek(speciesMeanings, MEANINGS_ID);
  if (!before || changesBetween(before.species, allKnownSpecies(catalog)).length > 0)
    return checkAllSaves(settings, catalog);
  return { before, changes: [], offers: [], confirmed: [] };
}

/** Gives the species that the trainer had seen, as the backup meant them. */
export async function checkBackup(settings: Settings, trainerId: string, backup: Batches): Promise<SpeciesRef[]> {
  const survey = await surveySpecies(AREAS, backup, trainerId);
  const seen = new Set(survey.seen.map(({ number }) => number));
  const then = meaningsOf(survey).species.filter(({ number }) => seen.has(number));
  const now = meaningsOf(await surveySpecies(AREAS, scanDatabase(settings.databaseUrl)));
  // Without the record a number may have several names, and one that agrees is enough.
  const changes = changesBetween(now.species, then).map(({ number, from, to }) => ({ number, from: to, to: from }));
  const code = codeFor(settings, `${now.changes}:${trainerId}`, changes);
  if (changes.length > 0 && settings.confirmedSpeciesChange !== code) {
    throw new SetupError(
      `That backup was made with other species. Restoring it would turn ${listOf(changes)}.`,
      `Nothing was changed. Use a later backup, or set CONFIRM_SPECIES_CHANGE=${code} and run this again.`,
    );
  }
  return then;
}
