import type { Fighter } from '../../engine/battle/fighter.ts';
import type { GymLobby } from '../../game/battle/gym.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { colourOf } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bold, lines } from '../text.ts';
import { shortList } from './fighters.ts';
import { badgeName, leaderName } from './leaders.ts';
import { cornerOf, fightPicture } from './picture.ts';

function lobbyControls({ leader, open, badges, choice }: GymLobby, reader: Reader): Row[] {
  const { t } = reader;
  const control = controlsOf('gym', reader.id);
  const isBest = choice === 'best';
  const options = open.map((other) => ({
    value: other.index,
    label: leaderName(reader, other),
    description: t(other.index < badges ? 'gym.beaten' : 'gym.unbeaten'),
    emoji: other.emoji,
  }));
  const challenge = control(isBest ? 'challenge-best' : 'challenge', leader.index);
  return [
    menu(control('visit'), t('gym.visitMenu'), options.length > 1 ? options : []),
    row(
      button(challenge, t('gym.challenge'), { style: 'success', emoji: '⚔️' }),
      isBest && button(control('lobby', leader.index), t('gym.own')),
      !isBest && button(control('best', leader.index), t('gym.best'), { emoji: '🎯' }),
    ),
    row(openButton(reader, 'team'), homeButton(reader)),
  ];
}

export function lobbyScreen(lobby: GymLobby, reader: Reader): Screen {
  const { leader, opponents, team, forecast } = lobby;
  const { t } = reader;
  const withCp = (fighters: Fighter[]): string => `-# ${shortList(reader, fighters, ({ cp }) => cp ?? 0)}`;
  const prize = t('gym.prize', { badge: bold(badgeName(reader, leader)), candy: leader.candy });
  const place = t('gym.number', { number: leader.index + 1, count: leader.gymsInLeague });
  return {
    embed: {
      author: { name: leader.isFinal ? t('gym.final') : place },
      title: leaderName(reader, leader),
      description: lines(
        leader.index < lobby.badges ? t('gym.rematch') : prize,
        t(forecast.won ? 'gym.forecast.win' : 'gym.forecast.loss', { standing: forecast.standing }),
        `-# **${t(lobby.choice === 'best' ? 'gym.bestTeam' : 'gym.ownTeam')}**`,
        withCp(team),
        `-# **${t('gym.foeTeam')}**`,
        withCp(opponents),
      ),
      color: colourOf({ types: [leader.type] }),
    },
    picture: fightPicture(reader, cornerOf(team), cornerOf(opponents)),
    rows: lobbyControls(lobby, reader),
  };
}
