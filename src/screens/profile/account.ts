import { gzipSync } from 'node:zlib';
import type { Deletion } from '../../game/profile/account.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';

const MOST_BYTES = 10_000_000;

/** JSON with a line for each Pokémon or entry: readable, and small enough to upload with a full box. */
function lineByLine(save: Record<string, unknown>): string {
  const part = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
  return `{\n${Object.entries(save)
    .map(([key, value]) => `  "${key}": ${part(value)}`)
    .join(',\n')}\n}\n`;
}

export function exportScreen(save: Record<string, unknown>): Screen {
  const data = Buffer.from(lineByLine(save));
  const file =
    data.length > MOST_BYTES ? { name: 'trainer.json.gz', data: gzipSync(data) } : { name: 'trainer.json', data };
  return { content: 'Here is everything that this bot stores about you.', file };
}

export function deletionScreen(deletion: Deletion, owner: string): Screen {
  if (deletion.stage === 'kept')
    return { content: 'Nothing was deleted.', rows: [row(door('search', owner, { style: 'success' }))] };
  if (deletion.stage !== 'ask')
    return { content: 'Your account is deleted. If you ever play again, you will start afresh.' };
  const control = controlsOf('account', owner);
  return {
    embed: {
      title: 'Delete your account for good?',
      description:
        `This erases your **${figure(deletion.held)} Pokémon**, your Pokédex of ${deletion.speciesCaught} species, and all your candy, ` +
        'badges and scores, in every server. It cannot be undone.\n\n`/account export` gives you a copy to read first.',
      color: COLOURS.red,
    },
    rows: [
      row(
        button(control('keep', deletion.ticket), 'Cancel'),
        button(control('delete', deletion.ticket), 'Delete everything', { style: 'danger' }),
      ),
    ],
  };
}
