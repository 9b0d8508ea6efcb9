// Home's button for every mode.
import type { ProfileView } from '../../game/profile/profile.ts';
import { homeMarketButton } from '../../modes/market/screens/home.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { languageButton } from '../language/language.ts';
import { type Destination, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row } from '../screen.ts';

/**
 * Four rows, under the one with Search. A new mode is one line in the row that suits it. A phone fits about four short
 * labels to a line, and only without their emoji.
 */
export function modeRows({ inServer, stall }: ProfileView, reader: Reader): Row[] {
  const { t } = reader;
  const open = (mode: Destination, label?: string) => openButton(reader, mode, { emoji: undefined, label });
  return [
    row(open('pokedex'), open('caught'), open('transfer')),
    row(open('battle'), open('gym'), open('team'), open('daily', t('profile.dailyButton'))),
    row(
      // Finding Pokémon, and spending coins.
      open('trail'),
      open('track'),
      open('shop'),
      homeMarketButton(reader, stall),
    ),
    row(
      // Company and standing.
      open('raid'),
      inServer && open('leaderboard', t('profile.leaderboardButton')),
      button(controlsOf('profile', reader.id)('achievements'), t('achievements.open')),
      // The globe alone reads the same in every language.
      { ...languageButton(reader), label: undefined },
    ),
  ];
}
