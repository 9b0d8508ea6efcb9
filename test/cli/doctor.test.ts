import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fetchApplication } from '../../src/discord/application.ts';
import { createSetupRest } from '../../src/discord/setup-rest.ts';
import { ownerId } from '../../src/playground/stand-in/world.ts';
import { damage } from '../store/sqlite-backend.ts';
import { proxyTo } from '../support/discord-proxy.ts';
import { query } from '../support/rows.ts';
import { expectRefusal, freePort, openMachine } from './running.ts';

/** Every file's bytes, but for the index that any reader of a live SQLite file updates. */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !name.endsWith('-shm'));
  const bytesOf = (path) => (statSync(path).isFile() ? readFileSync(path, 'base64') : 'a folder');
  return Object.fromEntries(names.map((name) => [name, bytesOf(join(folder, name))]));
}

async function withDoctor() {
  const machine = await openMachine();
  const proxy = await proxyTo(machine.discord);
  async function doctor(env, ...args) {
    const before = filesIn(machine.folder);
    const ended = await machine.run(['doctor', ...args], { ...proxy.env, ...env });
    expect(filesIn(machine.folder)).toEqual(before);
    expect(ended.output).not.toContain(machine.discord.token);
    return ended;
  }
  return { ...machine, proxy, doctor };
}

it('ticks everything on a new machine, and only asks Discord questions', async () => {
  const { doctor, discord, proxy } = await withDoctor();
  const { code, output } = await doctor({ HOST_IDS: '123456789012345678' });
  expect(output).toContain(`/host is for the users with these ids: ${ownerId}, 123456789012345678`);
  const subjects = ['Node.js', 'Settings', 'Species', 'Driver', 'Database', 'Backups', 'Token', 'Portal', 'Portal'];
  expect(output.match(/^[^:]+/gm).map((start) => start.trim())).toEqual(subjects.map((subject) => `✓ ${subject}`));
  expect(output).toMatch(/✓ Portal: .* as it should/);
  expect(code).toBe(0);
  expect(discord.requests.map(({ method }) => method)).toEqual(['GET', 'GET']);
  expect(proxy.gatewayConnections).toBe(0);
});

it('lists the records that cannot be read, each with its remedy', async () => {
  const { folder, doctor, startQuickly } = await withDoctor();
  await (await startQuickly({ DAILY_BACKUPS: '0' })).stop();
  const rows = ['bans:all', '{"v":1,"val', 'settings:7', '{"v":99,"value":{}}'];
  await query(join(folder, 'var/tallgrass.sqlite'), 'INSERT INTO keyv VALUES (?, ?), (?, ?)', ...rows);
  expectRefusal(
    await doctor(),
    /✗ Database: .* has 2 records that cannot be read/,
    /✗ Database: The record bans:all .*\/host/,
    /✗ Database: The record settings:7 .*Upgrade/,
  );
});

it('checks the database of a running, a killed and a stopped bot, and its backups', async () => {
  const { folder, doctor, start, startQuickly, run, player } = await withDoctor();
  const whole = /✓ Database: .*tallgrass.sqlite is whole, and has \d+ record/;
  const bot = await start({ DAILY_BACKUPS: '0' });
  await player().command('search');
  const [, backup] = / to (.*)\n/.exec((await run(['backup'])).output);
  expect(await doctor()).toEqual({ code: 0, signal: null, output: expect.stringMatching(whole) });
  await bot.stop('SIGKILL');
  expect((await doctor()).output).toMatch(whole);
  await (await startQuickly({ DAILY_BACKUPS: '0' })).stop();
  const lastWeek = new Date(Date.now() - 7.5 * 86_400_000);
  utimesSync(backup, lastWeek, lastWeek);
  expect((await doctor()).output).toMatch(/✓ Backups: .* is whole.*\n! Backups: The newest is 7 days old/);

  const database = join(folder, 'var/tallgrass.sqlite');
  damage(database);
  damage(backup);
  expectRefusal(
    await doctor(),
    /✗ Database: .* is damaged.*restore a backup/,
    /✗ Backups: .* is damaged.*Make another/,
  );
  rmSync(database);
  expectRefusal(await doctor(), /✗ Database: .* is new, although it has a backup/, /Restoring/);
});

it('gives the remedy for bad settings, a bad species file, and a token that is missing, wrong or unchecked', async () => {
  const { folder, doctor } = await withDoctor();
  const ended = await doctor({ LOG_LEVEL: 'loud' }, 'ours.txt');
  expectRefusal(ended, /✗ Settings: LOG_LEVEL must be/, /✗ Species: .*ours.txt cannot be read/);
  expectRefusal(await doctor({ DISCORD_TOKEN: 'not.the.token' }), /✗ Token: Discord refused/, /Reset Token/);
  const away = { DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
  expectRefusal(await doctor(away), /✗ Token: Could not connect/, /Check the network/);
  writeFileSync(join(folder, '.env'), 'TOKEN=a.b.c');
  expectRefusal(await doctor({ DISCORD_TOKEN: '' }), /✗ Token: DISCORD_TOKEN is not set/, /Found TOKEN in \.env/);
});

const installing = (...scopes) => ({ oauth2_install_params: { scopes, permissions: '0' } });

it.each([
  [{ integration_types_config: { 0: {} } }, /^User install is off/, false],
  [{ integration_types_config: { 1: {} } }, /^Guild install is off/, true],
  [{ integration_types_config: { 0: installing('applications.commands'), 1: {} } }, /^The Add App button/, false],
  [{ install_params: { scopes: ['applications.commands'] } }, /^The Add App button/, false],
  [{ integration_types_config: { 0: installing('applications.commands', 'bot'), 1: {} } }],
  [{ install_params: { scopes: [] }, custom_install_url: 'https://example.com' }],
  [{ interactions_endpoint_url: 'https://example.com' }, /^An Interactions Endpoint URL is set/, true],
  [{ bot_require_code_grant: true }, /^"Requires OAuth2 Code Grant" is on/, true],
])('judges the portal setting %o', async (fields, text, isFault) => {
  const { discord, proxy } = await withDoctor();
  proxy.amend(/applications\/@me/, fields);
  const { problems } = await fetchApplication(
    createSetupRest({ token: discord.token, apiUrl: proxy.env.DISCORD_API_URL }),
  );
  expect(problems).toEqual(text ? [{ isFault, text: expect.stringMatching(text) }] : []);
});

it.each([
  [{ integration_types_config: { 0: {} } }, /! Portal: User install is off/, 0],
  [{ bot_require_code_grant: true }, /✗ Portal: "Requires OAuth2 Code Grant" is on/, 1],
])('reports the portal setting %o', async (fields, line, code) => {
  const { doctor, proxy } = await withDoctor();
  proxy.amend(/applications\/@me/, fields);
  expect(await doctor()).toMatchObject({ code, output: expect.stringMatching(line) });
});
