import { expect, test } from 'vitest';
import { coinsOf } from '../../src/game/coins/coins.ts';
import { editEntry } from '../../src/game/collection/dex.ts';
import { useAllowance } from '../../src/game/limits/allowances.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { AREAS } from '../../src/setup.ts';
import { catalog } from '../support/content.ts';
import { setTrackingPoints, stageWild } from '../support/encounters.ts';
import { learn } from '../support/expert.ts';
import { catchOne, deleteAccount, guesses, numberOn, rightGuess } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

const kanto = catalog.regions[0].species;
const HIDDEN = { expert: true, trackingBoost: 1.5 };

async function knowing(species, options) {
  const table = await openTable();
  const ash = table.player();
  await table.as(ash, (turn) => learn(turn, species, options));
  return { table, ash };
}

const numbered = (message, number) => guesses(message).find((guess) => numberOn(guess) === number);
const change = (table, player, fields) => table.as(player, async ({ trainer }) => void Object.assign(trainer, fields));

async function answerSilhouette(table, player, number) {
  const message = await stageWild(table, player, { number }, HIDDEN);
  return (await player.press(message, numbered(message, number))).message;
}

test('they are on from expert:true to expert:false, which names the one that is waiting', async () => {
  const { ash } = await knowing(catalog.withForms);
  const first = (await ash.command('search', { expert: true })).message;
  expect(text(first)).toMatch(/Expert searches are on[\s\S]*Who is this\?/);
  const result = await ash.press(first, guesses(first)[0]);
  expect(text((await ash.press(result.message, 'Search again')).message)).toContain('Who is this?');

  const named = (await ash.command('search', { expert: false })).message;
  expect(text(named)).toMatch(/Expert searches are off[\s\S]*appeared/);
  const again = (await ash.command('search', { expert: true })).message;
  expect(text(again)).toContain('appeared');
  expect(text((await ash.press(again, rightGuess(again))).message)).not.toContain('Mastered');
});

test('two silhouettes differ only in their picture, also under another region and in the export', async () => {
  const { table, ash } = await knowing(catalog.all);
  const choices = [4, 150, 250];
  const shown = [];
  for (const number of choices) {
    await stageWild(table, ash, { number, choices }, { ...HIDDEN, id: 'same' });
    const { message } = await ash.command('search', { region: 'Kanto' });
    const { content, embeds, files } = message;
    shown.push({
      content,
      embeds: embeds.map(({ image: _, ...embed }) => embed),
      buttons: buttons(message),
      files: files.map(({ data: _, id: _id, ...file }) => file),
      exported: (await table.save(ash)).encounter,
    });
  }
  expect(shown[0].files).toHaveLength(1);
  expect(shown[1]).toEqual(shown[0]);
  expect(shown[2]).toEqual(shown[0]);
});

test('the entries of all three numbers wait for the answer', async () => {
  const { table, ash } = await knowing(kanto);
  await stageWild(table, ash, { number: 25, choices: [1, 25, 7] }, HIDDEN);
  const entryOf = async (species) => text((await ash.command('pokedex', { species })).message);
  for (const species of ['Pikachu', 'Bulbasaur', '7']) expect(await entryOf(species)).toContain('waiting');
  expect(await entryOf('Eevee')).toContain('To master it');
});

test('Clue names it for an ordinary catch, and a second press takes no second clue', async () => {
  const { table, ash } = await knowing(kanto);
  await ash.command('track', { species: 'Mewtwo' });
  const hidden = await stageWild(table, ash, { number: 25 }, HIDDEN);
  const copy = (await ash.command('search')).message;
  await ash.press(hidden, 'Clue');
  const { message } = await ash.press(copy, 'Clue');
  expect(text(message)).toContain('Pikachu appeared');
  expect(buttons(message).filter(({ disabled }) => disabled)).toEqual([]);
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain('(+3)');
  const { trainer, pokedex, wallet } = await table.save(ash);
  expect(trainer.streak).toBe(1);
  expect(pokedex.some(({ mastered }) => mastered)).toBe(false);
  expect(wallet?.earned.expert).toBeUndefined();
});

