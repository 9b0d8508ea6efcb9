// The owner's check, on a sample of the gallery.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { gallery, openScene } from '../gallery/gallery.ts';
import { isRelease } from '../support/release.ts';
import { scratchFolder } from '../support/table.ts';
import { checkScreens } from '../tools/post-screens.ts';

const SAMPLE = '^server: (a spawn|a spawn taken|more settings)$|^duel: a (challenge|round|forfeit|win)$';
const root = join(import.meta.dirname, '../..');

async function stageHere(pattern) {
  const screens = [];
  for (const scene of gallery.filter(({ title }) => title.match(pattern))) {
    screens.push({ ...(await openScene(scene)).message, title: scene.title });
  }
  return { screens, allStaged: true };
}

async function withCheck() {
  const discord = await startStandIn();
  onTestFinished(() => discord.stop());
  async function check([channelId, pattern], token = discord.token) {
    const settings = readSettings([{ DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: token }]);
    const lines = [];
    const code = await checkScreens(
      settings,
      channelId,
      () => stageHere(pattern),
      (line) => lines.push(`${line}\n`),
    );
    return { code, output: lines.join('') };
  }
  function checkAsProcess(args) {
    const env = { PATH: process.env.PATH, DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token };
    const command = [join(root, 'node_modules/tsx/dist/cli.mjs'), join(root, 'test/tools/check-screens.ts'), ...args];
    return new Promise((resolve) => {
      execFile(process.execPath, command, { env, cwd: scratchFolder() }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, output: stdout + stderr }),
      );
    });
  }
  return { discord, check, checkAsProcess, channel: discord.channels.safari };
}

test('it posts each screen within the rate limit, pings nobody, and leaves nothing to press', async () => {
  const { discord, check, checkAsProcess, channel } = await withCheck();
  discord.limitPosts(3, 500);
  // The process compiles the whole bot again.
  const { code, output } = await (isRelease ? checkAsProcess : check)([channel, SAMPLE]);
  const posted = discord.messagesIn(channel);
  expect(output).toContain(`Discord took ${posted.length} of ${posted.length} screens.`);
  expect([code, discord.faults, discord.requests.filter(({ status }) => status !== 200)]).toEqual([0, [], []]);
  expect(posted.length).toBeGreaterThan(6);
  expect(posted.some(({ files }) => files.length > 0)).toBe(true);
  expect(posted.some(({ content }) => content.includes('<@'))).toBe(true);
  expect(posted.flatMap(({ pinged }) => pinged)).toEqual([]);
  const controls = posted.flatMap(({ components }) => components.flatMap((row) => row.components));
  expect(new Set(controls.map(({ disabled }) => disabled))).toEqual(new Set([true]));
  expect(output).not.toContain(discord.token);
});

test('it lists what Discord refused, and goes on', async () => {
  const { discord, check, channel } = await withCheck();
  discord.stage({ uploadRefusal: 'explicitContent' });
  const { code, output } = await check([channel, '^server: (a spawn|more settings)$']);
  const refused = discord.requests.filter((request) => request.code === 20009);
  expect([code, output.match(/^✗ server: .*: 20009 Explicit/gm).length]).toEqual([1, refused.length]);
  expect(output).toContain(`Discord took ${discord.messagesIn(channel).length} of`);
});

test('it says what is wrong with its channel or its token, and never prints the token', async () => {
  const { discord, check, channel } = await withCheck();
  expect(await check([discord.token])).toEqual({
    code: 1,
    output: expect.stringMatching(/^Name a channel.*\s*Run.*\n$/),
  });
  expect(await check(['1'.repeat(18)])).toEqual({ code: 1, output: expect.stringContaining('cannot post') });
  const { code, output } = await check([channel], 'not.the.token');
  expect([code, output]).toEqual([1, expect.stringContaining('Discord refused DISCORD_TOKEN')]);
  expect(output).not.toContain('not.the.token');
});
