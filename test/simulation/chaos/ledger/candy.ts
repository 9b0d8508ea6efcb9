// The sum of all candy changes only by what the rules pay and charge.
import { sum } from './books.ts';
import { candySoldBy } from './coins.ts';
import { badgeCandy } from './fights.ts';
import { dailyQuestsPaidTo } from './goals.ts';
import { journeysEnded } from './parties.ts';
import { movementsIn } from './pokemon.ts';
import { candyBoughtBy } from './shop.ts';

const EVOLVING = { common: 10, uncommon: 15, rare: 20, legendary: 20 };
const [CATCH, TRANSFER, QUEST] = [3, 1, 2];
const powerUpCost = (done = 0) => 3 + done;

function growthCost(catalog, old, one) {
  if (old.number !== one.number) return EVOLVING[catalog.byNumber.get(old.number).rarity];
  return old.powerUps === one.powerUps ? 0 : powerUpCost(old.powerUps);
}

function rewards(change) {
  const forQuests = sum(change.ids, (id) => QUEST * dailyQuestsPaidTo(change, id));
  const forArrivals = journeysEnded(change).flatMap(([, { ending }]) => ending.candy);
  return forQuests + sum(forArrivals, ({ amount }) => amount) + badgeCandy(change);
}

export function* auditCandy(change) {
  const { before, after, catalog, ids, remains, count } = change;
  const { caught, sent, undone, kept } = movementsIn(change);
  const forPokemon = caught.length * CATCH + (sent.length - undone.length) * TRANSFER;
  const spent = sum(kept, ([old, one]) => growthCost(catalog, old, one));
  const paid = rewards(change);
  const bought = sum(ids, (id) => sum(candyBoughtBy(change, id), ({ amount }) => amount));
  const sold = sum(ids, (id) => candySoldBy(change, id));

  const [had, has] = [before.candy.filter(remains), after.candy].map((all) => sum(all, ({ candies }) => candies));
  if (has - had !== forPokemon + paid - spent + bought - sold) yield 'candy does not add up';
  count('candySpent', spent);
  count('candyPaid', paid);
  count('candyBought', bought);
  count('candySold', sold);
}
