import type { Inspection, PastTrade } from '../../game/host/inspect.ts';
import type { Offer } from '../../modes/trade/rules/trade.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import { shortName } from '../powers/action-log.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

function goodsIn({ pokemon, candy, coins }: Offer, { t, allOf }: Language): string {
  const candies = candy.reduce((sum, { amount }) => sum + amount, 0);
  const goods: string[] = [];
  if (pokemon.length > 0) goods.push(t('host.dealings.pokemon', { count: pokemon.length }));
  if (candies > 0) goods.push(t('host.dealings.candy', { count: candies }));
  if (coins > 0) goods.push(t('host.prize.coins', { count: coins }));
  return allOf(goods) || t('host.dealings.nothing');
}

function tradeLine({ gave, got }: PastTrade, language: Language): string {
  const sides = { gave: goodsIn(gave, language), got: goodsIn(got, language) };
  return language.t('host.dealings.trade', { name: shortName(got.name), ...sides });
}

function dealLine(deal: Inspection['deals'][number], { t, speciesName }: Language): string {
  const name = deal.partnerName === undefined ? t('actions.deletedAccount') : shortName(deal.partnerName);
  return t(`host.dealings.${deal.side}`, { species: plain(speciesName(deal)), name, price: deal.price });
}

export function dealingsScreen({ trainer, trades, deals }: Inspection, reader: Reader): Screen {
  const { t } = reader;
  const tradeLines = trades.map((trade) => `- ${tradeLine(trade, reader)}`);
  const dealLines = deals.map((deal) => `- ${dealLine(deal, reader)}`);
  return {
    embed: {
      title: `🤝 ${plain(trainer.name)}`,
      fields: [
        { name: t('host.dealings.trades'), value: lines(...tradeLines) || t('host.dealings.none') },
        { name: t('host.dealings.market'), value: lines(...dealLines) || t('host.dealings.none') },
      ],
      color: COLOURS.blue,
    },
    rows: [row(homeButton(reader))],
  };
}
