// A game follows the content that it is handed.
import { expect, test } from 'vitest';
import { leagueOf } from '../../src/engine/battle/league.ts';
import { meetWild } from '../../src/engine/catching/wild.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { cp } from '../../src/engine/fields.ts';
import { regionGates } from '../../src/engine/regions.ts';
import { catalogOf } from '../../src/engine/species.ts';
import { rulesSchema } from '../../src/packs/rules.ts';
import { createSetup } from '../../src/setup.ts';
import { leaderIdOf } from '../../src/store/migrations/battle.ts';
import { decode } from '../../src/store/record-kind.ts';
import { gymBattles } from '../../src/store/records/battle.ts';
import { createWords } from '../../src/words/words.ts';
import { bundledCatalog, content, gyms, leagues, rules } from '../support/content.ts';
import { givePokemon } from '../support/give.ts';
import { challenge, KANTO_WINNERS } from '../support/leagues.ts';
import { pressAll } from '../support/moves.ts';
import { openTable } from '../support/table.ts';

const schema = rulesSchema(createSetup().areas);
const shown = (message) => JSON.stringify(message.embeds);

async function tableWith(changes) {
  const table = await openTable();
  table.game.content = { ...content, ...changes };
  const ash = table.player();
  await table.as(ash, (turn) => givePokemon(turn, KANTO_WINNERS));
  return { table, ash };
}

test('a mode gives defaults for the rules that are left out, and an unknown key is refused', () => {
  expect(schema.parse({ ...rules, raid: { coins: { 3: 99 } } }).raid.coins).toEqual({ 1: 20, 2: 30, 3: 99 });
  expect(schema.safeParse({ ...rules, catchCandy: 5 }).success).toBe(false);
  expect(schema.safeParse({ ...rules, market: { feePercent: 90 } }).success).toBe(false);
});

test('the shop states the prices of the rules', async () => {
  const { ash } = await tableWith({ rules: { ...rules, prices: { ...rules.prices, lure: 777 } } });
  expect(shown((await ash.command('shop')).message)).toContain('777');
});

test('Home states the quest rewards of the rules', async () => {
  const rewards = { ...rules.rewards, quests: { ...rules.rewards.quests, daily: [777, 1, 1, 1] } };
  const { ash } = await tableWith({ rules: { ...rules, rewards } });
  expect(shown((await ash.command('profile')).message)).toContain('777');
});

test('shinies follow the odds of the rules', () => {
  const wilds = { catalog: bundledCatalog, rules: { ...rules, shinyOdds: 1 } };
  expect(meetWild(seededDice(1), wilds, bundledCatalog.all[0]).shiny).toBe(true);
});

test('a gate goes with its region, wherever that stands', () => {
  const catalog = catalogOf(bundledCatalog.all.filter(({ region }) => ['Kanto', 'Hoenn'].includes(region)));
  expect(regionGates({ catalog, rules }, 0).map(({ opensAt }) => opensAt)).toEqual([0, 160]);
});

test('any league can be the first, and its badge pays what the rules say', async () => {
  const rewards = { ...rules.rewards, badge: { ...rules.rewards.badge, first: 777 } };
  const fen = leagueOf({ region: 'Fen', gyms: gyms.with(0, { ...gyms[0], id: 'falkner' }) });
  const { table, ash } = await tableWith({ leagues: [fen], rules: { ...rules, rewards } });
  const lobby = (await ash.command('gym')).message;
  expect(shown(lobby)).toMatch(/Falkner.*777/);
  await challenge(ash, lobby);
  const { trainer, gym } = await table.save(ash);
  expect([trainer.badges, gym.payment.paid]).toEqual([1, 777]);
});

test('a battle against a leader who has gone does not bar the gyms', async () => {
  const { table, ash } = await tableWith({});
  await pressAll(ash, (await ash.command('gym')).message, 'Challenge');
  table.game.content = { ...content, leagues: leagues.slice(1) };
  expect(shown((await ash.command('gym')).message)).toContain('Falkner');
});

test('the numbers in older saves and controls name the leaders that they did', async () => {
  const ids = leagues.flatMap(({ leaders }) => leaders.map(({ id }) => id));
  expect(Array.from({ length: 72 }, (_, number) => leaderIdOf(String(number)))).toEqual(ids.slice(0, 72));
  expect(new Set(ids).size).toBe(ids.length);

  const { table, ash } = await tableWith({});
  await pressAll(ash, (await ash.command('gym')).message, 'Challenge');
  const { leaderId, ...fight } = await table.game.store.peek(gymBattles, ash.id);
  const older = JSON.stringify({ v: 2, value: { ...fight, gym: 10 } });
  expect(decode(gymBattles, ash.id, older)).toEqual({ ...fight, leaderId: 'bugsy' });
  expect([leaderId, (await table.save(ash)).gym.gym]).toEqual(['brock', 0]);
});

test('a save may hold a CP above the limit', () => {
  expect(cp.parse(9000)).toBe(9000);
});

test('a game without English speaks its first language', () => {
  const words = createWords({ ...content.words, languages: [content.words.languageInfo('de')] }, bundledCatalog);
  expect(words.languageOfLocale('fr')).toBe('de');
  expect(words.languageFor('en').speciesName({ number: 1, name: 'Bulbasaur' })).toBe('Bisasam');
});
