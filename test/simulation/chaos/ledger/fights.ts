// What fights pay, and where badges come from.

import { leagues } from '../../../support/content.ts';
import { sum } from './books.ts';
import { prizesOwed } from './deletions.ts';

const BADGE_CANDY = [2, 3, 4, 5, 6, 7, 8, 10, 20];
const BADGE_COINS = [20, 30, 40, 50, 60, 70, 80, 90, 500];
const CHAMPION = 8;

const isOwedBadge = (change, id) => prizesOwed(change, id, 'badge').length > 0;
const placeOf = ({ leaderId }) => leagues.flatMap(({ leaders }) => leaders).find(({ id }) => id === leaderId)?.place;
const isDecided = (fight) => ['won', 'lost'].includes(fight?.battle.phase);

/** A trainer's fight of one kind, if this commit won or lost it. */
function justEnded({ before, after }, kind, id) {
  const [old, fight] = [before, after].map((books) => books[kind].get(id));
  const endedEarlier = isDecided(old) && old.battle.id === fight?.battle.id;
  return isDecided(fight) && !endedEarlier ? fight : undefined;
}

function battlePrize(fight) {
  if (!fight) return 0;
  if (fight.battle.phase === 'lost') return 2;
  return fight.hinted ? 10 : 20;
}

function dailyPrize(fight) {
  if (!fight) return 0;
  if (fight.battle.phase === 'lost') return 10;
  return fight.battle.rounds === fight.par ? 60 : 40;
}

export function badgeCandy(change) {
  const owed = change.ids.filter((id) => isOwedBadge(change, id));
  const winners = owed.map((id) => justEnded(change, 'gyms', id)).filter((fight) => fight?.earnedBadge);
  return sum(winners, (fight) => BADGE_CANDY[placeOf(fight)] * fight.battle.opening.player.length);
}

function* auditGym(change, id) {
  const { rise, earned, count } = change;
  const gym = justEnded(change, 'gyms', id);
  const won = gym?.battle.phase === 'won';
  const inLaterLeagues = rise('leagues', id, ({ badges }) => sum(Object.values(badges)));
  const badgesWon = rise('trainers', id, ({ badges }) => badges) + inLaterLeagues;
  const hallEntries = rise('leagues', id, ({ hall }) => hall.length);

  if (badgesWon !== Number(won && gym.earnedBadge)) yield 'a badge came from nowhere';
  if (hallEntries !== 0 && !(won && placeOf(gym) === CHAMPION)) yield 'a champion came from nowhere';
  if (earned(id, 'badge') !== (won && isOwedBadge(change, id) ? BADGE_COINS[placeOf(gym)] : 0))
    yield "a badge's coins do not add up";
  // The taper, which is audited with all coins, may take some of a rematch's.
  if (earned(id, 'gym') > (won && badgesWon === 0 ? 2 + placeOf(gym) : 0)) yield "a rematch's coins came from nowhere";
  count('badgesWon', badgesWon);
  count('hallEntries', hallEntries);
}

export function* auditFights(change) {
  const { before, after, ids, earned, count } = change;
  for (const id of ids) {
    yield* auditGym(change, id);
    if (earned(id, 'daily') !== dailyPrize(justEnded(change, 'dailies', id))) yield "the puzzle's coins do not add up";
    if (earned(id, 'battle') > battlePrize(justEnded(change, 'battles', id)))
      yield "a battle's coins came from nowhere";
  }
  count('duelled', [...after.duels].filter(([pair, { rated }]) => rated && !before.duels.get(pair)?.rated).length);
}
