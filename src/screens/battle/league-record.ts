import { isChampionOf, type LeagueStanding } from '../../game/battle/league.ts';
import type { Language } from '../../words/language.ts';
import { lines } from '../text.ts';

/** For a trainer's records: the first league's badges, the leagues won, and the badges of the rest that are begun. */
export function leagueRecord({ t, allOf, regionName }: Language, standings: readonly LeagueStanding[]): string | false {
  const [first, ...later] = standings;
  const emoji = first?.league.leaders.slice(0, first.badges).map((leader) => leader.emoji) ?? [];
  const won = later.filter(isChampionOf).map(({ league }) => regionName(league.region));
  const begun = later
    .filter((standing) => standing.badges > 0 && !isChampionOf(standing))
    .map(({ league, badges }) => t('gym.record.count', { region: regionName(league.region), badges }));
  const record = lines(
    emoji.length > 0 && t('profile.record.badges', { badges: emoji.join(' ') }),
    won.length > 0 && t('gym.record.won', { regions: allOf(won) }),
    begun.length > 0 && t('gym.record.begun', { counts: allOf(begun) }),
  );
  return record !== '' && record;
}
