import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/calendar.ts';
import { BOX_LIMIT } from '../../../src/engine/pokemon.ts';
import { pokemonInEscrow } from '../../../src/game/escrow.ts';
import { recentDeals } from '../../../src/modes/market/moves/inspect.ts';
import { tagOf } from '../../../src/modes/market/moves/tags.ts';
import { wallets } from '../../../src/store/records/coins.ts';
import { damage } from '../../support/damage.ts';
import { giveCoins } from '../../support/give.ts';
import { askToBuy, askToList, buyCheapest, list, sellerOf } from '../../support/market.ts';
import { catchOne, deleteAccount, pickOption } from '../../support/moves.ts';
import { button, selects, text } from '../../support/player.ts';
import { rowsOf } from '../../support/rows.ts';
import { openTable } from '../../support/table.ts';

const [BULBASAUR, CHARMANDER, PIKACHU] = [1, 4, 25];
const FORTNIGHT = 14 * DAY;

const shown = async (player, command, options) => (await player.command(command, options)).message;
const says = async (player, command, options) => text(await shown(player, command, options));
const pressed = async (player, message, label) => (await player.press(message, label)).message;
const stallOf = async (player) => pressed(player, await shown(player, 'market'), 'My stall');
const labelsIn = (message, menu) =>
  selects(message)
    .find(({ placeholder }) => menu.test(placeholder))
    ?.options.map(({ label }) => label) ?? [];
const speciesIn = (message) => labelsIn(message, /offers for/).map((label) => /[A-Z]\w+/.exec(label)[0]);
const walletOf = (table, player) => table.as(player, ({ tx }) => tx.get(wallets, player.id));
const coinsOf = async (table, player) => (await walletOf(table, player))?.coins ?? 0;
const idsInBox = async (table, player) => (await table.save(player)).pokemon.map(({ id }) => id);

/** Makes a box count as full but for `room`, with pages that are counted and never read. Gives the way back. */
async function fillBox(table, player, room = 0) {
  const before = await table.as(player, async ({ trainer }) => {
    const counts = [...trainer.box];
    trainer.box = [counts[0], BOX_LIMIT - room - counts[0]];
    return counts;
  });
  return () => table.as(player, async ({ trainer }) => trainer.box.splice(before.length));
}

/** Ash has listed a Pikachu for 100, and Misty has 250 coins. */
async function oneListing({ pokemon, ...options } = {}) {
  const table = await openTable(options);
  const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
  const [id] = await table.give(ash, { number: PIKACHU, cp: 700, ...pokemon });
  await table.give(misty, { number: BULBASAUR });
  await giveCoins(table, misty, 250);
  const stall = await list(ash, id, 100);
  return { table, ash, misty, id, stall };
}

