import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, lines } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { PROFESSION, WINTER } from '../rules/conditions.ts';
import { PROFESSIONS } from '../rules/expedition.ts';
import { companionsOf } from '../rules/muster.ts';
import { themeName, themeText } from '../theme-words.ts';
import { type Audience, actionButton, controlOf, paragraphs, ridersRow, smallPrint } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { partyRoles } from './status.ts';
import { sentences } from './words.ts';

export function musterScreen(view: TrailView, reader: Reader, audience: Audience): Screen {
  const { sight, theme } = view;
  const { t } = reader;
  const { party, name } = sight.vehicle;
  const control = controlOf(view);
  const themes = reader.setup.content.trailThemes;
  const nextTheme = themes[(themes.indexOf(theme) + 1) % themes.length] ?? theme;
  const professions = PROFESSIONS.map((choice) => ({
    choice,
    label: themeText(theme, reader, `profession.${choice}`),
  }));
  return {
    embed: {
      title: `${theme.emoji} ${themeName(theme, reader, 'title')}`,
      color: COLOURS.gold,
      description: paragraphs(
        sentences(reader, [themeText(theme, reader, 'intro'), t('trail.muster.winter', { days: WINTER })]),
        lines(
          name && themeText(theme, reader, 'aboard', { name: bold(name) }),
          partyRoles(view, reader),
          smallPrint(
            audience === 'company' && t('trail.muster.invitation'),
            audience === 'forced-private' && t('trail.muster.forcedPrivate'),
            theme.pokemon && companionsOf(party).length === 0 && t('trail.muster.noCompanions'),
          ),
        ),
        lines(
          t('trail.muster.question'),
          ...professions.map(({ choice, label }) =>
            t('trail.muster.profession', { profession: label, ...PROFESSION[choice] }),
          ),
        ),
      ),
    },
    picture: scenePicture(view, reader),
    rows: [
      row(
        ...professions.map(({ choice, label }) =>
          actionButton(view, { kind: 'profession', choice }, label, { style: 'primary' }),
        ),
      ),
      row(
        button(control('ask-names'), t('trail.muster.names'), { emoji: '✏️' }),
        nextTheme !== theme &&
          button(control('theme', nextTheme.id), themeName(nextTheme, reader, 'title'), { emoji: nextTheme.emoji }),
      ),
      audience === 'company' ? ridersRow(view, reader) : row(),
    ],
  };
}
