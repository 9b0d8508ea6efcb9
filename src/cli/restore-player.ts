// tallgrass restore-player.

import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Content } from '../content/content.ts';
import type { Pokemon } from '../engine/pokemon.ts';
import { catalogOf, type SpeciesRef } from '../engine/species.ts';
import { realWorld } from '../game/game.ts';
import { type CannotRestore, planRestore, type RestorePlan } from '../game/recovery/plan.ts';
import { restoreTrainer } from '../game/recovery/restore.ts';
import { rememberSpecies } from '../game/renumbering/adopt.ts';
import { createLog } from '../log.ts';
import { AREAS } from '../setup.ts';
import { SetupError } from '../setup-error.ts';
import { sqlitePathOf } from '../store/address.ts';
import { openSaved } from '../store/backup/export-file.ts';
import { openDatabase, scanDatabase } from '../store/open.ts';
import type { Amounts } from '../store/records/limits.ts';
import { MEANINGS_ID, speciesMeanings } from '../store/records/species.ts';
import { createStore } from '../store/store.ts';
import { loadCheckedContent } from './content.ts';
import { rulesOf } from './game.ts';
import { keepFirstLeague } from './packs-check.ts';
import { type Settings, secretsOf } from './settings.ts';
import { checkBackup } from './species-check.ts';

const POKEMON_NAMED = 5;
const HOW_TO_RUN = 'Run: tallgrass restore-player <Discord user id> <backup or export file>';

const figure = (number: number): string => number.toLocaleString('en');

/** The count, and the strongest few by name. */
function listOf(pokemon: readonly Pokemon[]): string {
  if (pokemon.length === 0) return '0';
  const strongest = pokemon.toSorted((a, b) => b.cp - a.cp).slice(0, POKEMON_NAMED);
  const names = strongest.map(({ name, cp, shiny }) => `${shiny ? 'shiny ' : ''}${name} CP ${figure(cp)}`);
  if (pokemon.length > POKEMON_NAMED) names.push('…');
  return `${figure(pokemon.length)} (${names.join(', ')})`;
}

/** What each kind of amount is called, in the order shown. */
const AMOUNT_WORDS = {
  coins: 'coins',
  candy: 'candies',
  item: 'items',
  searches: 'searches with an item',
  tracking: 'tracking points',
};

/** Gives '' for none. */
function amountsText(amounts: Amounts): string {
  const parts: string[] = [];
  for (const [kind, word] of Object.entries(AMOUNT_WORDS)) {
    const entries = Object.entries(amounts).filter(([name]) => name.split(':')[0] === kind);
    const total = entries.reduce((sum, [, amount]) => sum + amount, 0);
    const each = entries.map(([name, amount]) => `${name.split(':')[1]} ${figure(amount)}`).join(', ');
    if (total > 0) parts.push(kind === 'item' ? `${word} (${each})` : `${figure(total)} ${word}`);
  }
  return parts.join(', ');
}

function previewOf({ backup, present, returning, regained, ...plan }: RestorePlan): string {
  const { coins: coinsNow = 0 } = present.amounts;
  const { coins: coinsRegained = 0, ...othersRegained } = regained;
  const withheld = amountsText(plan.withheld);
  const unreadable = present.unreadable.map(({ key }) => key);
  const lines = [
    `Restoring ${JSON.stringify(backup.trainer.name)} (${backup.trainer.id}) would change:`,
    `  Pokémon in the box: ${figure(present.box.length)} now, ${figure(present.box.length + returning.length)} afterwards`,
    `  Brought back: ${listOf(returning)}`,
    `  Coins: ${figure(coinsNow)} now, ${figure(coinsNow + coinsRegained)} afterwards`,
    `  Also brought back: ${amountsText(othersRegained) || 'nothing'}`,
    `  Leaderboards to rejoin: ${plan.boardsToRejoin.length}`,
    "  The Pokédex, badges, achievements and scores become the better of now and the backup's. No prize pays again.",
    unreadable.length > 0 && `  Unreadable now, and replaced or removed: ${unreadable.join(', ')}`,
    `The backup held ${figure(backup.pokemon.length)} Pokémon, and ${amountsText(backup.amounts) || 'nothing else'}.`,
    `  With another trainer now, and left there: ${listOf(plan.changedHands)}`,
    `  Gone, but perhaps transferred, passed on or taken back, so not brought back: ${listOf(plan.unaccounted)}`,
    withheld && `  Perhaps spent or passed on, so not brought back: ${withheld}. /host can give coins and items.`,
  ];
  return lines.filter(Boolean).join('\n');
}

function cannotRestore(problem: CannotRestore, trainerId: string, path: string): SetupError {
  if (problem.cannot === 'not-in-backup') {
    return new SetupError(`${path} has no trainer ${trainerId}.`, 'Check the id, or use another backup.');
  }
  return new SetupError(`In ${path}, ${problem.keys.join(', ')} cannot be read.`, 'Use an earlier backup.');
}

async function ask(question: string): Promise<string> {
  console.log(question);
  for await (const answer of createInterface({ input: process.stdin })) return answer.trim().toLowerCase();
  return '';
}

async function carryOut(
  settings: Settings,
  content: Content,
  plan: RestorePlan,
  returning: Pokemon[],
  seen: SpeciesRef[],
): Promise<boolean> {
  const log = createLog('error', secretsOf(settings));
  const database = await openDatabase(settings.databaseUrl, log);
  // With no species listed, every name stays as it was saved, whichever species file the bot runs with.
  const unlisted = { ...content, catalog: catalogOf([]) };
  const store = createStore(database);
  try {
    const meanings = await store.peek(speciesMeanings, MEANINGS_ID);
    const rules = rulesOf(settings, keepFirstLeague(unlisted, meanings?.packs?.leagues));
    const game = { ...realWorld, ...rules, store, log, hostIds: new Set<string>(), inviteLink: '' };
    await rememberSpecies(store, seen);
    return await restoreTrainer(game, plan, returning);
  } finally {
    await database.close();
  }
}

export async function restorePlayer(settings: Settings, trainerId?: string, file?: string): Promise<void> {
  if (!trainerId || !file) throw new SetupError('A trainer and a backup are both needed.', HOW_TO_RUN);
  if (!/^\d{17,20}$/.test(trainerId)) throw new SetupError('A Discord user id has 17 to 20 digits.', HOW_TO_RUN);
  const { content } = await loadCheckedContent(settings, 0);
  const path = resolve(file);
  const scanPresent = () => scanDatabase(settings.databaseUrl);
  const plan = await planRestore(AREAS, trainerId, await openSaved(path), scanPresent, realWorld.now());
  if ('cannot' in plan) throw cannotRestore(plan, trainerId, path);
  const seen = await checkBackup(settings, trainerId, await openSaved(path));

  console.log(previewOf(plan));
  const stopFirst = sqlitePathOf(settings.databaseUrl) ? 'Stop the bot if it is running. ' : '';
  const orAll = plan.unaccounted.length > 0 ? ', or all to bring back the Pokémon that are gone as well' : '';
  const answer = await ask(`\n${stopFirst}Type yes to restore${orAll}:`);
  if (answer !== 'yes' && answer !== 'all') throw new SetupError('Nothing was changed.');

  const returning = answer === 'all' ? [...plan.returning, ...plan.unaccounted] : plan.returning;
  const restored = await carryOut(settings, content, plan, returning, seen);
  if (!restored)
    throw new SetupError('They have played since that was shown, so nothing was changed.', 'Run it again.');
  console.log('Restored.');
}
