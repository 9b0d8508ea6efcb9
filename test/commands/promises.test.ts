// What a screen forecasts is what the move then does.
import { describe, expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { activate } from '../../src/engine/shop/bag.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { editBag } from '../../src/game/shop/bag.ts';
import { setTrackingPoints } from '../support/encounters.ts';
import { hostOf } from '../support/host.ts';
import { attackToTheEnd, catchOne, pressAll } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const said = async (outcome) => text((await outcome).message);

describe('the answers to go', () => {
  const toGo = async (ash) => Number((await said(ash.command('track'))).match(/(\d+) more right/)?.[1] ?? 0);

  test('count the searches that a Radar has left, in /track and in the Pokédex', async () => {
    const { table, ash } = await withBox();
    await setTrackingPoints(table, ash, 42);
    await ash.command('track', { species: 'Mewtwo' });
    expect(await toGo(ash)).toBe(136);
    await table.as(ash, async (turn) => activate(await editBag(turn), 'radar'));
    expect(await toGo(ash)).toBe(86);
    expect(await said(ash.command('pokedex', { species: 'Mewtwo' }))).toContain('86 right answers fill');
  });

  test('fall by one with each answer as a Radar runs out, and not when a search opens', async () => {
    const { table, ash } = await withBox();
    await setTrackingPoints(table, ash, 430);
    await table.as(ash, async (turn) => Object.assign((await editBag(turn)).searchesLeft, { radar: 2 }));
    await ash.command('track', { species: 'Mewtwo' });
    for (let left = 5; left > 0; left--) {
      expect(await toGo(ash)).toBe(left);
      await ash.command('search');
      expect(await toGo(ash)).toBe(left);
      await catchOne(ash);
    }
    expect(await said(ash.command('track'))).toContain('The meter is full');
  });
});

test("a draft names what a win pays with the event and the day's taper", async () => {
  const { table, ash } = await withBox();
  expect(await said(ash.command('battle'))).toContain('A win pays 20 coins, or 10 with hints');
  await hostOf(table).command('host event', { coins: 3 });
  expect(await said(ash.command('battle'))).toContain('A win pays 60 coins, or 30 with hints');
  await table.as(ash, (turn) => earnCoins(turn, 'candy', 280));
  expect(await said(ash.command('battle'))).toContain('A win pays 40 coins, or 25 with hints');
});

test('Claim says why it paid less than its button named, and only then', async () => {
  const { table, ash } = await withBox({ number: 150, cp: 3000, shiny: true });
  for (let catches = 0; catches < 10; catches++) await catchOne(ash);
  const { message: home } = await ash.command('profile');
  const promised = Number(button(home, /^Claim/).label.match(/\d+/)[0]);
  table.world.pass(DAY - (table.game.now() % DAY) + 5000);
  const claimed = await said(ash.press(home, /^Claim/));
  expect((await table.save(ash)).wallet.coins).toBeLessThan(promised);
  expect(claimed).toMatch(new RegExp(`You claimed.*The button said ${promised}.*midnight`, 's'));

  for (let catches = 0; catches < 5; catches++) await catchOne(ash);
  const { message: nextHome } = await ash.command('profile');
  expect(await said(ash.press(nextHome, /^Claim/))).not.toContain('The button said');
});

test('only the first attempt at the puzzle counts for a quest', async () => {
  const { table, ash } = await withBox();
  const puzzlesToday = () =>
    table.as(ash, async ({ trainer: { quests }, now }) => (quests.day === dayOf(now) && quests.progress.daily) || 0);
  const first = await attackToTheEnd(ash, (await ash.command('daily')).message);
  expect(await puzzlesToday()).toBe(1);
  const practice = await pressAll(ash, first, 'Practise');
  table.world.pass(DAY);
  expect(text(await attackToTheEnd(ash, practice))).toContain('That was practice');
  expect(await puzzlesToday()).toBe(0);
});

test('a second event says which one it ended, and the log says what each was', async () => {
  const { table } = await withBox();
  const host = hostOf(table);
  expect(await said(host.command('host event', { featured: 'Fire, Mew', coins: 2 }))).not.toContain('ended');
  const { message } = await host.command('host event', { featured: 'Water', shiny: 5 });
  expect(text(message)).toMatch(/This ended the event that was on: Fire · Mew · .*2/);
  await host.press(message, 'End it now');
  const [ended, second, first] = (await said(host.command('host log'))).split('\n\n');
  expect(first).toMatch(/Started an event.*\nFire · Mew · .*2/);
  expect(second).toMatch(/Started an event.*\nWater · .*5\nThis ended.*Fire · Mew/);
  expect(ended).toMatch(/Ended the event.\nWater · .*5/);
});
