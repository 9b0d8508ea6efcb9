import { earnCoins } from '../../src/game/coins/coins.ts';
import { addCandy } from '../../src/game/collection/dex.ts';
import { giveItem } from '../../src/game/shop/bag.ts';
import { TAPER_END } from '../support/content.ts';
import { giveCoins } from '../support/give.ts';
import { pickOption } from '../support/moves.ts';
import { speciesFor } from '../support/stand-ins.ts';
import { transferOne } from '../support/transfer.ts';

const CHARMELEON = 5;
const SPECIES = Array.from({ length: 30 }, (_, at) => 740 + at);

/** A trainer with coins, more spare candy than a day pays for, and a transfer to undo. */
async function shopper(table) {
  const player = table.player();
  const hoard = SPECIES.map((number) => ({ number, cp: 1000, candies: 120 }));
  await table.give(player, ...hoard, { number: CHARMELEON, candies: 3 }, { number: 19, cp: 5 });
  await giveCoins(table, player, 12_345);
  await transferOne(player, { species: '19', cp: 5 });
  return player;
}

/** A scene that opens the shop and takes these steps. A function may give the next message, and anything else is pressed. */
function after(steps, stage = shopper) {
  return async (table) => {
    const player = await stage(table);
    let { message } = await player.command('shop');
    for (const step of steps) {
      const outcome =
        typeof step === 'function' ? await step(table, player, message) : await player.press(message, step);
      message = outcome?.message ?? message;
    }
    return { player, message };
  };
}

const newcomer = (table) => table.player();
const choose = (label) => (_, player, message) => pickOption(player, message, label);
const command = (name, options) => (_, player) => player.command(name, options);
const doing = (work) => (table, player) => table.as(player, work);
const gift = doing((turn) => giveItem(turn, 'charm', 2));
const buyAll = ['Radar', /^Buy/, 'Shop', 'Charm', /^Buy/, 'Shop', 'Lure', choose(/Electric/), /^Buy/];

export const scenes = {
  'the front': after([...buyAll, gift, 'Shop']),
  'a lure of another type': after([...buyAll, 'Shop', 'Lure', choose(/Fire/)]),
  'a lure that has started': after(buyAll),
  'a lure that is too dear': after(['Lure'], newcomer),
  'a charm from the bag': after([...buyAll, gift, 'Shop', 'Charm']),
  'a radar': after(['Radar']),
  'an old offer': after(['Charm', gift, /^Buy/]),
  'a search with every item': after([...buyAll, command('track', { species: 'Mewtwo' }), command('search')]),
  'the list of candy': after(['Candy']),
  'no candy for a newcomer': after(['Candy'], newcomer),
  'candy that was bought': after(['Candy', choose(/Charmeleon/), /^1 for/]),
  'the candy of a species never caught': after([command('shop', { candy: 'Mew' })]),
  'a sale that has changed': after([/^Sell/, doing((turn) => earnCoins(turn, 'battle', 7)), 'Sell']),
  'a sale made': after([/^Sell/, doing((turn) => addCandy(turn, speciesFor(19), 1)), 'Sell']),
  'no sale left today': after([doing((turn) => earnCoins(turn, 'battle', TAPER_END)), /^Sell/]),
};
