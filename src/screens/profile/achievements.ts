// A page of achievements, and the choice of a title among those that it has given.

import { type AchievementProgress, TOPICS, type Topic } from '../../engine/goals/achievements.ts';
import { MOST_CHOICES } from '../../game/choices.ts';
import type { AchievementsView } from '../../game/profile/achievements.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, menu, row } from '../controls.ts';
import { taskOf, titleName } from '../goals/words.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines } from '../text.ts';

/** The menu's value for wearing no title. */
export const NO_TITLE = 'none';

const isClaimed = ({ state }: AchievementProgress): boolean => state === 'claimed';

function achievementLines(reader: Reader, achievement: AchievementProgress): string {
  const { id, state, coins, progress, goal } = achievement;
  const title = titleName(reader, id);
  const task = taskOf(reader, achievement);
  if (state === 'claimed') return lines(`✅ **${title}** · ${reader.t('achievements.claimed')}`, `-# ${task}`);
  const prize = coins > 0 ? reader.t('achievements.prize', { coins }) : reader.t('achievements.paidBefore');
  const heading = `**${title}** · ${prize}`;
  if (state === 'due') return lines(`🎁 ${heading} · ${reader.t('achievements.due')}`, `-# ${task}`);
  return lines(`▫️ ${heading}`, `-# ${reader.t('profile.progress', { task, progress, goal })}`);
}

/** Every title that was claimed, on whichever page. Those that one menu cannot hold go in another. */
function titleMenus({ topic, title, achievements }: AchievementsView, reader: Reader): Row[] {
  const { t } = reader;
  const titles = achievements.filter(isClaimed).map((achievement) => ({
    value: achievement.id,
    label: titleName(reader, achievement.id),
    description: taskOf(reader, achievement),
  }));
  const noTitle = title ? [{ value: NO_TITLE, label: t('achievements.noTitle') }] : [];
  const options = [...titles.filter(({ value }) => value !== title), ...noTitle];
  return Array.from({ length: Math.ceil(options.length / MOST_CHOICES) }, (_, step) =>
    menu(
      controlsOf('profile', reader.id, { id: '', step })('title', topic),
      t(step === 0 ? 'achievements.chooseTitle' : 'achievements.moreTitles'),
      options.slice(step * MOST_CHOICES, (step + 1) * MOST_CHOICES),
    ),
  );
}

function topicButton(reader: Reader, topic: Topic, shown: Topic): Button {
  const id = controlsOf('profile', reader.id)('achievements', topic);
  const label = reader.t(`achievements.topic.${topic}`);
  return button(id, label, topic === shown ? { style: 'primary', disabled: true } : {});
}

function titleLine({ title, titleChosen }: AchievementsView, reader: Reader): string {
  const { t } = reader;
  if (!title) return t(titleChosen ? 'achievements.titleOff' : 'achievements.explanation');
  return t(titleChosen ? 'achievements.titleOn' : 'achievements.yourTitle', { title: titleName(reader, title) });
}

export function achievementsScreen(view: AchievementsView, reader: Reader): Screen {
  const { t } = reader;
  const { topic, achievements } = view;
  const control = controlsOf('profile', reader.id);
  const shown = achievements.filter((achievement) => achievement.topic === topic);
  const earned = achievements.filter(({ state }) => state !== 'open');
  const canClaim = !earned.every(isClaimed);
  return {
    embed: {
      title: t('achievements.heading', { earned: earned.length, total: achievements.length }),
      description: lines(titleLine(view, reader), ...shown.map((one) => achievementLines(reader, one))),
      color: COLOURS.gold,
    },
    rows: [
      ...titleMenus(view, reader),
      row(...TOPICS.map((one) => topicButton(reader, one, topic))),
      row(
        homeButton(reader),
        button(control('records'), t('profile.recordsButton')),
        canClaim && button(control('claim'), t('achievements.claim'), { style: 'success' }),
      ),
    ],
  };
}
