import { themes } from '../../content/trail.ts';
import { PROFESSION, WINTER } from '../../engine/trail/conditions.ts';
import { PROFESSIONS } from '../../engine/trail/expedition.ts';
import { companionsOf, travellersOf } from '../../engine/trail/muster.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { controlOf, moveButton, paragraphs, ridersRow } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { roll } from './status.ts';
import { dollars } from './words.ts';

export function musterScreen(view: TrailView, inCompany: boolean): Screen {
  const { sight, theme } = view;
  const { party, name, type } = sight.vehicle;
  const control = controlOf(view);
  const next = themes[(themes.indexOf(theme) + 1) % themes.length] ?? theme;
  const professions = PROFESSIONS.map((one) => {
    const { money, multiplier } = PROFESSION[one];
    return `**${theme.professions[one]}** · ${dollars(money)} · score ×${multiplier}`;
  });
  return {
    embed: {
      title: `${theme.emoji} ${theme.title}`,
      color: COLOURS.gold,
      description: paragraphs(
        `${theme.intro} Winter comes in **${WINTER} days**.`,
        lines(
          name && `Aboard the ${type} **${plain(name)}**:`,
          roll(party),
          inCompany && '-# Friends can **Join** and ride along. The leader makes every move, and takes the score.',
          theme.pokemon &&
            companionsOf(party).length === 0 &&
            '-# Pokémon that you own come along, and their types help.',
        ),
        lines('Who will you be?', ...professions),
      ),
    },
    picture: scenePicture(view),
    rows: [
      row(
        ...PROFESSIONS.map((choice) =>
          moveButton(view, { kind: 'profession', choice }, theme.professions[choice], { style: 'primary' }),
        ),
      ),
      row(
        button(control('ask-names', `${travellersOf(party).length},${theme.id}`), 'Names', { emoji: '✏️' }),
        button(control('theme', next.id), next.title, { emoji: next.emoji }),
      ),
      inCompany ? ridersRow(view) : row(),
    ],
  };
}
