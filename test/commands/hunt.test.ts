import { expect, test } from 'vitest';
import { readBox, removeFromBox } from '../../src/game/collection/box.ts';
import { editEntry } from '../../src/game/collection/dex.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { editBag } from '../../src/game/shop/bag.ts';
import { AREAS } from '../../src/setup.ts';
import { missOne, setTrackingPoints, stageWild } from '../support/encounters.ts';
import { catchOne, deleteAccount, pickOption, rightGuess, wrongGuess } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { withBox } from '../support/table.ts';

const PIDGEY = { number: 16 };

async function hunting(hunted) {
  const { table, ash } = await withBox(PIDGEY, { number: 19 });
  if (hunted) await table.as(ash, async (turn) => Object.assign(await editEntry(turn, PIDGEY), { hunted }));
  const entry = (await ash.command('pokedex', { species: 'Pidgey' })).message;
  const { message } = await ash.press(entry, 'Track');
  async function meet(wanted, guess = rightGuess, encounter = {}) {
    const wild = await stageWild(table, ash, wanted, encounter);
    return text((await ash.press(wild, guess(wild))).message);
  }
  return { table, ash, message, meet };
}

test('a hunt outlasts its catches, each of which raises the odds, and no miss lowers them', async () => {
  const { table, ash, message, meet } = await hunting();
  expect(text(message)).toMatch(/Hunting a shiny Pidgey[\s\S]*1 in 256/);
  await setTrackingPoints(table, ash, 45);
  const brought = await catchOne(ash);
  expect(brought.number).toBe(16);
  expect(text(brought.message)).toMatch(/0\/45\n.*1 in 246/);
  expect(await meet(PIDGEY)).toContain('1 in 237');
  expect(await meet({ number: 19 })).toContain('1 in 237');
  expect(await meet(PIDGEY, wrongGuess, { tracked: true })).toContain('1 in 237');
  expect(text((await missOne(ash)).message)).toContain('1 in 237');
});

test('a hunt waits through a change of species, is listed meanwhile, and counts only its own catches', async () => {
  const { ash, meet } = await hunting(20);
  expect(text((await ash.command('track', { species: 'Rattata' })).message)).toContain('1 in 256');
  await meet(PIDGEY);
  const list = (await ash.command('pokedex', { order: 'shiny' })).message;
  expect(text(list)).toContain('Pidgey · 1 in 117');
  const entry = (await pickOption(ash, list, /Pidgey/)).message;
  expect(text((await ash.press(entry, 'Track')).message)).toMatch(/1 in 117[\s\S]*20 catches so far/);
});

test('the shiny ends the hunt and uses its count up, but not by escaping', async () => {
  const { table, ash, meet } = await hunting(20);
  expect(await meet({ number: 19, shiny: true })).toContain('1 in 117');
  expect(await meet({ ...PIDGEY, shiny: true }, wrongGuess, { tracked: true })).toContain('1 in 117');
  expect(await meet({ ...PIDGEY, shiny: true }, rightGuess, { cameBack: true })).toContain('hunt is over');
  const { searches, pokedex } = await table.save(ash);
  expect(searches.tracking.quarry).toBeNull();
  expect(pokedex.find(({ number }) => number === 16)).toMatchObject({ shiny: true });
  expect(text((await ash.command('track', { species: 'Pidgey' })).message)).toContain('1 in 256');
});

test('odds that a streak and a charm make certain are shown so, and are what the search rolls', async () => {
  const { table, ash } = await hunting(96);
  await table.as(ash, async (turn) => {
    turn.trainer.streak = 10;
    (await editBag(turn)).searchesLeft.charm = 5;
  });
  await setTrackingPoints(table, ash, 45);
  expect(text((await ash.command('track')).message)).toMatch(/\*\*1 in 6\*\* or better\n.*\*\*1 in 1\*\*/);
  expect(text((await ash.command('search')).message)).toContain('shiny Pidgey appeared');
});

test('the view of shinies has those of an older save and an evolved one', async () => {
  const { table, ash } = await withBox({ number: 19 });
  const shinies = async () => text((await ash.command('pokedex', { order: 'shiny' })).message);
  expect(await shinies()).toContain('No shiny here yet');
  const [id] = await table.give(ash, { ...PIDGEY, shiny: true, candies: 50 });
  await table.as(ash, async (turn) => delete (await editEntry(turn, PIDGEY)).shiny);
  expect(await shinies()).toMatch(/✨ `#016` Pidgey/);
  await ash.press((await ash.command('pokemon', { pokemon: id })).message, 'Evolve');
  const { pokedex } = await table.save(ash);
  expect(pokedex.filter(({ shiny }) => shiny).map(({ number }) => number)).toEqual([16, 17]);
  expect(await shinies()).not.toContain('Rattata');
});

test('a restore after a deletion brings back hunts and shinies, also of species caught again since', async () => {
  const { table, ash, meet } = await hunting(20);
  await meet({ number: 19, shiny: true });
  await table.as(ash, async (turn) => removeFromBox(turn, await readBox(turn)));
  const backup = await rowsOf(table.databasePath);
  await deleteAccount(ash);
  await table.give(ash, PIDGEY, { number: 19 });
  const shinies = async () => text((await ash.command('pokedex', { order: 'shiny' })).message);
  expect(await shinies()).toContain('No shiny here yet');

  const present = await rowsOf(table.databasePath);
  await restoreTrainer(table.game, await planRestore(AREAS, ash.id, [backup], () => [present], table.world.now()));
  expect(await shinies()).toMatch(/Pidgey · 1 in 117\n✨ `#019` Rattata/);
});
