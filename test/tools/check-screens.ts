// npm run check:screens -- CHANNEL_ID [PATTERN]
// Posts the gallery's screens to a channel, and lists those that Discord refuses. They are staged on the stand-in, so
// no save is read or written.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiscordAPIError, REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { startVitest } from 'vitest/node';
import { loadSettings, secretsOf } from '../../src/cli/settings.ts';
import { cannotConnect } from '../../src/discord/client.ts';
import { requestOf } from '../../src/discord/payload.ts';
import { withoutSecrets } from '../../src/log.ts';
import { reasonOf, SetupError } from '../../src/setup-error.ts';

/** These would be the answer to every screen, and Discord bans an address that collects too many. */
const CHANNEL_FAULTS = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel,
];

let secrets = [];
const say = (text) => console.log(withoutSecrets(text, secrets));

function explained(error) {
  if (!CHANNEL_FAULTS.includes(error.code)) return cannotConnect(error);
  return new SetupError(
    `The bot cannot post in that channel (${error.code} ${error.message}).`,
    'Name a text channel in which it has View Channel, Send Messages, Embed Links and Attach Files.',
  );
}

/** Gives the messages of the scenes whose titles match, and whether every one of those could be staged. */
async function stageScreens(pattern) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-screens-'));
  const screensFile = join(folder, 'screens.jsonl');
  writeFileSync(screensFile, '');
  try {
    const vitest = await startVitest('test', [], {
      config: false,
      root: join(import.meta.dirname, '../..'),
      include: ['test/tools/stage-screens.ts'],
      testNamePattern: pattern,
      provide: { screensFile },
      reporters: ['dot'],
      testTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
      watch: false,
    });
    await vitest.close();
    const lines = readFileSync(screensFile, 'utf8').split('\n').slice(0, -1);
    return { screens: lines.map((line) => JSON.parse(line)), allStaged: vitest.state.getCountOfFailedTests() === 0 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A running bot would act on a press. A menu's chosen channels and roles exist only on the stand-in. */
function inert({ default_values, ...control }) {
  return { ...control, disabled: true };
}

function requestFor({ content, embeds, components, files }) {
  const message = {
    content,
    embeds,
    components: components.map((row) => ({ ...row, components: row.components.map(inert) })),
    attachments: files.map(({ name, description }, index) => ({ id: String(index), filename: name, description })),
    allowed_mentions: { parse: [] },
  };
  const uploads = files.map(({ name, data }) => ({
    name,
    type: name.endsWith('.png') ? 'image/png' : 'application/octet-stream',
    data: Buffer.from(data, 'base64'),
  }));
  return requestOf(message, uploads);
}

/** Gives a line for each screen that was refused. discord.js waits as long as Discord's rate limits ask. */
async function postAll(rest, channelId, screens) {
  const refusals = [];
  for (const [index, screen] of screens.entries()) {
    say(`${index + 1}/${screens.length} ${screen.title}`);
    try {
      await rest.post(Routes.channelMessages(channelId), requestFor(screen));
    } catch (error) {
      const isAboutScreen = error instanceof DiscordAPIError && error.status !== 401;
      if (isAboutScreen && !CHANNEL_FAULTS.includes(error.code)) {
        refusals.push(`✗ ${screen.title}: ${error.code} ${error.message.replaceAll('\n', ' ')}`);
        continue;
      }
      for (const refusal of refusals) say(refusal);
      throw explained(error);
    }
  }
  return refusals;
}

/** Says whether Discord took every screen. */
async function checkScreens(channelId = '', pattern = '') {
  if (!/^\d{17,20}$/.test(channelId)) {
    throw new SetupError('Name a channel by its id.', 'Run: npm run check:screens -- CHANNEL_ID [PATTERN]');
  }
  const settings = loadSettings();
  secrets = secretsOf(settings);
  if (!settings.token) throw new SetupError('DISCORD_TOKEN is not set.', 'Put it in .env.');
  const rest = new REST(settings.apiUrl ? { api: settings.apiUrl } : {}).setToken(settings.token);
  const channel = await rest.get(Routes.channel(channelId)).catch((error) => Promise.reject(explained(error)));

  say(`Staging the screens for #${channel.name}.`);
  const { screens, allStaged } = await stageScreens(pattern);
  if (screens.length === 0) throw new SetupError('No screen was staged.', 'Try a pattern such as "market: ", or none.');
  const refusals = await postAll(rest, channelId, screens);
  say(`Discord took ${screens.length - refusals.length} of ${screens.length} screens.`);
  for (const refusal of refusals) say(refusal);
  if (!allStaged) say('✗ Some scenes could not be staged, and were not posted. Their errors are above.');
  return allStaged && refusals.length === 0;
}

try {
  const passed = await checkScreens(...process.argv.slice(2));
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  say(reasonOf(error));
  process.exitCode = 1;
}
