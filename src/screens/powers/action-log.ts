import type { Guest } from '../../engine/meeting.ts';
import type { LoggedAction } from '../../engine/powers/actions.ts';
import type { ActionPage } from '../../game/powers/action-log.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, pager } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, clip, fromNow, lines, plain } from '../text.ts';

const NAME_SHOWN = 16;
const NOTE_SHOWN = 60;

/** Says what was done, in markdown. `to` is the name of whoever it was done to, ready to quote. */
export type DeedWords = (action: LoggedAction, to: string, language: Language) => string;

/** A name in bold, short enough to share a phone's line. */
export function shortName(name: string): string {
  return bold(clip(name, NAME_SHOWN));
}

function nameOf({ t }: Language, person: Guest | null | undefined): string {
  return person ? shortName(person.name) : t('actions.deletedAccount');
}

/** Who, when and what. */
export function actionLines(action: LoggedAction, language: Language, describe: DeedWords): string {
  return lines(
    `${nameOf(language, action.by)} · ${fromNow(action.at)}`,
    describe(action, nameOf(language, action.to), language),
    action.note && `> ${plain(clip(action.note, NOTE_SHOWN))}`,
  );
}

/** `idOf` gives the id of the button that leads to a page. */
export function actionLogScreen(
  view: ActionPage,
  reader: Reader,
  describe: DeedWords,
  idOf: (page: number) => string,
): Screen {
  const { t } = reader;
  const entries = view.items.map((action) => actionLines(action, reader, describe));
  return {
    embed: {
      title: t('actions.title'),
      description: entries.join('\n\n') || t('actions.none'),
      color: COLOURS.grey,
      footer: { text: t('actions.page', { page: view.page + 1, pages: view.pages }) },
    },
    rows: [row(...pager(reader, view, idOf), homeButton(reader))],
  };
}
