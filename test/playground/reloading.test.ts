import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { openPlayground } from '../../src/cli/playground.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { createLog } from '../../src/log.ts';
import { scratchFolder } from '../support/table.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A playground that starts with no folder of packs, and a page that is open on it. */
async function openOwnersPage() {
  const folder = scratchFolder();
  const packsFolder = join(folder, 'packs');
  const logged = [];
  const log = createLog('info', [], { write: (line) => logged.push(JSON.parse(line).msg) });
  const settings = readSettings([{ SEARCH_COOLDOWN_SECONDS: '0', DOUBLE_TAP_MS: '0' }]);
  const { url, stop } = await openPlayground(settings, { folder, packsFolder, port: 0, parts: { log } });
  onTestFinished(stop);

  const events = [];
  new WebSocket(`${url.replace('http', 'ws')}/events`).on('message', (data) => events.push(JSON.parse(data)));
  const hellos = () => events.filter(({ kind }) => kind === 'hello');
  await eventually(() => expect(hellos()).toHaveLength(1));
  const { players, channels } = hellos()[0].world;

  /** Gives the message that answers. */
  async function act(action) {
    const from = events.length;
    const body = JSON.stringify({ playerId: players[0].id, channelId: channels[0].id, action });
    const response = await fetch(`${url}/act`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    expect(await response.json()).toEqual({});
    return eventually(() => events.slice(from).findLast(({ message }) => message?.embeds.length > 0).message);
  }

  /** Saves as an editor does, by renaming. Gives what the page is then told. */
  async function save(files) {
    const told = hellos().length;
    for (const [name, text] of Object.entries(files)) {
      const path = join(packsFolder, 'fen', name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.tmp`, text);
      renameSync(`${path}.tmp`, path);
    }
    await eventually(() => expect(hellos()).toHaveLength(told + 1));
    return hellos().at(-1);
  }
  return { logged, save, act, command: (path) => act({ kind: 'command', path, values: {} }) };
}

const NAMES = ['Embit', 'Driplet', 'Capkin'];
const speciesOf = (names) => ['number,name', ...names.map((name, at) => `${at + 1},${name}`)].join('\n');
const manifestOf = (pokedex) => JSON.stringify({ species: 'replace', commands: { pokedex } });
const commandsOf = ({ world }) => world.languages[0].commands.map(({ path }) => path);

test('saved packs are taken up, and a mistake or a renumbering leaves the game as it was', {
  timeout: 180_000,
}, async () => {
  const { logged, save, act, command } = await openOwnersPage();
  const first = await save({ 'pack.json': manifestOf('fendex'), 'species.csv': speciesOf(NAMES) });
  expect(first.notice).toBeUndefined();
  expect(commandsOf(first)).toContain('fendex');
  const search = await command('search');
  const met = NAMES.find((name) => search.embeds[0].title.includes(name));

  const mistake = await save({ 'species.csv': speciesOf(NAMES).replace('name', 'name,rarety') });
  expect(mistake.notice).toMatch(/species\.csv:1: .*Did you mean "rarity"\?/);
  expect(logged.at(-1)).toContain('Did you mean "rarity"?');
  const control = search.components[0].components.find(
    ({ label }) => Number(label.slice(1)) === NAMES.indexOf(met) + 1,
  );
  await act({ kind: 'use', messageId: search.id, control });
  const { embeds: box } = await command('caught');
  expect(box[0].description).toContain(met);

  const renumbered = await save({ 'species.csv': speciesOf(['Capkin', 'Embit', 'Driplet']) });
  expect(renumbered.notice).toContain(`${met} into`);
  expect(renumbered.notice).toContain('delete var/playground*');
  expect((await command('caught')).embeds[0].description).toBe(box[0].description);

  // This command is sent while the bot starts again.
  const from = logged.length;
  const saving = save({ 'pack.json': manifestOf('bogdex'), 'species.csv': speciesOf([...NAMES, 'Lilyhop']) });
  await eventually(() => expect(logged.slice(from).join()).toContain('Using 4 species'));
  expect((await command('caught')).embeds[0].description).toContain(met);
  const mended = await saving;
  expect(mended.notice).toBeUndefined();
  expect(commandsOf(mended)).toContain('bogdex');
  expect(commandsOf(mended)).not.toContain('fendex');
});
