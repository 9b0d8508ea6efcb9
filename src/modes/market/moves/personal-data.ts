import type { PersonalData } from '../../../game/personal-data.ts';
import type { Turn } from '../../../game/turn.ts';
import { keyOf } from '../../../store/record-kind.ts';
import { marketAliases, marketTags, shelfPages, stalls } from '../records.ts';
import { endOfWeek, newStall } from '../rules/stall.ts';
import { offerFor, shelfOf, unshelve } from './shelves.ts';
import { idsHolding, storedAliasOf, tagOf } from './tags.ts';

/** Removes the offers that an unreadable stall would have led to. `seller` is what stands for the trainer in them. */
async function unshelveBySearch(turn: Turn, seller: string): Promise<void> {
  for (const pageId of await idsHolding(turn.game, shelfPages.name, seller)) {
    const page = await turn.tx.get(shelfPages, pageId);
    const own = page && 'offers' in page ? page.offers.filter((offer) => offer.seller === seller) : [];
    for (const offer of own) await unshelve(turn, { ...offer, ...shelfOf(pageId) });
  }
}

export const marketData: PersonalData = {
  async export({ tx, trainer }) {
    const { listings, deals } = (await tx.get(stalls, trainer.id)) ?? newStall();
    return {
      market: {
        listings: listings.map(({ lastWeek, ...listing }) => ({ ...listing, endsAt: endOfWeek(lastWeek) })),
        deals: deals.map(({ partner: _partner, ...deal }) => deal),
      },
    };
  },

  async erase(turn) {
    const { tx, trainer } = turn;
    const stall = await tx.get(stalls, trainer.id);
    const tag = tagOf(trainer.id);
    const alias = await storedAliasOf(turn);
    for (const listing of stall?.listings ?? []) await unshelve(turn, offerFor(listing));
    if (tx.unreadable.has(keyOf(stalls, trainer.id))) {
      await unshelveBySearch(turn, tag);
      if (alias) await unshelveBySearch(turn, alias);
    }
    if (alias) tx.delete(marketAliases, alias);
    tx.delete(marketTags, tag);
  },
};