describe('selling', () => {
  test('a sale moves the Pokémon and the price less the fee, and leaves the nickname behind', async () => {
    const pokemon = { nickname: 'Sparky', favourite: true, shiny: true, powerUps: 2 };
    const { table, ash, misty, id } = await oneListing({ pokemon });
    expect(await idsInBox(table, ash)).toEqual([]);

    const question = await askToBuy(misty, PIKACHU);
    expect(text(question)).toMatch(/costs \*\*100 coins\*\*, which leaves you 150/);
    expect(JSON.stringify(question)).not.toMatch(/Sparky|Ash/);
    expect(await coinsOf(table, misty)).toBe(250);
    expect(text(await pressed(misty, question, 'Buy for 100 coins'))).toMatch(/Pikachu.* is yours/);

    const bought = (await table.save(misty)).pokemon.find((one) => one.id === id);
    expect(bought).toMatchObject({ number: PIKACHU, cp: 700, shiny: true, powerUps: 2 });
    expect([bought.nickname, bought.favourite]).toEqual([undefined, undefined]);
    expect(await coinsOf(table, misty)).toBe(150);
    expect(await walletOf(table, ash)).toMatchObject({ coins: 95, spent: { 'market-fee': 5 } });
    expect(await says(misty, 'market')).toContain('Nothing is on sale');
  });

  test('the question warns of what is dear, states the fee, and lists nothing by itself', async () => {
    const { table, ash } = await oneListing();
    const [id] = await table.give(ash, { number: CHARMANDER, shiny: true, favourite: true, nickname: 'Ember' });
    const question = await askToList(ash, 'Ember', 21);
    expect(text(question)).toMatch(/favourites.*shiny.*nickname will not.*fee of 2, you get \*\*19 coins/s);
    await ash.press(question, 'Cancel');
    expect(await idsInBox(table, ash)).toEqual([id]);
  });

  test('a Pokémon that changed after the question is not listed until it is confirmed again', async () => {
    const { table, ash } = await oneListing();
    const [id] = await table.give(ash, { number: CHARMANDER });
    const question = await askToList(ash, id, 30);
    await table.as(ash, async ({ trainer }) => trainer.team.push(id));
    const again = await pressed(ash, question, /^List/);
    expect(text(again)).toMatch(/Nothing was listed.*on your team/s);
    expect(text(await pressed(ash, again, /^List/))).toContain('is on sale');
    expect(text(await pressed(ash, again, /^List/))).toContain('already at your stall');
    expect(await table.as(ash, async ({ trainer }) => trainer.team)).toEqual([]);
  });

  test('a price that will not do says what would', async () => {
    const { table, ash } = await oneListing();
    const [id] = await table.give(ash, { number: CHARMANDER });
    for (const typed of ['1', '0', '-5', '2.5', 'lots', '1000001', '@everyone']) {
      const answer = await askToList(ash, id, typed);
      expect(text(answer), typed).toContain('whole number from 2 to 1,000,000');
      expect(button(answer, /^List/)).toBeUndefined();
    }
    expect(await says(ash, 'market', { sell: id, shiny: true })).toContain('Use `sell` by itself');
  });

  test('a stall holds ten, and those that have ended make way', async () => {
    const table = await openTable();
    const ash = await sellerOf(table, ...Array(9).fill({ number: PIKACHU, price: 10 }));
    const ids = await table.give(ash, { number: BULBASAUR }, { number: CHARMANDER });
    const questions = [await askToList(ash, ids[0], 5), await askToList(ash, ids[1], 5)];
    await ash.press(questions[0], /^List/);
    expect(text(await pressed(ash, questions[1], /^List/))).toContain('full at 10');
    table.world.pass(FORTNIGHT);
    expect(text(await list(ash, ids[1], 5))).toContain('1 of 10 places');
    expect(await idsInBox(table, ash)).toHaveLength(10);
  });

  test('a listing that is taken back comes back as it was, once, and can no longer be bought', async () => {
    const { table, ash, misty, id, stall } = await oneListing({ pokemon: { nickname: 'Sparky', favourite: true } });
    const question = await askToBuy(misty, PIKACHU);
    expect(text((await pickOption(ash, stall, /Sparky/)).message)).toContain('back in your box');
    expect(text((await pickOption(ash, stall, /Sparky/)).message)).toContain('already left');
    expect((await table.save(ash)).pokemon).toMatchObject([{ id, nickname: 'Sparky', favourite: true }]);
    expect(text(await pressed(misty, question, /^Buy/))).toContain('You paid nothing');
  });

  test('the seller hears of a sale on their next visit, through a double tap, and then no more', async () => {
    const { table, ash, misty } = await oneListing();
    await buyCheapest(misty, PIKACHU);
    const home = await shown(ash, 'profile');
    expect(text(home)).toContain('news at your stall');
    for (const _tap of [1, 2]) {
      expect(text(await pressed(ash, home, 'Market'))).toContain('You sold **Pikachu**, and got **95 coins**');
    }
    table.world.pass(MINUTE);
    expect(await says(ash, 'market')).not.toContain('You sold');
    expect(await says(ash, 'profile')).not.toContain('news at your stall');
    expect(text(await stallOf(ash))).toContain('Sold Pikachu for 100 coins');
  });
});

