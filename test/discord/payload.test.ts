import { expect, test } from 'vitest';
import { sendScreen } from '../../src/discord/payload.ts';

test.each([
  ['nobody, whatever its text', {}, { parse: [] }],
  ['only the user whom it names', { ping: '1' }, { users: ['1'] }],
  ['nobody, with nobody to ping', { ping: [] }, { parse: [] }],
  ['only those whom it names', { ping: ['1', '4'], pingRole: '2' }, { users: ['1', '4'], roles: ['2'] }],
  ['only the role that it names', { pingRole: '2' }, { roles: ['2'] }],
])('a screen mentions %s', async (_, pings, allowed) => {
  const sent = [];
  await sendScreen({ content: '@everyone <@1> <@3> <@&2>', ...pings }, {}, async ({ message }) => sent.push(message));
  expect(sent.map((message) => message.allowed_mentions)).toEqual([allowed]);
});

test.each(['', ' \n'])('an embed goes without the description %j, which Discord would refuse', async (description) => {
  const sent = [];
  await sendScreen({ embed: { title: 'A title', description } }, {}, async ({ message }) => sent.push(message));
  expect(JSON.stringify(sent[0].embeds)).toBe('[{"title":"A title"}]');
});
