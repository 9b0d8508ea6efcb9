// Another trainer's profile, and their Pokédex beside the reader's.

import { TEAM_SIZE } from '../../../engine/pokemon.ts';
import type { Rarity } from '../../../engine/species.ts';
import type { Trainer } from '../../../engine/trainer.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button, row } from '../../../screens/controls.ts';
import { titleName } from '../../../screens/goals/words.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, pageFooter, pager } from '../../../screens/navigation.ts';
import { asFigure, lineup } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { ComparisonQuery, ComparisonView, OtherProfileView } from '../moves/compare.ts';
import { packComparisonQuery } from './comparison-query.ts';

const MEASURES = ['speciesCaught', 'catches', 'bestStreak', 'bestCp', 'battlesWon', 'trailBest'] as const;

const RARITY_MARKS: Record<Rarity, string> = { common: '', uncommon: '', rare: '💎\u00a0', legendary: '👑\u00a0' };

function measureLines({ t }: Reader, other: Trainer, own: Trainer): string[] {
  const scored = MEASURES.filter((measure) => other[measure] > 0);
  return scored.map((measure) => t(`showcase.profile.${measure}`, { theirs: other[measure], mine: own[measure] }));
}

function compareButton({ id, t }: Reader, query: ComparisonQuery, count: number): Button {
  const control = controlsOf('showcase', id)('compare', packComparisonQuery({ ...query, page: 0 }));
  return button(control, t(`showcase.compare.${query.side}.button`, { count }), { emoji: '📕' });
}

export function otherProfileScreen({ own, other, title, team, only }: OtherProfileView, reader: Reader): Screen {
  const { t } = reader;
  const name = plain(other.name);
  const query = { trainerId: other.id, region: null, page: 0 };
  const figures = team.map(({ species, shiny }) => asFigure(reader, species, shiny));
  return {
    embed: {
      title: title ? t('showcase.profile.titled', { name, title: titleName(reader, title) }) : `👤 ${name}`,
      description: lines(...measureLines(reader, other, own)) || t('showcase.profile.empty'),
      color: COLOURS.blue,
    },
    ...(figures.length > 0 && { picture: lineup(reader, figures) }),
    rows: [
      row(compareButton(reader, { ...query, side: 'theirs' }, only.theirs)),
      row(compareButton(reader, { ...query, side: 'mine' }, only.mine)),
      row(button(controlsOf('showcase', reader.id)('privacy'), t('showcase.privacy.button')), homeButton(reader)),
    ],
  };
}

/** It shows no Pokédex number, since the reader may have yet to guess at these species. */
export function comparisonScreen({ query, name, species, only }: ComparisonView, reader: Reader): Screen {
  const { t, speciesName, regionName } = reader;
  const { side, region, trainerId } = query;
  const control = controlsOf('showcase', reader.id);
  const otherSide = side === 'theirs' ? 'mine' : 'theirs';
  const names = species.items.map((one) => RARITY_MARKS[one.rarity] + plain(speciesName(one)));
  const figures = species.items.slice(0, TEAM_SIZE).map((one) => asFigure(reader, one));
  return {
    embed: {
      ...(region && { author: { name: regionName(region) } }),
      title: t(`showcase.compare.${side}.title`, { name: plain(name), count: species.total }),
      description: names.join(' · ') || t(`showcase.compare.${side}.none`),
      color: COLOURS.red,
      footer: pageFooter(reader, species),
    },
    ...(figures.length > 0 && { picture: lineup(reader, figures, 'group') }),
    rows: [
      row(...pager(reader, species, (page) => control('page', packComparisonQuery({ ...query, page })))),
      row(compareButton(reader, { ...query, side: otherSide }, only[otherSide])),
      row(button(control('profile', trainerId), t('showcase.profile.button'), { emoji: '👤' }), homeButton(reader)),
    ],
  };
}
