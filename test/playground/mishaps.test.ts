import { once } from 'node:events';
import { Client, Events, GatewayIntentBits as Intent, REST, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { createPlayer } from '../support/player.ts';
import { commands, connect, startTinyBot } from './tiny-bot.ts';

const refused = (request, code) => expect(request).rejects.toMatchObject({ code });

test('an interaction is acknowledged once, within 3 seconds, and its token lasts 15 minutes', async () => {
  const { standIn, receive } = await startTinyBot();
  const late = await receive();
  await refused(late.interaction.webhook.send('Too soon'), 10015);
  standIn.skipTime(3001);
  await refused(late.interaction.reply('Too late'), 10062);
  expect((await late.outcome).silent).toBe(true);

  const { interaction } = await receive();
  await refused(Promise.all([interaction.reply('One'), interaction.reply('Two')]), 40060);
  standIn.skipTime(15 * 60_000);
  await refused(interaction.webhook.send('Much later'), 50027);
  expect(standIn.faults).toHaveLength(4);
});

test('a user install gets five follow-ups', async () => {
  const { player, receive } = await startTinyBot();
  const { interaction } = await receive(() => player.in('private').command('go'));
  await interaction.reply('Hello');
  for (let sent = 0; sent < 5; sent++) await interaction.followUp('More');
  await refused(interaction.followUp('More'), 40094);
});

test("a lost callback and a repeated interaction are not the bot's fault", async () => {
  const { standIn, client, player, receive } = await startTinyBot();
  standIn.stage({ loseCallback: true });
  const { interaction, outcome } = await receive();
  await refused(interaction.reply('Hello'), 10062);
  expect((await outcome).lost).toBe(true);

  const codes = [];
  client.on(Events.InteractionCreate, (again) => again.reply('Hello').catch(({ code }) => codes.push(code)));
  standIn.stage({ repeatInteraction: true });
  await player.command('go');
  await expect.poll(() => codes).toEqual([40060]);
  expect(standIn.messagesIn(player.channelId)).toHaveLength(1);
  expect(standIn.faults).toEqual([]);
});

test('commands come back normalised, and user install can be off', async () => {
  const { standIn, client } = await startTinyBot({ userInstall: false });
  const route = Routes.applicationCommands(standIn.applicationId);
  const [go, , give] = await client.rest.get(route);
  expect(go).toMatchObject({ type: 1, nsfw: false, default_member_permissions: null, integration_types: [0] });
  expect(give.options[0].options[1]).not.toHaveProperty('required');
  expect((await client.rest.get(Routes.currentApplication())).integration_types_config).toEqual({ 0: {} });
  await refused(client.rest.put(route, { body: [{ ...commands[0], integration_types: [0, 1] }] }), 50035);
});

test('a wrong token and a privileged intent are refused', async () => {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.stop());
  const stranger = new REST({ api: standIn.apiUrl }).setToken('wrong');
  await expect(stranger.get(Routes.gatewayBot())).rejects.toMatchObject({ status: 401 });
  const nosy = new Client({ intents: [Intent.MessageContent], rest: { api: standIn.apiUrl } });
  await expect(nosy.login(standIn.token)).rejects.toThrow(/disallowed intents/i);
  expect(standIn.faults).toEqual(['gateway: asked for a privileged intent']);
});

test('chat arrives without its content, and only with the GuildMessages intent', async () => {
  const { standIn, client, player, receive } = await startTinyBot();
  const listener = await connect(standIn, { intents: [Intent.Guilds, Intent.GuildMessages] });
  const overheard = vi.fn();
  client.on(Events.MessageCreate, overheard);
  player.say('A secret');
  const [message] = await once(listener, Events.MessageCreate);
  expect(message).toMatchObject({ content: '', guildId: standIn.guildId, author: { id: player.id, bot: false } });
  await receive();
  expect(overheard).not.toHaveBeenCalled();
});

test('a channel takes messages until it is forbidden or deleted', async () => {
  const { standIn, client } = await startTinyBot();
  const { safari } = standIn.channels;
  const channel = client.channels.cache.get(safari);
  await (await channel.send('A rustle')).edit('Gone');
  expect(standIn.messagesIn(safari)).toMatchObject([{ content: 'Gone' }]);
  standIn.forbidChannel(safari);
  await refused(channel.send('A rustle'), 50013);
  standIn.deleteChannel(safari);
  await once(client, Events.ChannelDelete);
  await refused(channel.send('A rustle'), 10003);
  expect(standIn.faults).toEqual([]);
});

test('guilds are spread over shards, and DMs reach shard 0', async () => {
  const guilds = ['Pallet', 'Viridian'].map((name) => ({ name, channels: ['general'] }));
  const standIn = await startStandIn({ guilds });
  onTestFinished(() => standIn.stop());
  for (const shard of [0, 1]) {
    const client = await connect(standIn, { shards: [shard], shardCount: 2 });
    client.on(Events.InteractionCreate, (interaction) => interaction.reply(`shard ${shard}`));
    await client.rest.put(Routes.applicationCommands(standIn.applicationId), { body: commands });
  }
  const player = createPlayer(standIn);
  const answerIn = async (place) => (await player.in(place).command('go')).message.content;
  const places = ['server', standIn.guilds[1].channels[0].id, 'dm'];
  expect(await Promise.all(places.map(answerIn))).toEqual(['shard 1', 'shard 0', 'shard 0']);
  expect(standIn.faults).toEqual([]);
});

test('a dropped client resumes and is sent what it missed', async () => {
  const { standIn, client, receive } = await startTinyBot();
  const resumed = once(client, Events.ShardResume);
  standIn.dropGateway();
  expect(standIn.connectedShards()).toEqual([]);
  expect((await receive()).interaction.commandName).toBe('go');
  await resumed;
  expect(standIn.connectedShards()).toEqual([0]);
});

test('a fatal close ends the session, and a restarted bot takes over', async () => {
  const { standIn, client, player } = await startTinyBot();
  standIn.closeGateway(4004);
  const [event] = await once(client, Events.ShardDisconnect);
  expect(event.code).toBe(4004);
  (await connect(standIn)).on(Events.InteractionCreate, (interaction) => interaction.reply('Back'));
  expect((await player.command('go')).message.content).toBe('Back');
});
