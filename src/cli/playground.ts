import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createLog } from '../log.ts';
import { listingOf, watchFolder } from '../packs/watch.ts';
import { keepHistory, loadHistory } from '../playground/history.ts';
import { hostId } from '../playground/players.ts';
import { type Playground, startPlayground } from '../playground/playground.ts';
import { startStandIn } from '../playground/stand-in/stand-in.ts';
import type { Parts } from './bot.ts';
import { loadCheckedContent } from './content.ts';
import { startReloadingBot } from './reloading-bot.ts';
import { type Settings, USUAL_PACKS_FOLDER } from './settings.ts';

export interface PlaygroundOptions {
  /** Where its database and its chat history are kept. */
  folder?: string;
  /** Where packs are watched for. It need not exist yet. */
  packsFolder?: string;
  port?: number;
  parts?: Parts;
}

/** Starts the stand-in, the real bot and the page. The owner's token, database and Discord are never used. */
export async function openPlayground(settings: Settings, options: PlaygroundOptions = {}): Promise<Playground> {
  const { folder = 'var', packsFolder = settings.packsFolder, port, parts } = options;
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
    const unshared = { shards: undefined, monitor: undefined, dailyBackups: 0 };
    const own = { ...settings, ...unshared, token, apiUrl, databaseUrl };
    // Listed before they are read, so that a file saved during the start is not missed.
    const listing = packsFolder ? await listingOf(packsFolder) : '';
    const bot = await startReloadingBot(own, { ...parts, log, packs: await loadCheckedContent(settings) });
    running.push(bot.stop);

    const page = await startPlayground(standIn, bot.words(), port);
    running.push(page.stop);
    if (packsFolder) {
      const reload = () => page.waitFor(bot.reload(existsSync(packsFolder) ? packsFolder : undefined));
      running.push(watchFolder(packsFolder, listing, reload));
    }
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function runPlayground(settings: Settings): Promise<Playground> {
  const playground = await openPlayground(settings, { packsFolder: settings.packsFolder ?? USUAL_PACKS_FOLDER });
  console.log(`\nOpen the playground in your browser: ${playground.url}\nPress Ctrl+C to stop. Your progress is kept.`);
  return playground;
}
