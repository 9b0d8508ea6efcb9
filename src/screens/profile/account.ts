import { gzipSync } from 'node:zlib';
import { DAYS_PRIZES_ARE_KEPT } from '../../game/limits/deleted-accounts.ts';
import {
  type AskedAgain,
  type Deletion,
  type DeletionQuestion,
  MINUTES_TO_CONFIRM,
} from '../../game/profile/account.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { packDeletionQuestion } from './deletion-question.ts';

/** Discord takes no larger upload from every bot. */
const MOST_BYTES = 10_000_000;

function valueAsJson(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  const items = value.map((item) => `    ${JSON.stringify(item)}`);
  return `[\n${items.join(',\n')}\n  ]`;
}

/** JSON with a line for each Pokémon or entry: readable, and small enough to upload with a full box. */
function saveAsJson(save: Record<string, unknown>): string {
  const members = Object.entries(save).map(([key, value]) => `  ${JSON.stringify(key)}: ${valueAsJson(value)}`);
  return `{\n${members.join(',\n')}\n}\n`;
}

export function exportScreen(save: Record<string, unknown>, { t }: Reader): Screen {
  const content = t(save.unreadable ? 'account.exportedInPart' : 'account.exported');
  const data = Buffer.from(saveAsJson(save));
  if (data.length > MOST_BYTES) return { content, file: { name: 'trainer.json.gz', data: gzipSync(data) } };
  return { content, file: { name: 'trainer.json', data } };
}

function questionScreen(reader: Reader, question: DeletionQuestion, again: AskedAgain | undefined): Screen {
  const { t } = reader;
  const control = controlsOf('account', reader.id);
  const argument = packDeletionQuestion(question);
  return {
    embed: {
      title: t('account.question'),
      description: lines(
        again === 'lapsed' && t('account.lapsed', { minutes: MINUTES_TO_CONFIRM }),
        again === 'changed' && t('account.changed'),
        '',
        t('account.warning', { held: question.held, species: question.speciesCaught }),
        '',
        t('account.exportFirst'),
      ),
      color: COLOURS.red,
    },
    rows: [
      row(
        button(control('keep', argument), t('shared.cancel')),
        button(control('delete', argument), t('account.deleteButton'), { style: 'danger' }),
      ),
    ],
  };
}

export function deletionScreen(deletion: Deletion, reader: Reader): Screen {
  const { t } = reader;
  switch (deletion.stage) {
    case 'ask':
      return questionScreen(reader, deletion.question, deletion.again);
    case 'kept':
      return {
        content: t('account.kept'),
        rows: [row(openButton(reader, 'search', { style: 'success' }), homeButton(reader))],
      };
    case 'deleted':
      return { content: t('account.deleted', { days: DAYS_PRIZES_ARE_KEPT }) };
    case 'already-deleted':
      return { content: t('account.alreadyDeleted') };
  }
}
