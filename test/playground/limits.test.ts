import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { aButton, aField, aModal, aSelect, row, startTinyBot } from './tiny-bot.ts';

const x = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const embed = (fields) => ({ embeds: [fields] });
const control = (...components) => ({ components: [row(...components)] });
const selectOption = (more) => control(aSelect([], { options: [{ label: 'a', value: 'a', ...more }] }));

/** Sends raw JSON, since discord.js's builders would refuse some of it first. Resolves with the error code, if any. */
async function answer({ client, receive }, body, { act, files } = {}) {
  const { interaction } = await receive(act);
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  return codeOf(client.rest.post(route, { body, files, auth: false }));
}
const codeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );

async function expectLimit(bot, limit, send) {
  expect(await send(limit)).toBe('accepted');
  expect(bot.standIn.faults).toEqual([]);
  expect(await send(limit + 1)).toBe(50035);
  expect(bot.standIn.faults).toHaveLength(1);
}

test.each([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ['embed text in all', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ['title', 256, (n) => embed({ title: x(n) })],
  ['author', 256, (n) => embed({ author: { name: x(n) } })],
  ['description', 4096, (n) => embed({ description: x(n) })],
  ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
  ['fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
  ['field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })],
  ['field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
  ['rows', 5, (n) => ({ components: many(n, (id) => row(aButton(id))) })],
  ['buttons in a row', 5, (n) => control(...many(n, aButton))],
  ['custom_id', 100, (n) => control(aButton(x(n), { label: 'a' }))],
  ['button label', 80, (n) => control(aButton('a', { label: x(n) }))],
  ['button URL', 512, (n) => control({ type: 2, style: 5, label: 'a', url: `https://a.test/${x(n - 15)}` })],
  ['select options', 25, (n) => control(aSelect(many(n, String)))],
  ['select placeholder', 150, (n) => control(aSelect(['a'], { placeholder: x(n) }))],
  ['max_values', 2, (n) => control(aSelect(['a', 'b'], { max_values: n }))],
  ['option label', 100, (n) => selectOption({ label: x(n) })],
  ['option value', 100, (n) => selectOption({ value: x(n) })],
  ['option description', 100, (n) => selectOption({ description: x(n) })],
])('a message: %s up to %i', async (_name, limit, data) => {
  const bot = await startTinyBot();
  await expectLimit(bot, limit, (n) => answer(bot, { type: 4, data: data(n) }));
});

test.each([
  ['a blank field', embed({ fields: [{ name: 'a', value: ' ' }] })],
  ['an empty embed', embed({ color: 1 })],
  ['a picture that was not sent', embed({ image: { url: 'attachment://a.png' } })],
  ['an unknown attachment', { attachments: [{ id: 0 }] }],
  ['a repeated custom_id', control(aButton('a'), aButton('a', { disabled: true }))],
  ['a link with a custom_id', control(aButton('a', { style: 5, url: 'https://a.test' }))],
  ['an emoji that is not one', control(aButton('a', { emoji: { name: '★' } }))],
  ['an empty row', control()],
  ['a select beside a button', control(aSelect(['a']), aButton('b'))],
  ['a select with no options', control(aSelect([]))],
  ['repeated option values', control(aSelect(['a', 'a']))],
  ['conflicting mentions', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'.repeat(18)] } }],
])('a message with %s is refused', async (_name, data) => {
  expect(await answer(await startTinyBot(), { type: 4, data })).toBe(50035);
});

test('an empty message is refused', async () => {
  expect(await answer(await startTinyBot(), { type: 4, data: { content: ' ' } })).toBe(50006);
});

test('files are limited in number, size and alt text', async () => {
  const bot = await startTinyBot();
  const send = (files, data = {}) => answer(bot, { type: 4, data }, { files });
  const sized = (bytes) => [{ name: 'a.png', data: Buffer.alloc(bytes) }];
  await expectLimit(bot, 10, (n) => send(many(n, (name) => ({ name, data: 'a' }))));
  expect(await send(sized(1), { attachments: [{ id: 0, description: x(1025) }] })).toBe(50035);
  expect([await send(sized(10 * 2 ** 20)), await send(sized(10 * 2 ** 20 + 1))]).toEqual(['accepted', 40005]);
});

test.each([
  ['title', 45, (n) => ({ title: x(n) })],
  ['fields', 5, (n) => ({ components: many(n, aField) })],
  ['label', 45, (n) => ({ components: [{ ...aField('a'), label: x(n) }] })],
  ['label description', 100, (n) => ({ components: [{ ...aField('a'), description: x(n) }] })],
  ['placeholder', 100, (n) => ({ components: [aField('a', { placeholder: x(n) })] })],
  ['text', 4000, (n) => ({ components: [aField('a', { value: x(n) })] })],
])('a modal: %s up to %i', async (_name, limit, more) => {
  const bot = await startTinyBot();
  await expectLimit(bot, limit, (n) => answer(bot, { type: 9, data: aModal(more(n)) }));
});

test.each([
  ['choices', 25, (n) => many(n, (name) => ({ name, value: name }))],
  ['name', 100, (n) => [{ name: x(n), value: 'a' }]],
  ['value', 100, (n) => [{ name: 'a', value: x(n) }]],
])('autocomplete: %s up to %i', async (_name, limit, choices) => {
  const bot = await startTinyBot();
  const act = () => bot.player.suggest('give berry', 'kind');
  await expectLimit(bot, limit, (n) => answer(bot, { type: 8, data: { choices: choices(n) } }, { act }));
});

test('each interaction takes only its own callback types', async () => {
  const bot = await startTinyBot();
  const suggest = () => bot.player.suggest('give berry', 'kind');
  const submit = () => bot.player.submit({ modal: aModal() }, { name: 'a' });
  expect(await answer(bot, { type: 7, data: { content: 'a' } })).toBe(50035);
  expect(await answer(bot, { type: 8, data: { choices: [] } })).toBe(50035);
  expect(await answer(bot, { type: 5, data: { flags: 4 } })).toBe(50035);
  expect(await answer(bot, { type: 5 }, { act: suggest })).toBe(50035);
  expect(await answer(bot, { type: 6 }, { act: submit })).toBe(50035);
  expect(await answer(bot, { type: 9, data: aModal() }, { act: submit })).toBe(50035);
});

const command = (more) => [{ name: 'a', description: 'a', ...more }];
const option = (name, more) => ({ type: 3, name, description: 'a', ...more });
const choices = (count, length = 1) => many(count, (value) => ({ name: x(length), value }));

test.each([
  ['a capital in its name', command({ name: 'Go' })],
  ['a long name', command({ name: x(33) })],
  ['a long description', command({ description: x(101) })],
  ['a twin', [...command(), ...command()]],
  ['a hundred others', many(101, (name) => command({ name })[0])],
  ['26 options', command({ options: many(26, option) })],
  ['26 choices', command({ options: [option('a', { choices: choices(26) })] })],
  ['a required option last', command({ options: [option('a'), option('b', { required: true })] })],
  ['choices and autocomplete', command({ options: [option('a', { choices: choices(1), autocomplete: true })] })],
  ['nested subcommands', command({ options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] })],
  ['over 8000 characters', command({ options: many(4, (name) => option(name, { choices: choices(25, 100) })) })],
])('a command with %s is refused', async (_name, body) => {
  const { standIn, client } = await startTinyBot();
  expect(await codeOf(client.rest.put(Routes.applicationCommands(standIn.applicationId), { body }))).toBe(50035);
  expect(standIn.faults).toHaveLength(1);
});
