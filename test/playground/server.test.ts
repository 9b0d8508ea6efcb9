import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { keepHistory, loadHistory } from '../../src/playground/history.ts';
import { players } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { words } from '../support/content.ts';
import { scratchFolder } from '../support/table.ts';
import { aButton, row, startTinyBot } from './tiny-bot.ts';

async function start() {
  const bot = await startTinyBot();
  const { url, stop } = await startPlayground(bot.standIn, words, 0);
  onTestFinished(stop);

  // Not fetch, which will not send a Host header of one's own.
  async function ask(path, headers = {}, body?) {
    const [response] = await once(
      request(url + path, { method: body ? 'POST' : 'GET', headers }).end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const act = (action, headers = {}) => {
    const body = JSON.stringify({ playerId: players[0].id, channelId: bot.player.channelId, action });
    return ask('/act', { 'content-type': 'application/json', ...headers }, body);
  };
  return { ...bot, url, port: Number(new URL(url).port), ask, act };
}

const hello = { kind: 'say', content: 'Hello' };

test('the page is served to its own Host only', async () => {
  const { url, port, ask } = await start();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const page = await ask('/', { host: `localhost:${port}` });
  expect(page.body).toContain('Tallgrass playground');
  expect(page.headers['content-security-policy']).toContain("default-src 'self'");
  for (const host of [`elsewhere.test:${port}`, `localhost.elsewhere.test:${port}`, 'localhost']) {
    expect((await ask('/', { host })).status).toBe(403);
  }
});

test('the feed is sent to the page alone', async () => {
  const { url, port } = await start();
  const connect = (headers) => new WebSocket(`ws://127.0.0.1:${port}/events`, { headers });
  for (const headers of [{ origin: 'https://elsewhere.test' }, { host: `elsewhere.test:${port}` }]) {
    await expect(once(connect(headers), 'open')).rejects.toThrow('401');
  }
  const [first] = await once(connect({ origin: url }), 'message');
  expect(JSON.parse(first)).toMatchObject({ kind: 'hello', messages: [] });
});

test('another origin cannot act', async () => {
  const { standIn, url, port, act } = await start();
  for (const origin of ['https://elsewhere.test', `http://127.0.0.1:${port + 1}`, 'null']) {
    expect((await act(hello, { origin })).status).toBe(403);
  }
  expect((await act(hello, { 'content-type': 'text/plain' })).status).toBe(415);
  expect(standIn.messages()).toEqual([]);
  expect((await act(hello, { origin: url })).status).toBe(200);
  expect(standIn.messages()).toMatchObject([{ content: 'Hello' }]);
});

test('bad requests are refused with a reason', async () => {
  const { ask, act } = await start();
  expect((await ask('/act', { 'content-type': 'application/json' }, '{')).status).toBe(400);
  expect((await act({ kind: 'say', content: 'x'.repeat(2001) })).status).toBe(400);
  expect((await act({ kind: 'say', content: 'x'.repeat(140_000) })).status).toBe(413);
  expect((await act({ kind: 'command', path: 'fly', values: {} })).body).toContain('/fly is not registered');
  expect((await ask('/..%2f..%2fpackage.json')).status).toBe(404);
});

test('a file that is not a picture is served as a download, never as a page', async () => {
  const { show, ask } = await start();
  const { id, files } = await show({ files: [{ name: 'page.html', attachment: Buffer.from('<p>') }] });
  const headers = { 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' };
  expect(await ask(`/files/${id}/${files[0].id}`)).toMatchObject({ body: '<p>', headers });
});

test('another port is used when the wanted one is taken', async () => {
  const { standIn, url, port } = await start();
  const second = await startPlayground(standIn, words, port);
  onTestFinished(second.stop);
  expect(second.url).not.toBe(url);
  expect((await fetch(second.url)).status).toBe(200);
});

test('the chat history comes back with its files and buttons, unless it is damaged', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'chat.json');
  const { standIn, show } = await startTinyBot();
  const stopKeeping = keepHistory(standIn, path, expect.unreachable);
  const message = await show({
    components: [row(aButton('Go'))],
    files: [{ name: 'a.png', attachment: Buffer.from([0, 255]) }],
  });
  stopKeeping();
  expect(loadHistory(path)).toMatchObject([
    { id: message.id, components: message.components, files: [{ data: Buffer.from([0, 255]) }] },
  ]);
  writeFileSync(path, '[{"id":');
  expect(loadHistory(path)).toEqual([]);
});
