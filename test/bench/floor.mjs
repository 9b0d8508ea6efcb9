// The floor: discord.js answering with screens and pictures that the real bot sent, and no rules or storage at all.
import { readFileSync } from 'node:fs';
import { Client, GatewayIntentBits, Options } from 'discord.js';

const screens = JSON.parse(readFileSync('screens.json', 'utf8')).map(({ content, embeds, components, files }) => ({
  content,
  embeds,
  components,
  files: files.map(({ name, description, data }) => ({ name, description, attachment: Buffer.from(data, 'base64') })),
  allowedMentions: { parse: [] },
}));

// It keeps as little as the real bot does, so that discord.js's default caches do not flatter the comparison.
const keepSelf = { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id };
const client = new Client({
  intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
  rest: { api: process.env.DISCORD_API_URL },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: keepSelf, GuildMemberManager: keepSelf }),
});

client.on('interactionCreate', (interaction) => {
  const screen = { ...screens[interaction.customId ?? interaction.options.getInteger('screen')], attachments: [] };
  (interaction.isCommand() ? interaction.reply(screen) : interaction.update(screen)).catch(console.error);
});
client.once('clientReady', async () => {
  const options = [{ type: 4, name: 'screen', description: 'Which screen' }];
  await client.application.commands.set([{ name: 'show', description: 'Shows a screen', options }]);
  console.log('Invite the bot');
});
await client.login(process.env.DISCORD_TOKEN);
