// A start while Discord is away, limits the bot, or refuses its commands.
import { expect, it, onTestFinished, vi } from 'vitest';
import { searchCommand } from '../../commands/search.ts';
import { outlastOutages, waitFor } from '../../src/cli/waiting.ts';
import { fetchLoginAllowance } from '../../src/discord/login.ts';
import { register } from '../../src/discord/registration.ts';
import { withoutTranslations } from '../../src/playground/stand-in/registry.ts';
import { Outage } from '../../src/setup-error.ts';
import { words } from '../support/content.ts';
import { proxyTo } from '../support/discord-proxy.ts';
import { READY } from '../support/process.ts';
import { expectRefusal, freePort, openMachine } from './running.ts';

const APPLICATION = /applications\/@me/;
const COMMANDS = /\/commands/;
const GATEWAY = /gateway\/bot/;
const REFUSAL = { status: 400, json: { code: 50035, message: 'Invalid Form Body' } };
const RATE_LIMIT = { status: 429, headers: { 'retry-after': '7200' }, json: { code: 30034, retry_after: 7200 } };

async function behindProxy() {
  const machine = await openMachine();
  return { ...machine, proxy: await proxyTo(machine.discord) };
}

async function expectPlayable(player) {
  expect((await player().command('help')).message.embeds).not.toEqual([]);
}

function fakeTime() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  return { warn: vi.fn() };
}

it('says what it waits for, less and less often, and stops once it has come', async () => {
  const log = fakeTime();
  const waited = waitFor('Godot', log, new Promise((resolve) => setTimeout(resolve, 40_000, 'here')));
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(await waited).toBe('here');
  expect(log.warn.mock.calls.flat()).toEqual(Array(3).fill('Still waiting for Godot'));
});

it('pauses longer after each failure, up to a minute, or as long as it is asked to', async () => {
  const log = fakeTime();
  const attempt = vi.fn(() => Promise.reject(new Outage('Down.', 'Wait.')));
  const waited = outlastOutages('Godot', log, attempt);
  await vi.advanceTimersByTimeAsync(124_000);
  expect(log.warn.mock.calls.map(([line]) => Number(/in (\d+) s/.exec(line)[1]))).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);

  attempt.mockRejectedValueOnce(new Outage('Limited.', 'Wait.', 600_000)).mockResolvedValue('here');
  await vi.advanceTimersByTimeAsync(600_000);
  expect(attempt).toHaveBeenCalledTimes(9);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await waited).toBe('here');
});