describe('browsing', () => {
  async function smallMarket() {
    const table = await openTable();
    await sellerOf(
      table,
      { number: BULBASAUR, price: 30 },
      { number: CHARMANDER, price: 20 },
      { number: PIKACHU, price: 10 },
      { number: PIKACHU, price: 900, shiny: true },
    );
    const misty = table.player();
    await table.give(misty, { number: CHARMANDER });
    return { table, misty };
  }

  test('each option filters, alone and with others', async () => {
    const { misty } = await smallMarket();
    const found = async (options) => speciesIn(await shown(misty, 'market', options));
    expect(await found({})).toEqual(['Pikachu', 'Charmander', 'Bulbasaur']);
    expect(await found({ type: 'poison' })).toEqual(['Bulbasaur']);
    expect(await found({ shiny: true })).toEqual(['Pikachu']);
    expect(await found({ missing: true })).toEqual(['Pikachu', 'Bulbasaur']);
    expect(await found({ missing: false })).toEqual(['Charmander']);
    expect(await found({ 'max-price': 20 })).toEqual(['Pikachu', 'Charmander']);
    expect(await says(misty, 'market', { shiny: true, 'max-price': 899 })).toContain('Nothing on sale fits');

    const offers = async (options) => labelsIn(await shown(misty, 'market', { species: 'pikachu', ...options }), /./);
    expect(await offers({})).toEqual(['10 coins · CP 500', '900 coins · CP 500 · ✨\u00a0Shiny']);
    expect(await offers({ shiny: true })).toEqual(['900 coins · CP 500 · ✨\u00a0Shiny']);
    expect(await offers({ 'max-price': 10 })).toEqual(['10 coins · CP 500']);
    expect(await says(misty, 'market', { species: 'pikachoo' })).toContain('Pikachu');
  });

  test('the menus filter too, and their filters go along to the offers', async () => {
    const { misty } = await smallMarket();
    let { message } = await misty.choose(await shown(misty, 'market'), ['missing'], /by type/);
    expect(speciesIn(message)).toEqual(['Pikachu', 'Bulbasaur']);
    ({ message } = await misty.choose(message, ['25'], /by price/));
    expect(speciesIn(message)).toEqual(['Pikachu']);
    ({ message } = await pickOption(misty, message, /Pikachu/));
    expect(labelsIn(message, /./)).toEqual(['10 coins · CP 500']);
  });

  test('pages show every offer once, cheapest first, across weeks and shinies', async () => {
    const table = await openTable();
    const prices = Array.from({ length: 40 }, (_, at) => 2 + ((at * 17) % 40));
    for (let at = 0; at < prices.length; at += 10) {
      if (at === 20) table.world.pass(7 * DAY);
      const shinyIf = (price) => (price % 5 === 0 ? { shiny: true } : {});
      await sellerOf(
        table,
        ...prices.slice(at, at + 10).map((price) => ({ number: PIKACHU, price, ...shinyIf(price) })),
      );
    }
    const misty = table.player();
    let message = await shown(misty, 'market', { species: '25' });
    const seen = labelsIn(message, /./);
    while (button(message, 'Next')) {
      message = await pressed(misty, message, 'Next');
      seen.push(...labelsIn(message, /./));
    }
    expect(seen.map((label) => Number.parseInt(label, 10))).toEqual(prices.toSorted((a, b) => a - b));
  });

  test('recent prices are the last five, with shinies apart', async () => {
    const table = await openTable();
    await sellerOf(table, ...[11, 12, 13, 14, 15, 16].map((price) => ({ number: PIKACHU, price })));
    const misty = table.player();
    await giveCoins(table, misty, 100);
    for (let sales = 0; sales < 6; sales++) await buyCheapest(misty, PIKACHU);
    expect(await says(misty, 'market', { species: '25' })).toContain('Recent prices: 16 · 15 · 14 · 13 · 12\n');
    expect(await says(misty, 'market', { species: '25', shiny: true })).toContain('No shiny one has been sold');
  });

  test('what autocomplete suggests can be used as it is', async () => {
    const { misty } = await smallMarket();
    async function follow(option, typed) {
      const { choices } = await misty.suggest('market', option, { [option]: typed });
      return says(misty, 'market', { [option]: choices[0].value });
    }
    expect(await follow('species', 'pika')).toMatch(/Offers for .*Pikachu/);
    expect(await follow('type', 'elec')).toMatch(/Electric.*Pikachu/s);
    expect(await follow('sell', 'char')).toContain('Sell Charmander?');
  });

  test('one market spans the servers and DMs', async () => {
    const guilds = ['Pallet', 'Viridian'].map((name) => ({ name, channels: ['general'] }));
    const { table, misty } = await oneListing({ standIn: { guilds } });
    expect(speciesIn(await shown(misty.in('dm'), 'market'))).toEqual(['Pikachu']);
    const abroad = misty.in(table.discord.guilds[1].channels[0].id);
    expect(text(await buyCheapest(abroad, PIKACHU))).toContain('is yours');
  });
});

