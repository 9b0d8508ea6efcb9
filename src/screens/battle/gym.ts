import type { Gym } from '../../engine/battle/gym-rules.ts';
import { type GymLobby, type GymView, rulesOfGyms } from '../../game/battle/gym.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { candies, door } from '../legacy.ts';
import { colourOf } from '../looks.ts';
import { lineup } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { battleScreen, type Panel } from './battle.ts';
import { strengthField } from './fighters.ts';

export function badgeCase(gyms: readonly Gym[], badges: number): string {
  const won = gyms.slice(0, badges).map(({ emoji }) => emoji);
  return `🏅 Badges: ${won.join(' ') || 'none yet'}`;
}

const prize = ({ emoji, badge, candy }: Gym): string =>
  `the ${emoji} **${badge}**, and ${candies(candy)} for each team member`;

function lobbyScreen({ gyms, badges, index, leader, opponents, team }: GymLobby, owner: string): Screen {
  const control = controlsOf('gym', owner);
  const open = gyms.slice(0, badges + 1).map((gym, at) => ({
    value: at,
    label: gym.leader,
    description: at < badges ? 'Beaten' : 'Next',
    emoji: gym.emoji,
  }));
  return {
    embed: {
      author: { name: index === gyms.length - 1 ? 'The final battle' : `Gym ${index + 1} of ${gyms.length - 1}` },
      title: leader.leader,
      description: lines(
        badgeCase(gyms, badges),
        index < badges ? 'You have won here already. A rematch is for glory alone.' : `Win ${prize(leader)}.`,
      ),
      fields: [strengthField(`${leader.leader}'s team`, opponents), strengthField('Your team', team)],
      color: colourOf({ types: [leader.type] }),
      footer: { text: 'CP and types both count. Losing costs nothing.' },
    },
    picture: lineup(english, opponents.toReversed()),
    rows: [
      menu(control('visit'), 'Visit another gym…', open.length > 1 ? open : []),
      row(
        button(control('challenge', index), 'Challenge', { style: 'success', emoji: '⚔️' }),
        door('team', owner),
        door('search', owner),
      ),
    ],
  };
}

export function gymScreen(view: GymView, owner: string, panel: Panel = 'moves'): Screen {
  if (!view.battle) return lobbyScreen(view, owner);
  const { battle, leader, earnedBadge } = view;
  const lost =
    battle.phase === 'lost' && 'Catch stronger Pokémon, evolve or power up, or bring better types, and try again.';
  return battleScreen({
    battle,
    panel,
    control: controlsOf('gym', owner, battle),
    rules: rulesOfGyms,
    heading: `${leader.emoji} ${leader.badge}`,
    opponent: leader.leader,
    remark: earnedBadge ? `🎉 You earned ${prize(leader)}.` : lost,
    afterwards: [
      door('gym', owner, { label: battle.phase === 'won' ? 'Next gym' : 'Try again', style: 'success' }),
      door('team', owner),
      door('search', owner),
    ],
  });
}