test('a right answer masters once, pays within the taper, and moves the meter by five', async () => {
  const { table, ash } = await knowing(kanto.slice(0, 30));
  await setTrackingPoints(table, ash, 0);
  await ash.command('track', { species: 'Mewtwo' });
  const first = text(await answerSilhouette(table, ash, 25));
  expect(first).toMatch(/You caught Pikachu[\s\S]*\+3 Pikachu[\s\S]*Mastered!\*\* 🪙 \*\*\+1\*\*[\s\S]*\(\+5\)/);
  await change(table, ash, { streak: 4 });
  expect(text(await answerSilhouette(table, ash, 25))).toMatch(/\n🪙 \*\*\+2\*\*/);
  await table.as(ash, (turn) => useAllowance(turn, 'income', 1000));
  expect(text(await answerSilhouette(table, ash, 26))).toMatch(/Mastered.*No coins this time/);

  const missed = await stageWild(table, ash, { number: 1, choices: [1, 2, 3] }, HIDDEN);
  expect(text((await ash.press(missed, '#002')).message)).toContain('Bulbasaur escaped');
  expect(await table.as(ash, coinsOf)).toBe(3);
  const { pokedex } = await table.save(ash);
  expect(pokedex.filter(({ mastered }) => mastered).map(({ number }) => number)).toEqual([25, 26]);
  expect(text((await ash.command('leaderboard', { board: 'mastery' })).message)).toContain('with 2 mastered');
  const list = text(
    (await ash.command('pokedex', { order: 'seen' }).then(({ message }) => ash.press(message, /Next/))).message,
  );
  expect(list).toMatch(/✅ `#024`.*\n🌟 `#025`[\s\S]*🌟 2 mastered/);
});

test('the last species of a region gilds its diploma', async () => {
  const { table, ash } = await knowing(kanto.slice(1), { mastered: true });
  await table.as(ash, (turn) => learn(turn, [kanto[0]]));
  const diploma = async () => text((await ash.command('pokedex', { region: 'Kanto', order: 'missing' })).message);
  expect(await diploma()).toContain('The Kanto diploma');
  const result = await answerSilhouette(table, ash, 1);
  expect(text(result)).toContain('You have mastered all of Kanto');
  expect(text((await ash.press(result, 'Diploma')).message)).toContain('The gilded Kanto diploma');
});

test('a deletion erases mastery, and a restore joins it to what was mastered since', async () => {
  const { table, ash } = await knowing(kanto.slice(0, 3), { mastered: true });
  await change(table, ash, { expert: true });
  const backup = await rowsOf(table.databasePath);
  await deleteAccount(ash);
  await table.as(ash, (turn) => learn(turn, kanto.slice(0, 5)));
  await answerSilhouette(table, ash, 5);
  const board = async () => text((await ash.command('leaderboard', { board: 'mastery' })).message);
  expect(await board()).toContain('with 1 mastered');

  const present = await rowsOf(table.databasePath);
  await restoreTrainer(table.game, await planRestore(AREAS, ash.id, [backup], () => [present], table.world.now()));
  expect(await board()).toContain('with 4 mastered');
  const { trainer, pokedex } = await table.save(ash);
  expect(trainer.expert).toBe(true);
  expect(pokedex.filter(({ mastered }) => mastered).map(({ number }) => number)).toEqual([1, 2, 3, 5]);
});

test('they are offered once, at the tenth known species', async () => {
  const { table, ash } = await knowing(kanto.slice(0, 9));
  await table.as(ash, async (turn) => {
    (await editEntry(turn, kanto[24])).timesRight = 2;
  });
  async function catchPikachu() {
    const wild = await stageWild(table, ash, { number: 25 });
    return (await ash.press(wild, rightGuess(wild))).message;
  }
  expect(text(await catchPikachu())).not.toContain('expert');
  const offer = await catchPikachu();
  expect(text(offer)).toContain('Try expert searches?');
  expect(text(await catchPikachu())).not.toContain('expert');
  expect((await table.save(ash)).trainer.expert).toBe(false);
  expect(text((await ash.press(offer, 'Try expert searches')).message)).toContain('Expert searches are on');
  expect((await table.save(ash)).trainer.expert).toBe(true);
});

test('an older save that knows ten gets the offer with its next catch', async () => {
  const { ash } = await knowing(kanto.slice(0, 10));
  expect(button((await catchOne(ash)).message, 'Try expert searches')).toBeDefined();
});

test('a long streak is marked every time, and its prize is paid once, also for an older best', async () => {
  const { table, ash } = await knowing([]);
  async function reach(streak) {
    await change(table, ash, { streak: streak - 1 });
    return text((await catchOne(ash)).message);
  }
  async function claim() {
    const { message } = await ash.command('profile');
    const claimButton = button(message, /Claim/);
    if (claimButton) await ash.press(message, claimButton);
    return (await table.save(ash)).wallet?.earned.achievement ?? 0;
  }
  await change(table, ash, { bestStreak: 120 });
  expect(await reach(24)).not.toContain('milestone');
  expect(await claim()).toBe(100 + 100 + 150 + 250);
  for (const streak of [25, 50, 100, 250]) expect(await reach(streak)).toContain(`${streak} in a row, a milestone`);
  expect(await claim()).toBe(1100);

  await deleteAccount(ash);
  await reach(250);
  expect(await claim()).toBe(0);
});
