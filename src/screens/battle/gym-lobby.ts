import type { Fighter } from '../../engine/battle/fighter.ts';
import { GYMS_IN_A_LEAGUE } from '../../engine/battle/league.ts';
import type { GymLobby } from '../../game/battle/gym-lobby.ts';
import { isChampionOf, type LeagueStanding, openLeaders } from '../../game/battle/league.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, menu, row } from '../controls.ts';
import { typeNames } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';
import { fighterName } from './fighters.ts';
import { badgeName, leaderName } from './leaders.ts';
import { cornerOf, fightPicture } from './picture.ts';

function leaderOptions(standing: LeagueStanding, reader: Reader): MenuOption[] {
  return openLeaders(standing).map((leader) => ({
    value: leader.id,
    label: leaderName(reader, leader),
    description: reader.t(leader.place < standing.badges ? 'gym.beaten' : 'gym.unbeaten'),
    emoji: leader.emoji,
  }));
}

/** An open league leads to its next leader. A closed one is left out. */
function leagueOptions(standing: LeagueStanding, { t, regionName }: Reader): MenuOption[] {
  const next = openLeaders(standing).at(-1);
  if (!next) return [];
  const { badges } = standing;
  const label = t('gym.league', { region: regionName(next.region) });
  const description = isChampionOf(standing) ? t('gym.won') : t('gym.badges', { badges, count: GYMS_IN_A_LEAGUE });
  return [{ value: next.id, label, description, emoji: '🗺️' }];
}

function visitMenu({ standings, leader }: GymLobby, reader: Reader): Row {
  const here = standings.filter(({ league }) => league.region === leader.region);
  const elsewhere = standings.filter((standing) => !here.includes(standing));
  const leagues = elsewhere.flatMap((standing) => leagueOptions(standing, reader));
  const options = [...here.flatMap((standing) => leaderOptions(standing, reader)), ...leagues];
  const placeholder = reader.t(leagues.length > 0 ? 'gym.leagueMenu' : 'gym.visitMenu');
  return menu(controlsOf('gym', reader.id)('visit'), placeholder, options.length > 1 ? options : []);
}

function challengeRow({ leader, choice, team }: GymLobby, reader: Reader): Row {
  if (team.length === 0) return row(openButton(reader, 'search', { style: 'success' }));
  const { t } = reader;
  const control = controlsOf('gym', reader.id);
  const isBest = choice === 'best';
  const challenge = control(isBest ? 'challenge-best' : 'challenge', leader.id);
  return row(
    button(challenge, t('gym.challenge'), { style: 'success', emoji: '⚔️' }),
    isBest && button(control('lobby', leader.id), t('gym.own')),
    !isBest && button(control('best', leader.id), t('gym.best'), { emoji: '🎯' }),
  );
}

function lastRow({ hall, leader }: GymLobby, reader: Reader): Row {
  const entry = hall.find(({ region }) => region === leader.region) ?? hall.at(-1);
  const hallButton = entry && button(controlsOf('gym', reader.id, entry)('hall'), reader.t('hall.open'));
  return row(openButton(reader, 'team'), hallButton, homeButton(reader));
}

function heading({ leader, isRegional }: GymLobby, { t, regionName }: Reader): string {
  const place = { number: leader.place + 1, count: GYMS_IN_A_LEAGUE };
  if (!isRegional) return leader.isChampion ? t('gym.final') : t('gym.number', place);
  const region = regionName(leader.region);
  return leader.isChampion ? t('gym.leagueFinal', { region }) : t('gym.leagueNumber', { region, ...place });
}

function prizeLine({ leader, isRematch, paidBefore, coins, hall }: GymLobby, reader: Reader): string {
  const { t } = reader;
  if (paidBefore) return t('gym.prizePaid', { badge: bold(badgeName(reader, leader)) });
  if (!isRematch) return t('gym.prize', { badge: bold(badgeName(reader, leader)), candy: leader.candy, coins });
  // A trainer can be champion from before there was a Hall of Fame.
  const lacksEntry = leader.isChampion && !hall.some(({ region }) => region === leader.region);
  return lacksEntry ? t('gym.rematchForHall') : t('gym.rematch', { coins });
}

function forecastLine({ forecast, leader }: GymLobby, { t, regionName }: Reader): string {
  if (!forecast) return t('gym.nobodyAdmitted', { region: regionName(leader.region) });
  return t(forecast.won ? 'gym.forecast.win' : 'gym.forecast.loss', { standing: forecast.standing });
}

function memberLine(reader: Reader, member: Fighter): string {
  const facts = [
    plain(fighterName(reader, member)),
    plain(typeNames(reader, member)),
    reader.t('shared.cp', { cp: member.cp ?? 0 }),
  ];
  return `-# ${reader.typeEmoji(member.types[0])} ${facts.filter(Boolean).join(' · ')}`;
}

function teamLines({ leader, team, opponents, choice, barred }: GymLobby, reader: Reader): string {
  const { t } = reader;
  const withCp = (fighters: Fighter[]): string => fighters.map((one) => `\n${memberLine(reader, one)}`).join('');
  const foes = t('gym.foeTeam', { team: withCp(opponents) });
  if (team.length === 0) return foes;
  return lines(
    barred > 0 && `-# ${t('gym.barred', { region: reader.regionName(leader.region), barred })}`,
    t(choice === 'best' ? 'gym.bestTeam' : 'gym.ownTeam', { team: withCp(team) }),
    foes,
  );
}

export function lobbyScreen(lobby: GymLobby, reader: Reader): Screen {
  const { leader, opponents, team } = lobby;
  return {
    embed: {
      author: { name: heading(lobby, reader) },
      title: leaderName(reader, leader),
      description: lines(prizeLine(lobby, reader), forecastLine(lobby, reader), teamLines(lobby, reader)),
      color: reader.colourOf({ types: [leader.type] }),
    },
    picture: fightPicture(reader, cornerOf(team), cornerOf(opponents)),
    rows: [visitMenu(lobby, reader), challengeRow(lobby, reader), lastRow(lobby, reader)],
  };
}
