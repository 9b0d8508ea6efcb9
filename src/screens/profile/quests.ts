import { DAY, nextMonday } from '../../engine/calendar.ts';
import { isDue, QUEST_CANDY, type Quest, questCoins } from '../../engine/quests/quests.ts';
import { strongCp } from '../../engine/quests/ranks.ts';
import type { ProfileView } from '../../game/profile/profile.ts';
import type { KeyUnder } from '../../words/keys.ts';
import { candyName } from '../candy-name.ts';
import type { Reader } from '../reader.ts';
import { fromNow, lines, plain } from '../text.ts';

export function questTask({ t, setup }: Reader, { deed, goal }: Quest): string {
  return t(`profile.quest.${deed}` as KeyUnder<'profile.quest.'>, { goal, cp: strongCp(setup.catalog) });
}

function questLine(reader: Reader, quest: Quest, task: string): string {
  if (quest.claimed) return `✅ ${task}`;
  if (isDue(quest)) return `🎁 **${task}**`;
  return `▫️ ${reader.t('profile.progress', { task, progress: quest.progress, goal: quest.goal })}`;
}

function dailyTerms({ quests, buddy, day }: ProfileView, reader: Reader): string {
  const { t, setup } = reader;
  const coins = quests[0] ? questCoins(setup.content.rules, quests[0]) : 0;
  const terms = { coins, count: QUEST_CANDY, when: fromNow((day + 1) * DAY) };
  if (!buddy) return t('profile.reward', terms);
  return t('profile.rewardIn', { ...terms, species: plain(candyName(reader, buddy.species)) });
}

/** The day's quests and the week's, each with what it pays and when it ends. */
export function questLines(view: ProfileView, reader: Reader): string {
  const { t } = reader;
  const { quests, weekly, day, claim, questsPaidBefore } = view;
  return lines(
    ...quests.map((quest) => questLine(reader, quest, questTask(reader, quest))),
    view.transfersAreWithheld && t('profile.transfersWithheld'),
    !claim && dailyTerms(view, reader),
    weekly && questLine(reader, weekly, t('profile.weekly', { task: questTask(reader, weekly) })),
    weekly &&
      !claim &&
      t('profile.weeklyReward', {
        coins: questCoins(reader.setup.content.rules, weekly),
        when: fromNow(nextMonday(day) * DAY),
      }),
    questsPaidBefore > 0 && t('profile.questsPaidBefore', { count: questsPaidBefore }),
  );
}
