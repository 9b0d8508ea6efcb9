import type { APIEmbedField } from 'discord.js';
import { dealingsField } from '../../../screens/host/dealings.ts';
import { shortName } from '../../../screens/powers/action-log.ts';
import type { Language } from '../../../words/language.ts';
import type { PastTrade } from '../moves/recent.ts';
import type { Offer } from '../rules/trade.ts';

function goodsIn({ pokemon, candy, coins }: Offer, { t, allOf }: Language): string {
  const candies = candy.reduce((sum, { amount }) => sum + amount, 0);
  const goods: string[] = [];
  if (pokemon.length > 0) goods.push(t('host.dealings.pokemon', { count: pokemon.length }));
  if (candies > 0) goods.push(t('host.dealings.candy', { count: candies }));
  if (coins > 0) goods.push(t('host.prize.coins', { count: coins }));
  return allOf(goods) || t('host.dealings.nothing');
}

export function tradesField(trades: readonly PastTrade[], language: Language): APIEmbedField {
  const entries = trades.map(({ gave, got }) => {
    const sides = { gave: goodsIn(gave, language), got: goodsIn(got, language) };
    return language.t('host.dealings.trade', { name: shortName(got.name), ...sides });
  });
  return dealingsField(language, 'host.dealings.trades', entries);
}
