import { DAY } from '../../../src/engine/calendar.ts';
import { BOX_LIMIT } from '../../../src/engine/pokemon.ts';
import { giveCoins } from '../../support/give.ts';
import { askToBuy, askToList, buyCheapest, sellerOf } from '../../support/market.ts';
import { pickOption } from '../../support/moves.ts';

const CRABOMINABLE = 740;
const DEAR = { number: CRABOMINABLE, cp: 3000, shiny: true, powerUps: 3 };
const MARKED = { ...DEAR, nickname: 'W'.repeat(20), favourite: true };
const several = (length, make) => Array.from({ length }, (_, at) => make(at));
const dearOnes = (length, price) => several(length, (at) => ({ ...DEAR, price: price + at }));

/** A seller with ten listings, of which five have sold. The rest have ended if `days` is a fortnight. */
async function merchant(table, days = 0) {
  const player = await sellerOf(table, ...dearOnes(10, 999_000));
  const buyer = table.player();
  await giveCoins(table, buyer, 9_000_000);
  for (let sales = 0; sales < 5; sales++) await buyCheapest(buyer, CRABOMINABLE);
  table.world.pass(days * DAY);
  return player;
}

async function shopper(table) {
  await merchant(table);
  const player = table.player();
  await giveCoins(table, player, 1_500_000);
  return player;
}

async function ownerOfDear(table) {
  const player = await shopper(table);
  const [id] = await table.give(player, MARKED);
  await table.as(player, async ({ trainer }) => trainer.team.push(id));
  return { player, id };
}

async function opened(player, options, ...labels) {
  let { message } = await player.command('market', options);
  for (const label of labels) ({ message } = await player.press(message, label));
  return { player, message };
}

async function drafted(table) {
  const { player, id } = await ownerOfDear(table);
  return opened(player, { sell: id });
}

const priced = (typed) => async (table) => {
  const { player, id } = await ownerOfDear(table);
  return { player, message: await askToList(player, id, typed) };
};

export const scenes = {
  'an empty market': (table) => opened(table.player(), {}),
  async 'species, with news'(table) {
    const player = await merchant(table, 14);
    await sellerOf(table, ...several(10, (at) => ({ number: CRABOMINABLE + at, price: 999_000, shiny: true })));
    return opened(player, { missing: true, shiny: true, 'max-price': 1_000_000 });
  },
  async 'offers, with news'(table) {
    const player = await merchant(table, 14);
    await sellerOf(table, ...dearOnes(10, 999_000));
    return opened(player, { species: String(CRABOMINABLE), shiny: true, 'max-price': 1_000_000 });
  },
  async 'a later page of offers'(table) {
    await sellerOf(table, ...several(10, (at) => ({ number: 25, price: 20 + 5 * at, cp: 300 + 70 * at })));
    return opened(table.player(), { species: '25' }, 'Next');
  },
  async 'the question before buying'(table) {
    const player = await shopper(table);
    return { player, message: await askToBuy(player, CRABOMINABLE) };
  },
  async 'a purchase'(table) {
    const player = await shopper(table);
    return { player, message: await buyCheapest(player, CRABOMINABLE) };
  },
  async 'too late to buy'(table) {
    const player = await shopper(table);
    const question = await askToBuy(player, CRABOMINABLE);
    table.world.pass(14 * DAY);
    return { player, message: (await player.press(question, /^Buy/)).message };
  },
  async 'choosing what to sell'(table) {
    const player = table.player();
    await table.give(player, ...several(30, () => MARKED));
    return opened(player, {}, 'Sell…');
  },
  'asking for a price': drafted,
  'a price that will not do': priced('WWWWWWWWWWWW'),
  'the question before listing': priced(1_000_000),
  'a full stall': async (table) => opened(await sellerOf(table, ...dearOnes(10, 999_000)), {}, 'My stall'),
  async 'a listing taken back'(table) {
    const { player, message } = await opened(await merchant(table), {}, 'My stall');
    return { player, message: (await pickOption(player, message, /./)).message };
  },
  async 'a closed market and a full box'(table) {
    const player = await merchant(table);
    await table.give(player, DEAR);
    await table.as(player, async ({ trainer }) => trainer.box.push(BOX_LIMIT - 2));
    await table.restartWith({ MARKET: 'off' });
    return opened(player, {});
  },
  async 'a button of a market that is off'(table) {
    const { player, message } = await opened(await merchant(table), {});
    await table.restartWith({ MARKET: 'off' });
    return { player, message: (await player.press(message, /^Sell/)).message };
  },
  async 'Home with news'(table) {
    const player = await merchant(table);
    return { player, message: (await player.command('profile')).message };
  },
};
