import { join } from 'node:path';
import { createLog } from '../log.ts';
import { keepHistory, loadHistory } from '../playground/history.ts';
import { hostId } from '../playground/players.ts';
import { type Playground, startPlayground } from '../playground/playground.ts';
import { startStandIn } from '../playground/stand-in/stand-in.ts';
import { type Parts, startBot } from './bot.ts';
import type { Settings } from './settings.ts';

export interface PlaygroundOptions {
  /** Where its database and its chat history are kept. */
  folder?: string;
  port?: number;
  parts?: Parts;
}

/** Starts the stand-in, the real bot and the page. The owner's token, database and Discord are never used. */
export async function openPlayground(settings: Settings, options: PlaygroundOptions = {}): Promise<Playground> {
  const { folder = 'var', port, parts } = options;
  const log = parts?.log ?? createLog(settings.logLevel, []);
  const historyFile = join(folder, 'playground-chat.json');
  const running: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const stopPart of running.splice(0).reverse()) await stopPart();
  }

  try {
    const onFault = (fault: string) => log.error(`Discord would refuse this: ${fault}`);
    const standIn = await startStandIn({ history: loadHistory(historyFile), ownership: { ownerId: hostId }, onFault });
    running.push(standIn.stop);
    running.push(keepHistory(standIn, historyFile, (err) => log.warn({ err }, 'The chat history was not saved')));

    const { token, apiUrl } = standIn;
    const databaseUrl = `sqlite://${join(folder, 'playground.sqlite')}`;
    // These describe the owner's real bot, which may be running beside this one.
    const unshared = { shards: undefined, monitor: undefined, dailyBackups: undefined };
    const bot = await startBot({ ...settings, ...unshared, token, apiUrl, databaseUrl }, { ...parts, log });
    running.push(bot.stop);

    const page = await startPlayground(standIn, bot.game.content.words, port);
    running.push(page.stop);
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function runPlayground(settings: Settings): Promise<Playground> {
  const playground = await openPlayground(settings);
  console.log(`\nOpen the playground in your browser: ${playground.url}\nPress Ctrl+C to stop. Your progress is kept.`);
  return playground;
}
