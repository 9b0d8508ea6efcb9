import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import { refusalScreen } from '../../../screens/refusals.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { LobbyView } from '../moves/start.ts';
import { MOST_MEMBERS, RAID_MINUTES, SMALLEST_PARTY, STARTS_PER_DAY, TURNS_EACH } from '../rules/raid.ts';
import { collectButton } from './reward.ts';

function statusLine({ current, obstacle, startsLeft }: LobbyView, reader: Reader): string | undefined {
  const { t, speciesName } = reader;
  if (obstacle) return refusalScreen(obstacle, reader).content;
  if (current) return t('raid.lobby.underWay', { boss: plain(speciesName(current.raid.boss)) });
  return t('raid.lobby.startsLeft', { left: startsLeft, allowed: STARTS_PER_DAY });
}

function wayIn({ current, obstacle }: LobbyView, { id, t }: Reader): Button | undefined {
  if (obstacle) return undefined;
  const verb = current ? 'show' : 'start';
  return button(controlsOf('raid', id)(verb), t(`raid.button.${verb}`), { style: 'primary', emoji: '🐲' });
}

export function lobbyScreen(view: LobbyView, reader: Reader): Screen {
  const { t } = reader;
  const { rewards, won } = view;
  const terms = { minutes: RAID_MINUTES, most: MOST_MEMBERS, turns: TURNS_EACH, friends: SMALLEST_PARTY };
  return {
    embed: {
      title: t('raid.lobby.title'),
      description: lines(
        t('raid.lobby.pitch', terms),
        t('raid.lobby.prize'),
        '',
        t('raid.lobby.attack'),
        t('raid.lobby.setUp'),
        t('raid.lobby.guard'),
        '',
        statusLine(view, reader),
        won > 0 && t('raid.lobby.won', { won }),
        rewards > 0 && t('raid.rewardsWaiting', { count: rewards }),
      ),
      color: COLOURS.red,
    },
    rows: [row(rewards > 0 && collectButton(reader)), row(wayIn(view, reader), homeButton(reader))],
  };
}