it('waits for the network, is unhealthy meanwhile, and can be stopped', async () => {
  const { spawn } = await openMachine();
  const port = await freePort();
  const bot = spawn({ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api`, METRICS_PORT: port });
  await bot.until(/Waiting for Discord, and trying again in 2 s.*ECONNREFUSED/);
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(503);
  expect((await bot.stop()).code).toBe(0);
});

it('outlasts an outage at every step, and logs in once', async () => {
  const { proxy, spawn, player } = await behindProxy();
  const failOnce = (method, path, failingCall = 1) => {
    let calls = 0;
    proxy.on(method, path, ({ forward }) => (++calls === failingCall ? { status: 503 } : forward()));
  };
  failOnce('GET', APPLICATION);
  failOnce('PUT', COMMANDS);
  // The second of these requests is discord.js's own, which it tries four times.
  let asked = 0;
  proxy.on('GET', GATEWAY, ({ forward }) => (++asked >= 2 && asked <= 5 ? { status: 503 } : forward()));
  proxy.gatewayIsDown = true;

  const bot = spawn(proxy.env);
  await bot.until(/Waiting for Discord,.*Waiting for Discord to register.*Waiting for Discord's gateway/s);
  await bot.until(/Unexpected server response: 503/);
  proxy.gatewayIsDown = false;
  await bot.until(READY);
  await expectPlayable(player);
  expect(proxy.gatewayConnections).toBe(1);
});

it.each([
  [1000, 1, 0],
  [500, 1, 0],
  [109, 1, 10_000],
  [46, 4, 100_000],
  [10, 1, 1_000_000],
  [0, 1, 1_000_000],
])('with %i logins left and %i shards, waits %i ms of the 1,000,000 that remain', async (remaining, shards, waitMs) => {
  const get = async () => ({ shards, session_start_limit: { total: 1000, remaining, reset_after: 1_000_000 } });
  expect((await fetchLoginAllowance({ get }, undefined)).waitMs).toBe(waitMs);
});

it("does not use the day's last logins", async () => {
  const { proxy, spawn } = await behindProxy();
  proxy.amend(GATEWAY, { session_start_limit: { total: 1000, remaining: 4, reset_after: 3_600_000 } });
  const bot = spawn(proxy.env);
  await bot.until(/Only 4 of the day's 1000 logins are left.*Waiting 60 min.*Still waiting for the time to log in/s);
  expect((await bot.stop()).code).toBe(0);
  expect(proxy.gatewayConnections).toBe(0);
});

it('plays on older commands when Discord refuses the update, and stops if there are none', async () => {
  const { proxy, discord, refusalOf, startQuickly, player } = await behindProxy();
  proxy.on('PUT', COMMANDS, () => REFUSAL);
  expectRefusal(await refusalOf(proxy.env), /refused the bot's commands.*Invalid Form Body/, /tallgrass doctor/);

  await (await startQuickly()).stop();
  discord.commands[0].description = 'From an older version';
  for (const answer of [REFUSAL, RATE_LIMIT]) {
    proxy.on('PUT', COMMANDS, () => answer);
    const bot = await startQuickly(proxy.env);
    expect(bot.logs()).toContainEqual(expect.objectContaining({ level: 'warn', msg: expect.stringMatching(/older/) }));
    await expectPlayable(player);
    await bot.stop();
  }
});

it('says how long a rate limit will hold the start', async () => {
  const { proxy, spawn } = await behindProxy();
  proxy.on('PUT', COMMANDS, () => RATE_LIMIT);
  const [, minutes] = await spawn(proxy.env).until(/trying again in (\d+) min. Discord is limiting/);
  expect(Number(minutes)).toBeGreaterThanOrEqual(120);
});

it('carries an Entry Point command over, and does not take it for a change', async () => {
  const { proxy, startQuickly } = await behindProxy();
  const launch = { id: '1', type: 4, name: 'launch', description: 'Launch an activity', handler: 2 };
  const carried = [];
  proxy.on('GET', COMMANDS, async ({ forward }) => ({ status: 200, json: [launch, ...(await forward()).json] }));
  proxy.on('PUT', COMMANDS, ({ body, forward }) => {
    carried.push(body.filter(({ type }) => type === 4));
    return forward(body.filter(({ type }) => type !== 4));
  });
  await (await startQuickly(proxy.env)).stop();
  await startQuickly(proxy.env);
  expect(carried).toEqual([[launch]]);
});

it('asks for translations, and registers when only they have changed', async () => {
  let registered = [];
  const rest = {
    get: async (_, { query }) => (query.get('with_localizations') ? registered : withoutTranslations(registered)),
    put: vi.fn(async (_, { body }) => {
      registered = body;
    }),
  };
  const start = () => register(rest, { id: '1', userInstall: true }, [searchCommand], words, { info() {} });
  await start();
  await start();
  expect(rest.put).toHaveBeenCalledTimes(1);

  const german = registered[0].description_localizations.de;
  registered[0].description_localizations.de = 'An older wording';
  await start();
  expect(rest.put).toHaveBeenCalledTimes(2);
  expect(registered[0].description_localizations.de).toBe(german);
});

it('reports an Interactions Endpoint URL', async () => {
  const { proxy, startQuickly } = await behindProxy();
  proxy.amend(APPLICATION, { interactions_endpoint_url: 'https://example.com/interactions' });
  const errors = (await startQuickly(proxy.env)).logs().filter(({ level }) => level === 'error');
  expect(errors.map(({ msg }) => msg)).toEqual([expect.stringMatching(/Interactions Endpoint URL.*empty that field/)]);
});
