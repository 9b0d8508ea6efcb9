import type { BulkView } from '../../game/transfer/bulk-transfer.ts';
import { packFilter } from '../collection/box-query.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { candies, counted, door, figure } from '../legacy.ts';
import { COLOURS, typeEmoji } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { cancelButton } from './transfer.ts';

const SPECIES_LISTED = 12;

export function bulkScreen(
  { stage, filter, holdings, count, payout, highestCp, spared, ticket, transferred }: BulkView,
  owner: string,
): Screen {
  const others = holdings.length - SPECIES_LISTED;
  const list = lines(
    ...holdings
      .slice(0, SPECIES_LISTED)
      .map((one) => `${typeEmoji(one.types[0])} ${plain(one.name)} × ${figure(one.count)}`),
    others > 0 && `…and ${counted(others, 'more species', 'more species')}`,
  );
  const pokemon = counted(count, 'Pokémon', 'Pokémon');
  if (stage === 'sent') {
    return {
      embed: {
        title: `${pokemon} went to the Professor`,
        description: lines(`🍬 +${candies(payout)}`, '', list),
        color: COLOURS.gold,
      },
      rows: [row(door('search', owner, { style: 'success' }), door('caught', owner))],
    };
  }
  return {
    embed: {
      title: `Send ${pokemon} away for ${candies(payout)}?`,
      description: lines(
        stage === 'changed' && '⚠️ Your box has changed, so that press sent nobody. This is the list as it is now.\n',
        list,
        '',
        `The strongest of them has CP ${figure(highestCp)}.`,
        filter.marks.includes('duplicates') && 'You keep the best of each species.',
        spared > 0 && `Spared: ${figure(spared)} (favourites, shinies and team members).`,
      ),
      color: COLOURS.red,
    },
    rows: [
      row(
        cancelButton(owner, transferred),
        button(controlsOf('transfer', owner, { id: ticket })('all', packFilter(filter)), `Transfer ${figure(count)}`, {
          style: 'danger',
        }),
      ),
    ],
  };
}
