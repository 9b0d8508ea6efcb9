import { DAMAGE, followsCycles } from '../../engine/battle/classic-rules.ts';
import type { Catalog } from '../../engine/species.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

export function typeCycleButton({ id, t }: Reader): Button {
  return button(controlsOf('battle', id)('rules'), t('battle.cycle'));
}

/** The first type is repeated at the end, to close the circle. */
function cycleLine({ typeName, typeEmoji }: Reader, cycle: readonly string[]): string {
  return [...cycle, ...cycle.slice(0, 1)].map((type) => `${typeEmoji(type)}\u00a0${typeName(type)}`).join(' › ');
}

export function typeCycleScreen(catalog: Catalog, reader: Reader): Screen {
  const { t } = reader;
  const { cycles } = reader.setup.content.types;
  const listed = [t('battle.cycle.intro'), ...cycles.map((cycle) => cycleLine(reader, cycle))].join('\n\n');
  return {
    embed: {
      title: t('battle.cycle.title'),
      description: lines(
        t('battle.cycle.rule', DAMAGE),
        '',
        catalog.all.every((species) => followsCycles(cycles, species)) ? listed : t('battle.cycle.custom'),
      ),
      color: COLOURS.blue,
      footer: { text: t('battle.cycle.footer') },
    },
  };
}
