import { gymRules } from '../../engine/battle/gym-rules.ts';
import type { GymFight, GymView } from '../../game/battle/gym.ts';
import { paymentLine } from '../coins/payment.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines } from '../text.ts';
import type { Arena, Panel } from './arena.ts';
import { battleScreen } from './battle.ts';
import { lobbyScreen } from './gym-lobby.ts';
import { hallScreen } from './hall-of-fame.ts';
import { badgeName, leaderName } from './leaders.ts';

function remark(
  { battle, leader, earnedBadge, paidBefore, bestTeamWins }: GymFight,
  reader: Reader,
): string | undefined {
  const { t } = reader;
  if (paidBefore) return t('gym.earnedAgain', { badge: bold(badgeName(reader, leader)) });
  if (earnedBadge) return t('gym.earned', { badge: bold(badgeName(reader, leader)), candy: leader.candy });
  if (battle.phase === 'lost') return t(bestTeamWins ? 'gym.advice' : 'gym.adviceToGrow');
  return undefined;
}

function wayOn({ battle, leader, earnedBadge }: GymFight, reader: Reader): Button {
  const { t } = reader;
  if (battle.phase !== 'won') {
    return button(controlsOf('gym', reader.id)('lobby', leader.id), t('gym.again'), { style: 'success' });
  }
  if (earnedBadge && !leader.isChampion) return openButton(reader, 'gym', { label: t('gym.next'), style: 'success' });
  return openButton(reader, 'gym');
}

export function gymScreen(view: GymView, reader: Reader, panel: Panel = 'moves'): Screen {
  if (!('battle' in view)) return lobbyScreen(view, reader);
  const { battle, leader, note, payment, fame } = view;
  const { t } = reader;
  if (fame) {
    const paid = payment && paymentLine(reader, payment);
    return hallScreen(fame, reader, lines(remark(view, reader), paid, view.questDone && t('shared.questDone')));
  }
  const control = controlsOf('gym', reader.id, battle);
  const arena: Arena = {
    battle,
    control,
    panel,
    note,
    questDone: view.questDone,
    payment,
    rules: gymRules(reader.setup.content.types.chart),
    heading: badgeName(reader, leader),
    opponent: leaderName(reader, leader),
    remark: remark(view, reader),
    mainMove: 'fight-on',
    rulesButton: button(control('rules'), t('gym.rules')),
    afterwards: [wayOn(view, reader), openButton(reader, 'team')],
  };
  return battleScreen(arena, reader);
}

export function gymRulesScreen({ t }: Reader): Screen {
  return { embed: { title: t('gym.rules.title'), description: t('gym.rules.text'), color: COLOURS.blue } };
}
