import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { partThatPays, tapered } from '../../src/engine/coins/taper.ts';
import { ITEM_SEARCHES } from '../../src/engine/items.ts';
import { shinyMultiplier } from '../../src/engine/odds.ts';
import { oddsForSearch } from '../../src/game/catching/odds.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { editBag, giveItem, takeBackItem } from '../../src/game/shop/bag.ts';
import { rules, TAPER_END } from '../support/content.ts';
import { setTrackingPoints } from '../support/encounters.ts';
import { catchOne, deleteAccount, pickOption, rightGuess } from '../support/moves.ts';
import { button, selects, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { withBox } from '../support/table.ts';

const [BULBASAUR, IVYSAUR, CHARMANDER, CHARMELEON, CHARIZARD, ODDISH, TAUROS, MEW] = [1, 2, 4, 5, 6, 43, 128, 151];
const GLOOM = 44;

/** Ash, whose team is the first of these Pokémon alone. */
async function shopper(coins, ...pokemon) {
  const { table, ash, ids } = await withBox(...pokemon);
  await table.as(ash, async (turn) => {
    turn.trainer.team = ids.slice(0, 1);
    await earnCoins(turn, 'gift', coins);
  });
  async function visit(...labels) {
    let { message } = await ash.command('shop');
    for (const label of labels) ({ message } = await ash.press(message, label));
    return message;
  }
  async function holdings() {
    const { wallet, bag, pokedex } = await table.save(ash);
    const candy = Object.fromEntries(pokedex.map(({ number, candies }) => [number, candies]));
    return { coins: wallet?.coins ?? 0, bag, candy };
  }
  async function buyLure(type) {
    const { message } = await pickOption(ash, await visit('Lure'), type);
    return (await ash.press(message, /^Buy/)).message;
  }
  return { table, ash, visit, holdings, buyLure };
}

describe('the Professor', () => {
  test("buys all but the team's candy and what new species need, as the preview said, and once", async () => {
    const { ash, visit, holdings } = await shopper(
      0,
      ...[CHARMANDER, CHARIZARD, BULBASAUR, IVYSAUR, ODDISH, TAUROS].map((number) => ({ number, candies: 30 })),
    );
    const preview = await visit(/^Sell/);
    expect(text(preview)).toContain('Sell 75 spare candies for 75 coins?');
    await Promise.all([ash.press(preview, 'Sell'), ash.press(preview, 'Sell')]);
    // Venusaur may need both stages before it, and Oddish leads to two final species.
    const candy = { [CHARMANDER]: 30, [CHARIZARD]: 30, [BULBASAUR]: 10, [IVYSAUR]: 15, [ODDISH]: 20, [TAUROS]: 0 };
    expect(await holdings()).toMatchObject({ coins: 75, candy });
    expect(text(await visit(/^Sell/))).toContain('no spare candy');
  });

  test('buys only as much as the day pays for, and the rest tomorrow', async () => {
    const { table, visit, holdings } = await shopper(0, { number: MEW }, { number: TAUROS, candies: 1100 });
    expect(text(await visit(/^Sell/))).toMatch(/1,000 spare candies for 550 coins.*100 more stay.*until midnight/s);
    await visit(/^Sell/, 'Sell');
    expect(text(await visit(/^Sell/))).toContain('100 spare candies would pay nothing');
    table.world.pass(DAY);
    await visit(/^Sell/, 'Sell');
    expect(await holdings()).toMatchObject({ coins: 650, candy: { [TAUROS]: 0 } });
  });

  test('takes no candy that adds nothing to the price', () => {
    const income = fc.nat(TAPER_END + 100);
    const property = fc.property(income, income, (today, spare) => {
      const sold = partThatPays(rules, today, spare);
      expect(tapered(rules, today, sold)).toBe(tapered(rules, today, spare));
      if (sold > 0) expect(tapered(rules, today, sold - 1)).toBeLessThan(tapered(rules, today, sold));
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['the price has fallen', (turn) => earnCoins(turn, 'battle', 290)],
    ['the team has changed', async ({ trainer }) => Object.assign(trainer, { team: [] })],
  ])('buys nothing from a preview if %s', async (_, change) => {
    const { table, ash, visit, holdings } = await shopper(0, { number: MEW }, { number: TAUROS, candies: 40 });
    const preview = await visit(/^Sell/);
    await table.as(ash, change);
    const before = await holdings();
    expect(text((await ash.press(preview, 'Sell')).message)).toMatch(/sold nothing|Nothing to sell/);
    expect(await holdings()).toEqual(before);
  });
});

describe('candy', () => {
  test('is offered first where it leads to a new species, in the amount that the evolution lacks', async () => {
    const { ash, visit, holdings } = await shopper(245, { number: MEW }, { number: CHARMELEON, candies: 3 });
    const list = await visit('Candy');
    expect(selects(list)[0].options.map(({ label }) => label)).toEqual(['#005 Charmeleon', '#151 Mew']);
    const offer = (await pickOption(ash, list, /Charmeleon/)).message;
    const bought = (await ash.press(offer, /^12 for 240 coins$/)).message;
    expect(await holdings()).toMatchObject({ coins: 5, candy: { [CHARMELEON]: 15 } });
    expect(button(bought, /^1 for/).disabled).toBe(true);
    const card = (await ash.press(bought, 'Use it')).message;
    expect(text((await ash.press(card, /^Evolve/)).message)).toContain('Charizard');
  });

  test.each([
    ['Charmander', 'holds no Charmeleon', [CHARMANDER], true],
    ['Charmander', 'already holds a Charmeleon', [CHARMANDER, CHARMELEON], false],
    ['Oddish', 'holds one Gloom for its two evolutions', [ODDISH, GLOOM], true],
    ['Oddish', 'holds a Gloom for each of its evolutions', [ODDISH, GLOOM, GLOOM], false],
  ])('of %s promises a new species only if it is needed, for one who %s', async (candy, _, box, isNeeded) => {
    const { ash } = await shopper(100, ...box.map((number) => ({ number })));
    const offer = (await ash.command('shop', { candy })).message;
    expect(text(offer)).toContain('Evolving takes');
    expect(text(offer).includes('leads to a new species')).toBe(isNeeded);
  });

  test('is bought once by a double press, and loses coins when it is sold back', async () => {
    const { ash, visit, holdings } = await shopper(1000, { number: MEW }, { number: TAUROS });
    const offer = (await ash.command('shop', { candy: 'tauros' })).message;
    await Promise.all([ash.press(offer, /^10 for/), ash.press(offer, /^10 for/)]);
    expect(await holdings()).toMatchObject({ coins: 700, candy: { [TAUROS]: 10 } });
    await visit(/^Sell/, 'Sell');
    expect((await holdings()).coins).toBe(710);
  });

  test('is suggested and sold only for a species that was caught', async () => {
    const { ash, visit } = await shopper(1000, { number: MEW });
    expect((await ash.suggest('shop', 'candy', { candy: 'mew' })).choices.map(({ value }) => value)).toEqual(['151']);
    const form = await ash.press(await visit('Candy'), 'Another species…');
    const refusal = (await ash.submit(form, { species: 'Mewtwo' })).message;
    expect(text(refusal)).toContain('yet to catch **Mewtwo**');
    expect((await ash.press(refusal, /./)).modal.components[0].component.value).toBe('Mewtwo');
    expect(text((await ash.command('shop', { candy: 'zzzzzz' })).message)).toContain("don't know a species");
  });
});

describe('items', () => {
  test('a lure brings its type, counts its searches down in view, and then is gone', async () => {
    const { table, ash, holdings, buyLure } = await shopper(100, { number: MEW });
    await buyLure(/Ghost/);
    const questions = [];
    for (let search = 0; search <= ITEM_SEARCHES; search++) {
      const { message } = await ash.command('search');
      questions.push(text(message));
      await ash.press(message, rightGuess(message, table.game.catalog));
    }
    expect(questions[0]).toContain('Ghost lure: 49 more searches');
    expect(questions.at(-2)).toContain('its last search');
    expect(questions.at(-1)).not.toContain('lure');
    expect(questions.filter((question) => /Gastly|Haunter|Gengar/.test(question)).length).toBeGreaterThan(15);
    expect((await holdings()).coins).toBe(20);
  });

  test('a lure waits where its type does not live, and a second one gives it a new type', async () => {
    const { table, ash, holdings, buyLure } = await shopper(200, { number: MEW });
    await buyLure(/Ghost/);
    await table.as(ash, (turn) => oddsForSearch(turn, { pool: [table.game.catalog.byNumber.get(TAUROS)] }));
    expect(text(await buyLure(/Fire/))).toContain('Fire lure: 100 more searches');
    expect((await holdings()).coins).toBe(40);
  });

  test('a charm makes shinies four times as likely until it runs out, and looking again costs no search', async () => {
    const { table, ash, visit } = await shopper(150, { number: MEW });
    const multiplier = async () =>
      shinyMultiplier(await table.as(ash, (turn) => oddsForSearch(turn, { pool: [], drawsShiny: true })));
    await visit('Charm', /^Buy/);
    await ash.command('search');
    expect(text((await ash.command('search')).message)).toContain('Shiny Charm: 49 more searches');
    await table.as(ash, async (turn) => Object.assign((await editBag(turn)).searchesLeft, { charm: 1 }));
    expect([await multiplier(), await multiplier()]).toEqual([4, 1]);
  });

  test('a radar waits for a track, and then doubles what a right answer adds', async () => {
    const { ash, visit, holdings } = await shopper(300, { number: MEW });
    await visit('Radar', /^Buy/);
    await catchOne(ash);
    await ash.command('track', { species: 'Mewtwo' });
    expect(text((await catchOne(ash)).message)).toContain('(+6)');
    expect((await holdings()).bag.searchesLeft).toEqual({ radar: 49 });
  });

  test('only the charm is used on the Pokémon that a full meter brings', async () => {
    const { table, ash, visit, holdings, buyLure } = await shopper(530, { number: MEW });
    await visit('Radar', /^Buy/, 'Shop', 'Charm', /^Buy/);
    await buyLure(/Fire/);
    await setTrackingPoints(table, ash, 10_000);
    await ash.command('track', { species: 'Mewtwo' });
    expect(text((await ash.command('search')).message)).toContain('Mewtwo appeared');
    expect((await holdings()).bag.searchesLeft).toEqual({ lure: 50, charm: 49, radar: 50 });
  });

  test('one is bought once by a double press, and not with too few coins', async () => {
    const { ash, visit, holdings } = await shopper(449, { number: MEW });
    const offer = await visit('Charm');
    await Promise.all([ash.press(offer, /^Buy/), ash.press(offer, /^Buy/)]);
    expect(await holdings()).toMatchObject({ coins: 299, bag: { searchesLeft: { charm: 50 } } });
    const buy = button(await visit('Charm', /^Buy/, 'Shop', 'Charm'), /^Buy/);
    expect(buy.disabled).toBe(true);
  });

  test('a gift is used for nothing, and one that was taken back is not paid for in its place', async () => {
    const { table, ash, visit, holdings } = await shopper(500, { number: MEW });
    await table.as(ash, (turn) => giveItem(turn, 'charm', 2));
    const offer = await visit('Charm', 'Use one', 'Shop', 'Charm');
    expect(await table.as(ash, (turn) => takeBackItem(turn, 'charm', 2))).toBe(1);
    expect(text((await ash.press(offer, 'Use one')).message)).toContain('spent nothing');
    expect(await holdings()).toMatchObject({ coins: 500, bag: { held: { charm: 0 }, searchesLeft: { charm: 50 } } });
  });

  test('no bag is stored for one who only looks and searches, and deletion removes it', async () => {
    const { table, ash, visit } = await shopper(150, { number: MEW });
    const bagRows = async () => (await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('bag:'));
    await visit('Lure');
    await catchOne(ash);
    expect(await bagRows()).toEqual([]);
    await visit('Charm', /^Buy/);
    expect(await bagRows()).toHaveLength(1);
    await deleteAccount(ash);
    expect(await bagRows()).toEqual([]);
  });
});
