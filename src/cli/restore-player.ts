// tallgrass restore-player.
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Pokemon } from '../engine/collection/pokemon.ts';
import { catalogOf } from '../engine/species.ts';
import { realWorld } from '../game/game.ts';
import { type CannotRestore, planRestore, type RestorePlan } from '../game/recovery/plan.ts';
import { restoreTrainer } from '../game/recovery/restore.ts';
import { createLog } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import { sqlitePathOf } from '../store/address.ts';
import { openSaved } from '../store/backup/export-file.ts';
import { openDatabase, scanDatabase } from '../store/open.ts';
import { createStore } from '../store/store.ts';
import { rulesOf } from './game.ts';
import { type Settings, secretsOf } from './settings.ts';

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

function previewOf(plan: RestorePlan): string {
  const { backup, present } = plan;
  const unreadable = present.records.filter(({ value }) => value === undefined).map(({ key }) => key);
  const lines = [
    `Restoring ${JSON.stringify(backup.trainer.name)} (${backup.trainer.id}) would change:`,
    `  Pokémon in the box: ${figure(present.box.length)} now, ${figure(plan.box.length)} afterwards`,
    `  Brought back: ${listOf(plan.returning)}`,
    `  Obtained since the backup, and kept: ${listOf(plan.newer)}`,
    `  With another trainer now, and left there: ${listOf(plan.changedHands)}`,
    `  Coins: ${figure(present.coins)} now, ${figure(plan.coins)} afterwards`,
    `  Catches: ${figure(present.trainer?.catches ?? 0)} now, ${figure(backup.trainer.catches)} afterwards`,
    `  Leaderboards to rejoin: ${plan.boardsToRejoin.length}`,
    '  The Pokédex, candy, items, badges, achievements and each older Pokémon go back to how they were in the backup.',
    '  Their transfers can no longer be undone.',
  ];
  if (unreadable.length > 0) lines.push(`  Unreadable now, and replaced or removed: ${unreadable.join(', ')}`);
  return lines.join('\n');
}

function cannotRestore(problem: CannotRestore, trainerId: string, path: string): SetupError {
  if (problem.cannot === 'not-in-backup') {
    return new SetupError(`${path} has no trainer ${trainerId}.`, 'Check the id, or use another backup.');
  }
  return new SetupError(`In ${path}, ${problem.keys.join(', ')} cannot be read.`, 'Use an earlier backup.');
}

async function isConfirmed(question: string): Promise<boolean> {
  console.log(question);
  for await (const answer of createInterface({ input: process.stdin })) return answer.trim().toLowerCase() === 'yes';
  return false;
}

async function carryOut(settings: Settings, plan: RestorePlan): Promise<boolean> {
  const log = createLog('error', secretsOf(settings));
  const database = await openDatabase(settings.databaseUrl, log);
  // With no species listed, every name stays as it was saved, whichever species file the bot runs with.
  const game = { ...realWorld, ...rulesOf(settings), store: createStore(database), catalog: catalogOf([]), log };
  try {
    return await restoreTrainer({ ...game, hostIds: new Set(), inviteLink: '' }, plan);
  } finally {
    await database.close();
  }
}

export async function restorePlayer(settings: Settings, trainerId?: string, file?: string): Promise<void> {
  if (!trainerId || !file) throw new SetupError('A trainer and a backup are both needed.', HOW_TO_RUN);
  if (!/^\d{17,20}$/.test(trainerId)) throw new SetupError('A Discord user id has 17 to 20 digits.', HOW_TO_RUN);
  const path = resolve(file);
  const plan = await planRestore(trainerId, await openSaved(path), () => scanDatabase(settings.databaseUrl));
  if ('cannot' in plan) throw cannotRestore(plan, trainerId, path);

  console.log(previewOf(plan));
  const stopFirst = sqlitePathOf(settings.databaseUrl) ? 'Stop the bot if it is running. ' : '';
  const confirmed = await isConfirmed(`\n${stopFirst}Type yes to restore:`);
  if (!confirmed) throw new SetupError('Nothing was changed.');

  const restored = await carryOut(settings, plan);
  if (!restored)
    throw new SetupError('They have played since that was shown, so nothing was changed.', 'Run it again.');
  console.log('Restored.');
}
