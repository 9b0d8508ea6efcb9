// Posts staged screens to a channel, and lists those that Discord refuses.
import { DiscordAPIError, REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { secretsOf } from '../../src/cli/settings.ts';
import { requestOf } from '../../src/discord/payload.ts';
import { explainFailure } from '../../src/discord/setup-rest.ts';
import { withoutSecrets } from '../../src/log.ts';
import { reasonOf, SetupError } from '../../src/setup-error.ts';

/** These would be the answer to every screen, and Discord bans an address that collects too many. */
const CHANNEL_FAULTS = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel,
];

function explained(error) {
  if (!CHANNEL_FAULTS.includes(error.code)) return explainFailure(error);
  return new SetupError(
    `The bot cannot post in that channel (${error.code} ${error.message}).`,
    'Name a text channel in which it has View Channel, Send Messages, Embed Links and Attach Files.',
  );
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
async function postAll(rest, channelId, screens, say) {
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
async function postScreens(settings, channelId, stageScreens, say) {
  if (!/^\d{17,20}$/.test(channelId)) {
    throw new SetupError('Name a channel by its id.', 'Run: npm run check:screens -- CHANNEL_ID [PATTERN]');
  }
  if (!settings.token) throw new SetupError('DISCORD_TOKEN is not set.', 'Put it in .env.');
  const rest = new REST(settings.apiUrl ? { api: settings.apiUrl } : {}).setToken(settings.token);
  const channel = await rest.get(Routes.channel(channelId)).catch((error) => Promise.reject(explained(error)));

  say(`Staging the screens for #${channel.name}.`);
  const { screens, allStaged } = await stageScreens();
  if (screens.length === 0) throw new SetupError('No screen was staged.', 'Try a pattern such as "market: ", or none.');
  const refusals = await postAll(rest, channelId, screens, say);
  say(`Discord took ${screens.length - refusals.length} of ${screens.length} screens.`);
  for (const refusal of refusals) say(refusal);
  if (!allStaged) say('✗ Some scenes could not be staged, and were not posted. Their errors are above.');
  return allStaged && refusals.length === 0;
}

/** Gives the exit code. `stageScreens` resolves to `{ screens, allStaged }`, and `print` is never given a secret. */
export async function checkScreens(settings, channelId, stageScreens, print) {
  const say = (text) => print(withoutSecrets(text, secretsOf(settings)));
  try {
    return (await postScreens(settings, channelId, stageScreens, say)) ? 0 : 1;
  } catch (error) {
    say(reasonOf(error));
    return 1;
  }
}
