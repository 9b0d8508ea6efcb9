import { once } from 'node:events';
import { GatewayCloseCodes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { connectGateway } from '../../src/cli/connect.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { proxyTo } from '../support/discord-proxy.ts';
import { memoryGame } from '../support/memory-game.ts';

/** A client that has lost the gateway, and the far end of its new connection, on which nothing has been said. */
async function reconnecting() {
  const discord = await startStandIn();
  onTestFinished(() => discord.stop());
  const proxy = await proxyTo(discord);
  const connection = { token: discord.token, apiUrl: proxy.env.DISCORD_API_URL };
  const client = await connectGateway(connection, memoryGame(1).log, () => {});
  discord.closeGateway(GatewayCloseCodes.SessionTimedOut);
  const socket = await proxy.muteGateway();
  // The answer shows that the client has seen the connection open.
  socket.ping();
  await once(socket, 'pong');
  return { client, socket };
}

test('a client that waits to be greeted can be stopped, and says goodbye', async () => {
  const { client, socket } = await reconnecting();
  const [[code]] = await Promise.all([once(socket, 'close'), client.destroy()]);
  expect(code).toBe(1000);
});