describe('buying', () => {
  test('of buyers who press at once, one gets it and only that one pays', async () => {
    const { table, ash, id } = await oneListing();
    const buyers = Array.from({ length: 6 }, () => table.player());
    const questions = [];
    for (const buyer of buyers) {
      await giveCoins(table, buyer, 100);
      questions.push(await askToBuy(buyer, PIKACHU));
    }
    const answers = await Promise.all(buyers.map((buyer, at) => pressed(buyer, questions[at], /^Buy/)));
    expect(answers.filter((answer) => text(answer).includes('You paid nothing'))).toHaveLength(5);
    for (const [at, buyer] of buyers.entries()) {
      const won = text(answers[at]).includes('is yours');
      expect([await idsInBox(table, buyer), await coinsOf(table, buyer)]).toEqual(won ? [[id], 0] : [[], 100]);
    }
    expect(await coinsOf(table, ash)).toBe(95);
  });

  test('nobody pays a price that they did not see, and a second press pays nothing', async () => {
    const { table, ash, misty, id, stall } = await oneListing();
    const stale = await askToBuy(misty, PIKACHU);
    await pickOption(ash, stall, /Pikachu/);
    await list(ash, id, 200);
    expect(text(await pressed(misty, stale, /^Buy/))).toContain('You paid nothing');
    const question = await askToBuy(misty, PIKACHU);
    await misty.press(question, 'Buy for 200 coins');
    expect(text(await pressed(misty, question, /^Buy/))).toContain('paid only once');
    expect(await coinsOf(table, misty)).toBe(50);
  });

  test('too few coins, a full box and your own listing are refused, and change nothing', async () => {
    const { table, ash, misty } = await oneListing();
    expect(text(await askToBuy(ash, PIKACHU))).toContain('your own');
    const pauper = await askToBuy(table.player(), PIKACHU);
    expect([text(pauper), button(pauper, /^Buy/)]).toEqual([expect.stringContaining('only 0'), undefined]);

    const question = await askToBuy(misty, PIKACHU);
    const emptyBox = await fillBox(table, misty);
    expect(text(await pressed(misty, question, /^Buy/))).toMatch(/full/);
    await emptyBox();
    await sellerOf(table, { number: CHARMANDER, price: 151 });
    await buyCheapest(misty, CHARMANDER);
    expect(text(await pressed(misty, question, /^Buy/))).toMatch(/99/);
    expect([await coinsOf(table, misty), await coinsOf(table, ash)]).toEqual([99, 0]);
    expect(speciesIn(await shown(misty, 'market'))).toEqual(['Pikachu']);
  });
});

