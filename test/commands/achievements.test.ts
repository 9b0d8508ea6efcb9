import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { search } from '../../src/game/catching/search.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { earnedIn } from '../../src/game/goals/earned.ts';
import { play } from '../../src/game/play.ts';
import { bundledCatalog } from '../support/content.ts';
import { giveCoins } from '../support/give.ts';
import { giveBadges } from '../support/leagues.ts';
import { buyCheapest, sellerOf } from '../support/market.ts';
import { memoryGame } from '../support/memory-game.ts';
import { catchOne, offerGift, rightGuess } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { winRaid } from '../support/raids.ts';
import { openTable, withBox, withPair } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const set = (table, player, counters) => table.as(player, async ({ trainer }) => Object.assign(trainer, counters));
const home = async (player) => (await player.command('profile')).message;
const more = async (player, message) => (await player.press(message, 'More…')).message;
const claim = async (player) => (await player.press(await home(player), /Claim/)).message;

async function noteAfter({ followUps }) {
  await expect.poll(() => followUps).toHaveLength(1);
  return followUps[0];
}

test('the move that earns one is followed by a private note, whose button pays once', async () => {
  const { table, ash } = await withBox();
  await set(table, ash, { catches: 99 });
  const note = await noteAfter(await catchOne(ash));
  expect(isPrivate(note)).toBe(true);
  expect(text(note)).toMatch(/Achievement: Catcher!.*50 coins.*\n.*Catch 100 Pokémon/);
  await Promise.all([1, 2].map(() => ash.press(note, 'Claim')));
  const next = await catchOne(ash);
  expect(text(await home(ash))).toMatch(/Catcher.*\*\*50\*\* coins/);
  expect(next.followUps).toEqual([]);
});

test('what a trainer did before there were achievements counts', async () => {
  const { table, ash } = await withBox({ number: 150 }, { number: 19, shiny: true });
  await set(table, ash, { badges: 9, battlesWon: 5, trailBest: 1499 });
  expect(text(await claim(ash))).toContain('6 new titles');
  const { achievements, wallet } = await table.save(ash);
  expect(achievements.claimed).toEqual(['believer', 'lucky', 'contender', 'ace', 'champion', 'scrapper']);
  expect([achievements.title, wallet.coins]).toEqual(['champion', 700]);
});

test('a shiny counts after it is gone, and Undo does not pay for it again', async () => {
  const { table, ash } = await withBox();
  const { message } = await ash.command('search');
  const { number, cp } = await table.as(ash, async ({ trainer }) =>
    Object.assign(trainer.encounter.wild, { shiny: true }),
  );
  expect(text(await noteAfter(await ash.press(message, rightGuess(message))))).toContain('Lucky Star');
  const question = await ash.command('transfer', { species: bundledCatalog.byNumber.get(number).name, cp });
  const sent = await ash.press(question.message, /^Yes|^Transfer/);
  expect(text(await claim(ash))).toContain('New title: **Lucky Star**');
  await ash.press(sent.message, 'Undo');
  table.world.pass(DAY);
  expect(button(await home(ash), /Claim/)).toBeUndefined();
  const { wallet, achievements } = await table.save(ash);
  expect([wallet.coins, achievements.feats]).toEqual([50, { shinies: 1 }]);
});

test('catching what a full meter brought counts as tracking', async () => {
  const { table, ash } = await withBox();
  await ash.command('track', { species: 'Eevee' });
  await table.as(ash, async (turn) => Object.assign((await editSearchLog(turn)).tracking, { points: 1000 }));
  expect(text(await noteAfter(await catchOne(ash)))).toContain('Achievement: Tracker');
});

test('a legendary is told of by the count in the Pokédex, however the others came', async () => {
  const [wanted, ...others] = bundledCatalog.all.filter(({ rarity }) => rarity === 'legendary');
  const { table, ash } = await withBox(...others.slice(0, 39).map(({ number }) => ({ number })));
  await ash.command('track', { species: wanted.name });
  await table.as(ash, async (turn) => Object.assign((await editSearchLog(turn)).tracking, { points: 1000 }));
  const note = text(await noteAfter(await catchOne(ash)));
  expect(note).toContain('Achievement: Mythkeeper');
  expect(note).not.toContain('Believer');
});

