// What players stored with a release, and the buttons that it posted, must work in every later one.

import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/store/record-kind.ts';
import { guesses, rightGuess } from '../support/moves.ts';
import { isPrivate, text } from '../support/player.ts';
import { recordKinds } from '../support/record-kinds.ts';
import { allRowsOf } from '../support/rows.ts';
import { openTable, scratchFolder } from '../support/table.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const formats = readdirSync(FIXTURES).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

function copyOf(format) {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, format, 'game.sqlite'), join(folder, 'game.sqlite'));
  return folder;
}

test('the newest fixture holds every kind of record', async () => {
  const rows = await allRowsOf(join(copyOf(formats.at(-1)), 'game.sqlite'));
  expect(new Set(rows.map(({ key }) => key.split(':')[0]))).toEqual(new Set(recordKinds.map(({ name }) => name)));
});

describe.each(formats)('%s', (format) => {
  const { people, saves, messages } = JSON.parse(readFileSync(join(FIXTURES, format, 'scene.json'), 'utf8'));

  test('every record opens', async () => {
    for (const { key, value } of await allRowsOf(join(copyOf(format), 'game.sqlite'))) {
      const kind = recordKinds.find(({ name }) => key.startsWith(`${name}:`));
      expect(decode(kind, key, value), key).toBeDefined();
    }
  });

  test('the trainers are whole, and play on from the buttons that were posted', async () => {
    const table = await openTable({ seed: 2, folder: copyOf(format), standIn: { history: Object.values(messages) } });
    const players = people.map(table.player);
    const [ash, misty, brock, erika] = players;
    expect(await Promise.all(players.map(table.save))).toMatchObject(saves);

    if (format === 'format-1') {
      // This option opened a form, and is no longer known.
      const { message: note } = await ash.choose(messages.trade, ['add:133:20']);
      expect(text(note)).toContain('has expired. Use `/trade`');
    }
    for (const [player, activity, control, words] of [
      [ash, 'encounter', rightGuess(messages.encounter), /You caught/],
      [misty, 'spawn', rightGuess(messages.spawn), /Misty caught/],
      [ash, 'card', 'Unfavourite', /Shelly ♀ \(Blastoise\) ✨\n/],
      [misty, 'draft', /Random/, /Round 1/],
      [ash, 'battle', 'Attack', /Round 3/],
      [ash, 'gym', 'Attack', /Round 3/],
      [ash, 'daily', 'Attack', /Round 3/],
      [ash, 'duel', 'Attack', /Shelly ♀ hit/],
      [misty, 'trade', 'Accept', /Trade complete/],
      [ash, 'trail', /West/, /^Day [1-9]/],
      [brock, 'purchase', /^Buy for/, /Tangela/],
      [erika, 'undo', 'Undo', /Bellsprout/],
    ]) {
      // An earlier format has fewer activities.
      if (!messages[activity]) continue;
      const { message, updated } = await player.press(messages[activity], control);
      // The market answers a press on a public message in a new, private one.
      const isInPlace = activity !== 'purchase' || isPrivate(messages.purchase);
      expect([updated, text(message)], activity).toEqual([isInPlace, expect.stringMatching(words)]);
    }
    if (messages.victory) {
      const { message: reward } = await erika.press(messages.victory, 'Collect reward');
      expect(guesses(reward)).toHaveLength(3);
    }
    expect(text((await ash.command('leaderboard', { board: 'trail' })).message)).toContain('Misty');
  });
});
