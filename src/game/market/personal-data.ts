import { endOfWeek, newStall } from '../../engine/market/stall.ts';
import { keyOf } from '../../store/record-kind.ts';
import { marketAliases, marketTags, shelfPages, stalls } from '../../store/records/market.ts';
import type { PersonalData } from '../personal-data.ts';
import type { Turn } from '../turn.ts';
import { pokemonInEscrow } from './inspect.ts';
import { offerFor, shelfOf, unshelve } from './shelves.ts';
import { eraseTag, tagOf } from './tags.ts';

async function unshelveFromPage(turn: Turn, pageId: string, tag: string): Promise<void> {
  const page = await turn.tx.get(shelfPages, pageId);
  if (!page || !('offers' in page)) return;
  const own = page.offers.filter(({ seller }) => seller === tag);
  for (const offer of own) await unshelve(turn, { ...offer, ...shelfOf(pageId) });
}

/** Removes the offers and the alias that an unreadable stall or tag would have led to. */
async function eraseBySearch(turn: Turn): Promise<void> {
  const tag = tagOf(turn.trainer.id);
  for (const { key } of await turn.game.store.search(tag)) {
    const [kind, ...idParts] = key.split(':');
    const id = idParts.join(':');
    if (kind === shelfPages.name) await unshelveFromPage(turn, id, tag);
    if (kind === marketAliases.name) turn.tx.delete(marketAliases, id);
  }
}

export const marketData: PersonalData = {
  kinds: [stalls, marketTags],

  async export({ tx, trainer }) {
    const { listings, deals } = (await tx.get(stalls, trainer.id)) ?? newStall();
    return {
      market: {
        listings: listings.map(({ lastWeek, ...listing }) => ({ ...listing, endsAt: endOfWeek(lastWeek) })),
        deals: deals.map(({ partner: _partner, ...deal }) => deal),
      },
    };
  },

  pokemonHeld: pokemonInEscrow,

  async erase(turn) {
    const { tx, trainer } = turn;
    const stall = await tx.get(stalls, trainer.id);
    for (const listing of stall?.listings ?? []) await unshelve(turn, offerFor(trainer.id, listing));
    await eraseTag(turn);
    const ownKeys = [keyOf(stalls, trainer.id), keyOf(marketTags, tagOf(trainer.id))];
    if (ownKeys.some((key) => tx.unreadable.has(key))) await eraseBySearch(turn);
    tx.delete(stalls, trainer.id);
  },

  eraseFrom: { [marketTags.name]: async (tx, tag) => tx.delete(marketTags, tag) },
};
