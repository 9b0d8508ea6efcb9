import type { Achievement } from '../../engine/goals/achievements.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { taskOf, titleName } from './words.ts';

function earnedLines(reader: Reader, achievement: Achievement): string {
  const { t } = reader;
  const { coins } = achievement;
  const title = titleName(reader, achievement.id);
  return lines(
    coins > 0 ? t('achievements.earned', { title, coins }) : t('achievements.earnedAgain', { title }),
    `-# ${taskOf(reader, achievement)}`,
  );
}

/** The private note that follows the move which earned them. It joins `otherNote`, if the move has one of its own. */
export function earnedNote(earned: readonly Achievement[], reader: Reader, otherNote: Screen = {}): Screen {
  const claimId = controlsOf('profile', reader.id)('claim');
  return {
    ...otherNote,
    content: lines(otherNote.content, ...earned.map((achievement) => earnedLines(reader, achievement))),
    rows: [
      ...(otherNote.rows ?? []),
      row(button(claimId, reader.t('achievements.claim'), { style: 'success', emoji: '🎁' })),
    ],
  };
}
