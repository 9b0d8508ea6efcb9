import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { keepFirstLeague, rememberPacks, watchPacks } from '../../src/cli/packs-check.ts';
import { forecastBattle } from '../../src/engine/battle/fight-on.ts';
import { gymFighter, gymRules, leaderTeam } from '../../src/engine/battle/gym-rules.ts';
import { meetWild } from '../../src/engine/catching/wild.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { leagueStandings } from '../../src/game/battle/league.ts';
import { readAchievements } from '../../src/game/profile/achievements.ts';
import { bringRaid } from '../../src/modes/raid/moves/start.ts';
import { taskOf } from '../../src/screens/goals/words.ts';
import { readerOf } from '../../src/screens/reader.ts';
import { MEANINGS_ID, speciesMeanings } from '../../src/store/records/species.ts';
import { english } from '../support/content.ts';
import { contentOf, DOZEN, mossdex, writePacks } from '../support/packs.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const shown = ({ message }) => JSON.stringify([message.content, message.embeds, message.components]);

async function openMossdex() {
  const packsFolder = writePacks(mossdex());
  const table = await openTable({ packsFolder });
  const ash = table.player();
  await table.give(ash, ...[11, 12, 13, 15, 19].map((number) => ({ number, cp: 1500 })));
  function restartWith(files) {
    writePacks(files, packsFolder);
    return table.restart();
  }
  return { table, ash, restartWith };
}

test('twelve creatures make a gym, a raid, a puzzle and achievements', async () => {
  const { table, ash } = await openMossdex();
  expect(table.game.catalog).toBe(table.game.content.catalog);
  expect(shown(await ash.command('gym'))).toMatch(/Moss Leader.*Fen Badge 1/);
  expect(shown(await ash.command('daily'))).toMatch(/Embit|Tuft|Cairn/);
  const { raid } = await bringRaid({ ...visitBy(table.game, ash), inCompany: true }, true);
  expect(table.game.catalog.byNumber.has(raid.boss.number)).toBe(true);
  const achievements = await table.as(ash, readAchievements);
  const tasks = achievements.map((one) => taskOf(readerOf('1', english, table.game), one));
  expect(tasks).toContain('Beat Fen’s champion');
  expect(tasks.join()).not.toMatch(/Kanto|905/);
});

test("a species' entry shows its description as plain text", async () => {
  const { ash } = await openMossdex();
  const { message } = await ash.command('pokedex', { species: 'Glutti' });
  expect(message.embeds[0].description).toContain('Sleeps in \\*warm\\* ash. @\u200beveryone');
});

test('an owner keeps a retired species, and its number stays taken', async () => {
  const { ash, restartWith } = await openMossdex();
  await restartWith({ 'z/species.csv': 'number,retired\n19,yes' });
  expect(shown(await ash.command('caught'))).toContain('Cairn');
  expect(shown(await ash.command('pokedex', { species: 'Cairn' }))).not.toContain('Search Fen');
  await expect(restartWith({ 'z/species.csv': 'number,name,retired\n19,Boulder,yes' })).rejects.toThrow(
    '#19 Cairn into Boulder',
  );
});

test('new creatures with lower numbers, in a new region, leave the badges where they were won', async () => {
  const { table, ash, restartWith } = await openMossdex();
  const ids = table.game.content.leagues[0].leaders.map(({ id }) => id);
  await table.as(ash, async ({ trainer }) => {
    trainer.badges = 3;
  });
  await restartWith(mossdex([1, 2, 3, 4, 5].map((number) => `${number},Newt ${number},Water,,,Tor`).join('\n')));
  const standings = await table.as(ash, leagueStandings);
  expect(standings.map(({ league, badges }) => `${league.region} ${badges}`)).toEqual(['Fen 3', 'Tor 0']);
  expect(standings[0].league.leaders.map(({ id }) => id)).toEqual(ids);
});

test('a renamed first league keeps its badges, and one that has its own cannot take them', () => {
  const content = contentOf({ ...mossdex(), 'moss/species.csv': DOZEN.replaceAll('Fen', 'Bog') });
  expect(keepFirstLeague(content, ['Fen']).leagues[0].region).toBe('Bog');
  expect(() => keepFirstLeague(content, ['Fen', 'Bog'])).toThrow('no longer have the Fen League');
});

test('a region of one creature still gives three numbers', () => {
  const content = contentOf(mossdex('23,Newt,Water,,,Tor'));
  expect(new Set(meetWild(seededDice(1), content, content.catalog.byNumber.get(23)).choices).size).toBe(3);
});

test('a running process notices a later start with other packs, and stops if numbers changed', async () => {
  const { table } = await openMossdex();
  const log = { error: vi.fn(), warn: vi.fn() };
  let now = 0;
  const game = { ...table.game, log, now: () => now };
  const client = new EventEmitter();
  await rememberPacks(game, 'mine', false);
  const stopped = watchPacks(client, game, 'mine');

  await rememberPacks(game, 'other prices', true);
  expect(log.warn).toHaveBeenCalledWith(expect.stringContaining('had other packs'));
  client.emit('interactionCreate');
  await vi.waitFor(() => expect(log.error).toHaveBeenCalledWith(expect.stringContaining('other packs')));

  await game.store.transact(async (tx) => {
    const meanings = await tx.edit(speciesMeanings, MEANINGS_ID);
    meanings.species[0].name = 'Somebody Else';
    meanings.packs.fingerprint = 'other species';
  });
  now += 60_000;
  client.emit('interactionCreate');
  expect((await stopped).message).toContain('other species under these numbers');
});

test('a made league can be won: its first gym with fresh catches, and its champion with grown ones', () => {
  const { catalog, leagues, types } = contentOf(mossdex());
  const winsWith = (numbers, growth, leader) => {
    const team = numbers.map((number, slot) => {
      const species = catalog.byNumber.get(number);
      return gymFighter(species, slot, { cp: Math.round(species.strength * growth) });
    });
    return forecastBattle(team, leaderTeam(leader), gymRules(types.chart)).won;
  };
  const { leaders } = leagues[0];
  expect(winsWith([11, 13, 15, 17, 20], 1.25, leaders[0])).toBe(true);
  expect(winsWith([11, 13, 15, 17, 20], 1.25, leaders[8])).toBe(false);
  expect(winsWith([12, 12, 14, 14, 21], 1.65, leaders[8])).toBe(true);
});

test('a later pack that changes a species leaves its region the league that was made', () => {
  const files = { ...mossdex(), 'z/species.csv': 'number,strength\n11,500', 'z/leagues.json': [] };
  const rows = [1, 2, 3, 4, 5].map((number) => `${number + 30},Newt ${number},Water,,,Tor`).join('\n');
  expect(contentOf({ ...files, ...mossdex(rows) }).leagues.map(({ region }) => region)).toEqual(['Fen', 'Tor']);
});
