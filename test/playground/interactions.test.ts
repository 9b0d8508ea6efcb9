import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { button, createPlayer, isPrivate, text } from '../support/player.ts';
import { aButton, aModal, aSelect, row, startTinyBot } from './tiny-bot.ts';

test('a command carries its subcommand and every kind of option', async () => {
  const { standIn, player, receive } = await startTinyBot();
  const misty = createPlayer(standIn, { name: 'Misty' });
  const values = { kind: 'oran', count: 2, wrapped: false, to: misty, where: standIn.channels.safari };
  const { interaction, outcome } = await receive(() => player.command('give berry', values));
  const { options } = interaction;
  expect([options.getSubcommand(), options.getString('kind'), options.getInteger('count')]).toEqual([
    'berry',
    'oran',
    2,
  ]);
  expect(options.getBoolean('wrapped')).toBe(false);
  expect(options.getMember('to').displayName).toBe('Misty');
  expect(options.getChannel('where').name).toBe('safari');
  await interaction.reply({ content: 'Done', embeds: [{ title: 'Berry' }], withResponse: true });
  expect(await outcome).toMatchObject({ deferred: false, updated: false, followUps: [] });
  expect(text((await outcome).message)).toBe('Done\nBerry');
  expect(standIn.faults).toEqual([]);
});

test("what Discord's app would not send never reaches the bot", async () => {
  const { player, show } = await startTinyBot();
  await expect(player.command('give')).rejects.toThrow('needs a subcommand');
  await expect(player.command('give berry')).rejects.toThrow('required');
  await expect(player.command('give berry', { kind: 'oran', count: 0 })).rejects.toThrow('at least 1');
  await expect(player.command('give berry', { kind: 'oran', size: 'huge' })).rejects.toThrow('choices');
  await expect(player.in('dm').command('admin')).rejects.toThrow('not offered');
  const message = await show({ components: [row(aButton('Off', { disabled: true })), row(aSelect(['a']))] });
  await expect(player.press(message, 'Off')).rejects.toThrow('disabled');
  await expect(player.choose(message, ['b'])).rejects.toThrow('missing');
});

test('each place has its context, and a manager has Manage Server', async () => {
  const { standIn, player, receive } = await startTinyBot();
  const from = async (who) => (await receive(() => who.command('go'))).interaction;
  const manages = async (who) => (await from(who)).memberPermissions.has(PermissionFlagsBits.ManageGuild);
  expect(await from(player)).toMatchObject({
    context: 0,
    guildId: standIn.guildId,
    channelId: standIn.channels.general,
  });
  expect(await from(player.in('dm'))).toMatchObject({ context: 1, guildId: null, user: { id: player.id } });
  expect(await from(player.in('private'))).toMatchObject({ context: 2, guildId: null });
  expect([await manages(player), await manages(createPlayer(standIn, { manager: true }))]).toEqual([false, true]);
});

test('autocomplete returns the choices', async () => {
  const { player, receive } = await startTinyBot();
  const { interaction, outcome } = await receive(() => player.suggest('give berry', 'kind', { kind: 'or' }));
  expect(interaction.options.getFocused()).toBe('or');
  await interaction.respond([{ name: 'Oran', value: 'oran' }]);
  expect((await outcome).choices).toEqual([{ name: 'Oran', value: 'oran' }]);
});

test('an update edits the clicked message and leaves the old snapshot alone', async () => {
  const { standIn, player, receive, show } = await startTinyBot();
  const before = await show({ content: 'One', components: [row(aButton('Next'))] });
  const { interaction, outcome } = await receive(() => player.press(before, /next/i));
  await interaction.update({ content: 'Two' });
  expect(await outcome).toMatchObject({ updated: true, message: { id: before.id, content: 'Two' } });
  expect(before.content).toBe('One');
  expect(button(standIn.message(before.id), 'Next')).toBeDefined();
});

test('selects send their values, with channels resolved', async () => {
  const { standIn, player, receive, show } = await startTinyBot();
  const channels = { type: 8, custom_id: 'where', placeholder: 'Where?' };
  const message = await show({ components: [row(aSelect(['a', 'b'], { max_values: 2 })), row(channels)] });
  expect((await receive(() => player.choose(message, ['a', 'b']))).interaction.values).toEqual(['a', 'b']);
  const { interaction } = await receive(() => player.choose(message, [standIn.channels.safari], /where/i));
  expect(interaction.channels.first().name).toBe('safari');
});