describe('the end of a listing', () => {
  test('it ends when the screen said, and goes back to its owner', async () => {
    const { table, ash, misty, id, stall } = await oneListing();
    const endsAt = Number(/<t:(\d+):R>/.exec(text(stall))[1]) * 1000;
    table.world.pass(endsAt - table.world.now() - 1);
    const question = await askToBuy(misty, PIKACHU);
    table.world.pass(1);
    expect(text(await pressed(misty, question, /^Buy/))).toContain('You paid nothing');
    expect(await says(misty, 'market')).toContain('Nothing is on sale');
    expect(await says(ash, 'profile')).toContain('news at your stall');
    expect(await says(ash, 'market')).toContain('back in your box: **Pikachu**');
    expect(await idsInBox(table, ash)).toEqual([id]);
  });

  test('with a full box it waits at the stall, and comes back when there is room', async () => {
    const { table, ash, id, stall } = await oneListing();
    const emptyBox = await fillBox(table, ash);
    expect(text((await pickOption(ash, stall, /Pikachu/)).message)).toMatch(/full/);
    table.world.pass(100 * FORTNIGHT);
    expect(text(await stallOf(ash))).toMatch(/safe at your stall.*waiting for room/s);
    await emptyBox();
    expect(await says(ash, 'market')).toContain('back in your box');
    expect(await idsInBox(table, ash)).toEqual([id]);
  });

  test('one made while the clock was far ahead goes on sale at the next visit, and ends like any other', async () => {
    const { table, ash, misty } = await oneListing();
    const [id] = await table.give(ash, { number: CHARMANDER });
    table.world.pass(4000 * DAY);
    await list(ash, id, 40);
    table.world.pass(-4000 * DAY);
    expect(await says(ash, 'market')).not.toContain('back in your box');
    expect(speciesIn(await shown(misty, 'market'))).toEqual(['Charmander']);
    table.world.pass(FORTNIGHT);
    await ash.command('market');
    expect(await idsInBox(table, ash)).toHaveLength(2);
    expect((await rowsOf(table.databasePath)).filter(({ key }) => /^(shelf|directory):/.test(key))).toEqual([]);
  });

  test('a moment of a wrong clock takes nobody else’s listing off sale', async () => {
    const { table, misty } = await oneListing();
    const offers = await shown(misty, 'market', { species: '25' });
    table.world.pass(4000 * DAY);
    expect(text((await pickOption(misty, offers, /./)).message)).toContain('no longer on sale');
    table.world.pass(-4000 * DAY);
    expect(text(await buyCheapest(misty, PIKACHU))).toContain('is yours');
  });

  test('MARKET=off stops every posted control, and gives sellers their Pokémon back', async () => {
    const env = {};
    const { table, ash, misty, id } = await oneListing({ env });
    const toBuy = await askToBuy(misty, PIKACHU);
    const toList = await askToList(misty, 'Bulbasaur', 10);
    env.MARKET = 'off';
    await table.restart();
    expect(text(await pressed(misty, toBuy, /^Buy/))).toContain('switched this part of the game off');
    expect(text(await pressed(misty, toList, /^List/))).toContain('switched this part of the game off');
    expect(button(await pressed(misty, await shown(misty, 'profile'), 'More…'), 'Market')).toBeUndefined();

    const home = await shown(ash, 'profile');
    expect(text(await pressed(ash, home, 'Market'))).toMatch(/closed the market.*back in your box/s);
    expect([await idsInBox(table, ash), await coinsOf(table, misty)]).toEqual([[id], 250]);
    expect(button(await shown(ash, 'profile'), 'Market')).toBeUndefined();
  });

  test('a species that leaves the owner’s file can be taken back, and not listed again', async () => {
    const { table, ash, id } = await oneListing();
    await table.restart({ species: '1,Bulbasaur,Grass\n2,Ivysaur,Grass\n3,Venusaur,Grass' });
    await pickOption(ash, await stallOf(ash), /Pikachu/);
    expect(await says(ash, 'market', { sell: id })).toContain('no longer lists');
    expect(await idsInBox(table, ash)).toEqual([id]);
  });
});