test('a trade counts for both trainers', async () => {
  const { table, ash, misty, ashIds } = await withPair(Array(3).fill({ number: 19 }), []);
  let accepted;
  for (const id of ashIds) accepted = await misty.press((await offerGift(ash, misty, id)).message, 'Accept');
  expect(text(await noteAfter(accepted))).toContain('Achievement: Trader');
  expect(text(await claim(ash))).toContain('New title: **Trader**');
  expect((await table.save(misty)).achievements.feats).toEqual({ trades: 3 });
});

test('a sale counts for the buyer and the seller', async () => {
  const { table, ash } = await withBox();
  const seller = await sellerOf(table, ...Array(5).fill({ number: 19, price: 2 }));
  await giveCoins(table, ash, 10);
  for (let deals = 0; deals < 5; deals++) await buyCheapest(ash, 19);
  for (const player of [ash, seller]) expect(text(await claim(player))).toContain('New title: **Merchant**');
});

test('Home leads to a raid’s reward, which counts once', async () => {
  const { table, ash } = await withBox({ number: 19 });
  await winRaid(table, [ash]);
  const waiting = await home(ash);
  expect(text(waiting)).toContain('Collect your raid reward');
  for (let presses = 0; presses < 2; presses++) await ash.press(waiting, 'Collect reward');
  expect((await table.save(ash)).achievements.feats).toEqual({ raids: 1 });
});

test('only the last badge of a later league counts as a champion beyond Kanto', async () => {
  const { table, ash } = await withBox();
  await giveBadges(table, ash, 'Johto', 8);
  expect(button(await home(ash), /Claim/)).toBeUndefined();
  await giveBadges(table, ash, 'Johto', 9);
  expect(text(await claim(ash))).toContain('New title: **Voyager**');
});

test('a trainer wears any title that they have claimed, or none', async () => {
  const { table, ash } = await withBox();
  await set(table, ash, { badges: 8 });
  const titles = await ash.press(await more(ash, await claim(ash)), 'Titles');
  expect(
    selects(titles.message)[0].options.map(({ value }) => value),
    'on another page',
  ).toContain('contender');
  const { message } = await ash.press(titles.message, 'Battles');
  await ash.choose(message, ['contender']);
  expect(text(await home(ash))).toContain('🏅 **Contender**');
  const forged = await ash.choose(message, ['champion'], selects(message)[0]);
  expect(text(forged.message)).toContain('not open any more');
  await ash.choose(message, ['none']);
  await set(table, ash, { badges: 9 });
  await claim(ash);
  expect(text(await home(ash))).not.toContain('🏅');
});

test('none asks for more species than the owner lists', async () => {
  const species = Array.from({ length: 30 }, (_, at) => `${2000 + at},Beast${at}`).join('\n');
  const ash = (await openTable({ species })).player();
  const page = text((await ash.press(await more(ash, await home(ash)), 'Titles')).message);
  expect(page).toContain('Catch 25 species');
  expect(page).not.toMatch(/100 species|legendary/);
});

test('a refused move tells of none', async () => {
  const visit = visitBy(memoryGame(1), { id: '1', name: 'Ash' });
  const winBadges = (result) =>
    play(visit, async ({ trainer }) => {
      trainer.badges = 4;
      return result;
    });
  await winBadges({ refused: 'bad-choice' });
  expect(earnedIn(visit)).toEqual([]);
  await winBadges({});
  expect(earnedIn(visit).map(({ id }) => id)).toEqual(['contender']);
});

test('an ordinary catch that earns one touches no other record for it', async () => {
  const touched = [];
  class WatchedRows extends Map {
    get(key) {
      touched.push(key);
      return super.get(key);
    }
  }
  const rows = new WatchedRows();
  const visit = visitBy(memoryGame(1, rows), { id: '1', name: 'Ash' });
  await play(visit, async ({ trainer }) => Object.assign(trainer, { catches: 99 }));
  const { id, wild } = await search(visit, null);
  await guess(visit, id, wild.choices.indexOf(wild.number));
  expect(earnedIn(visit).map((achievement) => achievement.id)).toEqual(['catcher']);
  expect([...touched, ...rows.keys()].filter((key) => /^(achievements|wallet):/.test(key))).toEqual([]);
});