test('a modal opened by a button can update its message', async () => {
  const { player, receive, show } = await startTinyBot();
  const message = await show({ components: [row(aButton('Rename'))] });
  const press = await receive(() => player.press(message, 'Rename'));
  await press.interaction.showModal(aModal());
  const opened = await press.outcome;
  const { interaction, outcome } = await receive(() => player.submit(opened, { name: 'Sparky' }));
  await interaction.update({ content: interaction.fields.getTextInputValue('name') });
  expect(await outcome).toMatchObject({ updated: true, message: { content: 'Sparky' } });
});

test("a deferral's visibility sticks, and later follow-ups choose their own", async () => {
  const { receive } = await startTinyBot();
  const { interaction, outcome } = await receive();
  await interaction.deferReply({ flags: MessageFlags.Ephemeral });
  await interaction.followUp('First');
  const { message, deferred, followUps } = await outcome;
  expect([message.content, isPrivate(message), deferred, followUps]).toEqual(['First', true, true, []]);
  await interaction.followUp('Second');
  expect(followUps.map(isPrivate)).toEqual([false]);
});

test('a deferred update resolves at its edit, or as silent if none comes', async () => {
  const { player, receive, show } = await startTinyBot();
  const message = await show({ components: [row(aButton('Go'))] });
  const { interaction, outcome } = await receive(() => player.press(message, 'Go'));
  await interaction.deferUpdate();
  await interaction.editReply('Late');
  expect(await outcome).toMatchObject({ deferred: true, updated: true, message: { content: 'Late' } });

  const forgotten = await (await startTinyBot({ patienceMs: 1 })).receive();
  await forgotten.interaction.deferReply();
  expect(await forgotten.outcome).toMatchObject({ deferred: true, silent: true });
});

test('an edit keeps files unless it lists attachments', async () => {
  const { standIn, receive } = await startTinyBot();
  const { interaction, outcome } = await receive();
  const data = Buffer.from('\r\n--\r\n\r\n\0\xff', 'latin1');
  const file = (name) => ({ name, description: `About ${name}`, attachment: data });
  await interaction.reply({
    embeds: [{ image: { url: 'attachment://a.png' } }],
    files: [file('a.png'), file('b.txt')],
  });
  const { id, files } = (await outcome).message;
  const names = () => standIn.message(id).files.map(({ name }) => name);
  expect(files[0]).toMatchObject({ name: 'a.png', description: 'About a.png', data });

  const edited = await interaction.editReply('Words');
  expect(names()).toEqual(['a.png', 'b.txt']);
  expect(edited.attachments.map(({ name }) => name)).toEqual(['b.txt']);
  await interaction.editReply({ embeds: [], attachments: [edited.attachments.first()], files: [file('c.png')] });
  expect(names()).toEqual(['b.txt', 'c.png']);
  await interaction.editReply({ attachments: [] });
  expect(names()).toEqual([]);
});

test('pings follow allowed_mentions', async () => {
  const { standIn, client, player, show } = await startTinyBot();
  const other = createPlayer(standIn);
  const content = `<@${player.id}> <@${other.id}> @everyone`;
  expect((await show({ content })).pinged).toEqual([player.id, other.id]);
  expect((await show({ content, allowedMentions: { parse: [] } })).pinged).toEqual([]);
  expect((await show({ content, allowedMentions: { users: [other.id] } })).pinged).toEqual([other.id]);
  const posted = await client.channels.cache.get(standIn.channels.safari).send(content);
  expect(standIn.message(posted.id).pinged).toContain('everyone');
});

test('light mode plays on without checking or keeping anything', async () => {
  const { standIn, player, receive, show } = await startTinyBot({ light: true });
  const message = await show({ content: 'x'.repeat(2001), components: [row(aButton('Go'))] });
  const { interaction, outcome } = await receive(() => player.press(message, 'Go'));
  await interaction.update({ files: [{ name: 'a.png', attachment: Buffer.from('png') }] });
  expect(await outcome).toMatchObject({ updated: true, message: { files: [{ name: 'a.png' }] } });
  expect([standIn.messagesIn(player.channelId), standIn.faults]).toEqual([[], []]);
});