describe('unreadable records', () => {
  test.each(['stall', 'trainer', 'wallet'])(
    'a seller’s %s costs a buyer nothing, and hides no other offer',
    async (kind) => {
      const { table, ash, misty } = await oneListing({ expectErrors: true });
      await giveCoins(table, ash, 1);
      await sellerOf(table, { number: PIKACHU, price: 120 });
      const question = await askToBuy(misty, PIKACHU);
      await damage(table, `${kind}:${ash.id}`);
      expect(text(await pressed(misty, question, /^Buy/))).toContain('You paid nothing');
      expect(text(await askToBuy(misty, PIKACHU))).toContain('no longer on sale');
      expect(text(await buyCheapest(misty, PIKACHU))).toContain('paid **120 coins**');
      expect(table.logs.filter(({ level }) => level === 'error')).toHaveLength(1);
    },
  );

  test('your own stall blocks nothing outside the market, and is not written over', async () => {
    const { table, ash } = await oneListing({ expectErrors: true });
    await damage(table, `stall:${ash.id}`);
    await ash.command('market');
    expect(button(await shown(ash, 'profile'), 'Search')).toBeDefined();
    expect(text((await catchOne(ash)).message)).toMatch(/caught/i);
    expect((await rowsOf(table.databasePath)).find(({ key }) => key === `stall:${ash.id}`).value).toContain('garbage');
  });

  test.each(['shelf', 'directory', 'prices', 'market-tag', 'market-alias'])(
    'after every %s is damaged, others trade on, and a visit to the stall puts a listing back on sale',
    async (kind) => {
      const { table, ash, misty } = await oneListing({ expectErrors: true });
      await sellerOf(table, { number: PIKACHU, price: 10 });
      await buyCheapest(misty, PIKACHU);
      await damage(table, `${kind}:%`);
      await sellerOf(table, { number: PIKACHU, price: 20 });
      expect(text(await buyCheapest(misty, PIKACHU))).toContain('paid **20 coins**');
      await stallOf(ash);
      expect(speciesIn(await shown(misty, 'market'))).toEqual(['Pikachu']);
      expect(text(await buyCheapest(misty, PIKACHU))).toContain('paid **100 coins**');
    },
  );
});

describe('personal data', () => {
  async function afterASale(options) {
    const { table, ash, misty } = await oneListing(options);
    await buyCheapest(misty, PIKACHU);
    const [id] = await table.give(ash, { number: CHARMANDER, nickname: 'Ember' });
    await list(ash, id, 60);
    const traces = async (...marks) =>
      (await rowsOf(table.databasePath))
        .filter(({ key, value }) => marks.some((mark) => (key + value).includes(mark)))
        .map(({ key }) => key);
    return { table, ash, misty, id, traces };
  }

  test('the export has the stall and the deals, and does not name the other side', async () => {
    const { table, ash, misty, id } = await afterASale();
    const { market } = await table.save(ash);
    expect(market.listings).toMatchObject([{ price: 60, pokemon: { id, nickname: 'Ember' } }]);
    expect(market.deals).toMatchObject([{ side: 'sold', number: PIKACHU, price: 100, fee: 5 }]);
    expect(JSON.stringify(market)).not.toMatch(new RegExp(`${misty.id}|partner`));
    expect(await table.as(ash, pokemonInEscrow)).toMatchObject([{ id }]);
    expect(await table.as(ash, recentDeals)).toMatchObject([{ side: 'sold', partnerName: misty.name }]);
  });

  test('deletion leaves nothing, and neither a late buyer nor a return brings anything back', async () => {
    const { table, ash, misty, id, traces } = await afterASale();
    const question = await askToBuy(misty, CHARMANDER);
    await deleteAccount(ash);
    expect(text(await pressed(misty, question, /^Buy/))).toContain('You paid nothing');
    expect(await traces(ash.id, tagOf(ash.id), id, 'Ember')).toEqual([]);

    const [another] = await table.give(ash, { number: CHARMANDER });
    await list(ash, another, 5);
    expect(await table.as(misty, recentDeals)).toMatchObject([{ side: 'bought', partnerName: undefined }]);
  });

  test.each(['stall', 'trainer', 'market-tag'])('deletion leaves nothing after damage to the %s', async (kind) => {
    const { table, ash, misty, traces } = await afterASale({ expectErrors: true });
    await damage(table, `${kind}:${kind === 'market-tag' ? tagOf(ash.id) : ash.id}`);
    await deleteAccount(ash);
    expect(await says(misty, 'market')).toContain('Nothing is on sale');
    expect(await traces(ash.id, tagOf(ash.id))).toEqual([]);
  });

  test('the deletion question counts the Pokémon at the stall', async () => {
    const { ash } = await oneListing();
    expect(await says(ash, 'account delete')).toMatch(/\b1\b\W* Pokémon/);
  });
});
