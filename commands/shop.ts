import { type Command, here, privately, readerFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { offerIncense } from '../src/game/server/incense.ts';
import { buyCandy, listCandy, openCandy, suggestCandy } from '../src/game/shop/candy.ts';
import { sellSpareCandy } from '../src/game/shop/professor.ts';
import { openItem, openShop, startItem } from '../src/game/shop/shop.ts';
import { speciesLabel } from '../src/screens/looks.ts';
import { refusalScreen } from '../src/screens/refusals.ts';
import { incenseOfferScreen } from '../src/screens/server/incense.ts';
import { candyListScreen, candyScreen, retypeRow, speciesForm } from '../src/screens/shop/candy.ts';
import { itemScreen } from '../src/screens/shop/item.ts';
import { saleScreen } from '../src/screens/shop/professor.ts';
import { shopScreen } from '../src/screens/shop/shop.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

export const shopCommand: Command<VerbOf<'shop'>> = {
  definition: playerCommand('shop', 'shop.command').addStringOption(suggested('candy', 'shop.option.candy')),
  audience: 'look-up',
  run(visit, options) {
    const species = options.getString('candy');
    if (species === null) return show(visit, openShop(visit), shopScreen);
    return show(visit, openCandy(visit, species), candyScreen);
  },
  async suggest(visit, options) {
    const reader = readerFor(visit);
    const suggested = await suggestCandy(visit, options.getFocused());
    return suggested.map((species) => ({ name: speciesLabel(reader, species), value: String(species.number) }));
  },
  presses: {
    open: (visit) => show(visit, openShop(visit), shopScreen),
    item(visit, { argument }) {
      if (argument === 'incense') return show(visit, offerIncense(visit), incenseOfferScreen);
      return show(visit, openItem(visit, argument), itemScreen);
    },
    type: (visit, { values: [type] }) => show(visit, openItem(visit, 'lure', type), itemScreen),
    start: (visit, { activity, step, argument }) => show(visit, startItem(visit, activity, step, argument), itemScreen),
    candies: (visit) => show(visit, listCandy(visit), candyListScreen),
    candy: (visit, { values: [species = ''] }) => show(visit, openCandy(visit, species), candyScreen),
    'ask-species': async (visit, { argument }) => ({ modal: speciesForm(readerFor(visit), argument) }),
    async species(visit, { fields: { species = '' } }) {
      const reader = readerFor(visit);
      const view = await openCandy(visit, species);
      if (isRefused(view)) return privately({ ...refusalScreen(view, reader), rows: [retypeRow(reader, species)] });
      return here(candyScreen(view, reader));
    },
    'buy-candy': (visit, { activity, step, argument }) =>
      show(visit, buyCandy(visit, activity, Number(argument), step), candyScreen),
    professor: (visit) => show(visit, sellSpareCandy(visit), saleScreen),
    sell: (visit, { activity }) => show(visit, sellSpareCandy(visit, activity), saleScreen),
  },
};
