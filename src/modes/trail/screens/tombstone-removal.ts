import type { Page } from '../../../game/paging.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, menu, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, pager } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, lines, plain } from '../../../screens/text.ts';
import type { Tombstone } from '../records.ts';

/** The trail adds these to the controls of /mod. */
export type TombstoneVerb = 'stones' | 'stone' | 'remove';

function nameOn({ name }: Tombstone, { t }: Reader): string {
  return name ?? t('notices.unnamedTrainer');
}

/** The mention tells whose it is, and pings nobody. */
function stoneLines(stone: Tombstone, reader: Reader): string {
  return lines(`${bold(nameOn(stone, reader))} · <@${stone.trainerId}>`, stone.epitaph && `> ${plain(stone.epitaph)}`);
}

export function tombstonesScreen(view: Page<Tombstone>, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf<'mod', TombstoneVerb>('mod', reader.id);
  const listed = view.items.map((stone) => stoneLines(stone, reader));
  const options = view.items.map((stone) => ({
    value: stone.id,
    label: nameOn(stone, reader),
    description: stone.epitaph ?? undefined,
  }));
  return {
    embed: {
      title: t('mod.tombstones.title'),
      description: listed.join('\n\n') || t('mod.tombstones.none'),
      color: COLOURS.grey,
    },
    rows: [
      menu(control('stone', view.page), t('mod.tombstones.menu'), options),
      row(...pager(reader, view, (page) => control('stones', page)), homeButton(reader)),
    ],
  };
}

/** `page` is that of the list to go back to. */
export function removalQuestion(stone: Tombstone, reader: Reader, page: number): Screen {
  const { t } = reader;
  const control = controlsOf<'mod', TombstoneVerb>('mod', reader.id, { id: stone.id });
  return {
    embed: { title: t('mod.tombstones.ask'), description: stoneLines(stone, reader), color: COLOURS.red },
    rows: [
      row(
        button(control('stones', page), t('shared.back')),
        button(control('remove', page), t('mod.tombstones.remove'), { style: 'danger' }),
      ),
    ],
  };
}
