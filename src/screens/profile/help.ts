import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import { anyone, type Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';

const SECTIONS = ['collect', 'play', 'together', 'data'] as const;

/** Its buttons have no owner, so each opens in a new message and the help stays. */
export function helpScreen(reader: Reader): Screen {
  const { t } = reader;
  const anybody = anyone(reader);
  return {
    embed: {
      title: t('help.title'),
      description: t('help.start'),
      fields: SECTIONS.map((section) => ({ name: t(`help.${section}.title`), value: t(`help.${section}.text`) })),
      color: COLOURS.grass,
      footer: { text: t('help.disclaimer') },
    },
    rows: [row(openButton(anybody, 'search', { style: 'success' }), homeButton(anybody))],
  };
}
