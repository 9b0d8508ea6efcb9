import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { openTrainerCard } from '../../src/game/profile/trainer-card.ts';
import { trainerCardScreen } from '../../src/screens/profile/trainer-card.ts';
import { readerOf } from '../../src/screens/reader.ts';
import { giveEverything, openCard } from '../support/cards.ts';
import { hostOf } from '../support/host.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

async function pictureOf({ game }, { id, name }) {
  const view = await openTrainerCard(visitBy(game, { id, name }));
  return trainerCardScreen(view, readerOf(id, game.content.words.languageFor('en'), game)).picture.of;
}

test('a card is looked at as the server chooses, and posted for all to see, with a button to one’s own', async () => {
  const table = await openTable();
  const [ash, misty] = [table.player({ name: 'Ash', manager: true }), table.player({ name: 'Misty' })];
  await table.give(ash, { number: 25, nickname: 'Sparky', shiny: true }, { number: 1, cp: 100 });
  await ash.choose((await ash.command('settings')).message, ['private'], /Who sees/);
  const card = await openCard(ash);
  const posted = await ash.press(card, 'Post');
  expect([isPrivate(card), isPrivate(posted.message), posted.updated]).toEqual([true, false, false]);
  expect(text(posted.message)).toMatch(/Ash[\s\S]*2 species · ✨ 1 shiny\n-# Team: Sparky and Bulbasaur/);

  const own = await misty.press(posted.message, 'Show my card');
  expect([own.updated, isPrivate(own.message)]).toEqual([false, true]);
  expect(text(own.message)).toMatch(/Misty[\s\S]*0 species/);
  expect([button(own.message, 'Post'), button(own.message, 'Search')]).toEqual([undefined, expect.anything()]);
});

test('one button posts once, and a trainer five times a day, even after starting afresh', async () => {
  const table = await openTable();
  const ash = table.player();
  await table.give(ash, { number: 1 });
  const card = await openCard(ash);
  const taps = await Promise.all([ash.press(card, 'Post'), ash.press(card, 'Post')]);
  expect(taps.map(({ message }) => isPrivate(message)).sort()).toEqual([false, true]);
  const post = async () => (await ash.press(await openCard(ash), 'Post')).message;
  for (let more = 0; more < 4; more++) expect(isPrivate(await post())).toBe(false);
  expect(text(await post())).toContain('limited to 5 a day');

  await ash.press((await ash.command('account delete')).message, /^Delete/);
  await table.give(ash, { number: 1 });
  expect(text(await post())).toContain('limited to 5 a day');
  table.world.pass(DAY);
  expect(isPrivate(await post())).toBe(false);
});

test('a filtered or hidden nickname stays off a posted card, and a banned trainer posts nothing', async () => {
  const table = await openTable();
  const [ash, manager] = [table.player(), table.player({ manager: true })];
  await table.give(ash, { number: 25, nickname: 'Rude' }, { number: 1, cp: 100, nickname: 'Bulby' });
  const post = async () => text((await ash.press(await openCard(ash), 'Post')).message);
  await manager.command('mod filter', { add: 'rude' });
  expect(await post()).toContain('Team: Pikachu and Bulby');
  await manager.command('mod names', { member: ash, show: false });
  expect(await post()).toContain('Team: Pikachu and Bulbasaur');

  const card = await openCard(ash);
  await hostOf(table).command('host ban', { trainer: ash, reason: 'Cheating' });
  expect(isPrivate((await ash.press(card, 'Post')).message)).toBe(true);
});

test('where nobody else would see a post, none is offered', async () => {
  const table = await openTable();
  const ash = table.player({ place: 'dm' });
  await table.give(ash, { number: 1 });
  expect(button(await openCard(ash), 'Post')).toBeUndefined();
});

test('the picture and the words show what a trainer has earned', async () => {
  const table = await openTable();
  const ash = table.player();
  await table.give(ash, { number: 1 });
  await table.as(ash, async ({ trainer }) => Object.assign(trainer, { badges: 3 }));
  const early = await pictureOf(table, ash);
  expect(early).toMatchObject({ finish: 'green', cups: [false], diplomas: [null], counts: [['species', 1]] });
  expect(early.badges.map((colour) => colour !== null)).toEqual([true, true, true, ...Array(5).fill(false)]);

  await giveEverything(table, ash);
  const diplomas = [...Array(8).fill('gilded'), 'plain'];
  expect(await pictureOf(table, ash)).toMatchObject({ finish: 'gold', cups: Array(8).fill(true), diplomas });
  expect(text(await openCard(ash))).toMatch(/64 badges · 🏆 8 leagues won\n📜 9 diplomas, 8 gilded/);
});
