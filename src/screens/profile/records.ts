import { heldBy } from '../../engine/trainer.ts';
import type { ProfileView } from '../../game/profile/profile.ts';
import { leagueRecord } from '../battle/league-record.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import { offersTo } from '../offers.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

/** A trainer's bests in every mode that they have played, with a picture of their team's lead. */
export function recordsScreen({ trainer, day, buddy, leagues }: ProfileView, reader: Reader): Screen {
  const { t } = reader;
  const { guesses, catches, bestStreak, bestCp, battlesWon } = trainer;
  const held = heldBy(trainer);
  const records = lines(
    held > 0 && t('profile.record.held', { held }),
    bestStreak > 0 && t('profile.record.streak', { streak: trainer.streak, best: bestStreak }),
    leagueRecord(reader, leagues),
    guesses > 0 && t('profile.record.guesses', { share: catches / guesses, guesses }),
    bestCp > 0 && t('profile.record.cp', { cp: bestCp }),
    battlesWon > 0 && t('profile.record.battles', { won: battlesWon }),
    ...offersTo(reader).map((area) => area.recordLine?.(trainer, reader, day)),
  );
  return {
    embed: {
      title: t('profile.recordsTitle', { name: plain(trainer.name) }),
      description: records || t('profile.noRecords'),
      color: buddy ? reader.colourOf(buddy.species) : COLOURS.grass,
    },
    ...(buddy && { picture: portrait(reader, 'posing', buddy.species, buddy.shiny) }),
    rows: [row(homeButton(reader))],
  };
}
