// The auditor's part for what fights pay, and for badges. The prizes are written out again, not imported.
const BADGE_CANDY = [2, 3, 4, 5, 6, 7, 8, 10, 20];
const BADGE_COINS = [20, 30, 40, 50, 60, 70, 80, 90, 500];
const CHAMPION = 8;

/** What a run must have seen, to have tested the fights. */
export const FIGHT_EVENTS = ['badgesWon', 'hallEntries'];

export const fightBooksOf = (byOwner) => ({
  battles: byOwner('battle'),
  gyms: byOwner('gym'),
  dailies: byOwner('daily'),
  leagues: byOwner('league'),
});

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const placeOf = ({ gym }) => gym % BADGE_CANDY.length;

function badgesOf({ trainers, leagues }, id) {
  return (trainers.get(id)?.badges ?? 0) + total(Object.values(leagues.get(id)?.badges ?? {}));
}

/** A trainer's fight of one kind, if this commit won or lost it. */
function justEnded(before, after, kind, id) {
  const [old, fight] = [before, after].map((books) => books[kind].get(id));
  const isDecided = (one) => ['won', 'lost'].includes(one?.battle.phase);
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

/** The candy that badges paid between two states. */
export function badgeCandy(before, after) {
  const fights = [...after.trainers.keys()].map((id) => justEnded(before, after, 'gyms', id));
  const winners = fights.filter((fight) => fight?.earnedBadge);
  return total(winners.map((fight) => BADGE_CANDY[placeOf(fight)] * fight.battle.opening.player.length));
}

export function* auditFights(before, after, tally) {
  if ([...after.leagues.keys()].some((id) => !after.trainers.has(id))) yield 'badges have no owner';
  for (const id of after.trainers.keys()) {
    const earned = (source) =>
      (after.wallets.get(id)?.earned[source] ?? 0) - (before.wallets.get(id)?.earned[source] ?? 0);
    const [battle, gym, daily] = ['battles', 'gyms', 'dailies'].map((kind) => justEnded(before, after, kind, id));
    const wonGym = gym?.battle.phase === 'won';
    const badgesWon = badgesOf(after, id) - badgesOf(before, id);
    const hallEntries = (after.leagues.get(id)?.hall.length ?? 0) - (before.leagues.get(id)?.hall.length ?? 0);

    if (badgesWon !== Number(wonGym && gym.earnedBadge)) yield 'a badge came from nowhere';
    if (hallEntries !== 0 && !(wonGym && placeOf(gym) === CHAMPION)) yield 'a champion came from nowhere';
    if (earned('badge') !== (badgesWon > 0 ? BADGE_COINS[placeOf(gym)] : 0)) yield "a badge's coins do not add up";
    if (earned('daily') !== dailyPrize(daily)) yield "the puzzle's coins do not add up";
    // The taper, which is audited with all coins, may take some of these two.
    if (earned('battle') > battlePrize(battle)) yield "a battle's coins came from nowhere";
    if (earned('gym') > (wonGym && badgesWon === 0 ? 2 + placeOf(gym) : 0)) yield "a rematch's coins came from nowhere";

    tally.badgesWon = (tally.badgesWon ?? 0) + badgesWon;
    tally.hallEntries = (tally.hallEntries ?? 0) + hallEntries;
  }
}
