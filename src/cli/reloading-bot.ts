// The playground's bot. It takes up changed packs by starting again, so they meet every check of a start.
import type { Log } from '../log.ts';
import { PackError } from '../packs/problems.ts';
import type { GameNews } from '../playground/feed.ts';
import { reasonOf, SetupError } from '../setup-error.ts';
import type { WordSource } from '../words/words.ts';
import { type Bot, type Parts, startBot } from './bot.ts';
import { type LoadedContent, loadCheckedContent } from './content.ts';
import type { Settings } from './settings.ts';
import { UnconfirmedChange } from './species-check.ts';

export interface ReloadingBot {
  words(): WordSource;
  /** If the packs cannot be used, the game goes on with the last that could, and the notice says why. */
  reload(packsFolder: string | undefined): Promise<GameNews>;
  stop(): Promise<void>;
}

const NOT_TAKEN_UP = 'Your change was not taken up, so this is still the game from before it.';
const BEGIN_AFRESH =
  "These are only the playground's saves. To begin afresh instead, stop it and delete var/playground*.";

function noticeOf(error: unknown): string {
  const lines = error instanceof PackError ? ['Mend these, and save again:', ...error.errors] : [reasonOf(error)];
  return [NOT_TAKEN_UP, ...lines].join('\n');
}

export async function startReloadingBot(
  settings: Settings & { token: string },
  parts: Parts & { log: Log; packs: LoadedContent },
): Promise<ReloadingBot> {
  async function start(packs: LoadedContent): Promise<Bot> {
    try {
      return await startBot(settings, { ...parts, packs });
    } catch (error) {
      throw error instanceof UnconfirmedChange ? new SetupError(error.message, BEGIN_AFRESH) : error;
    }
  }

  let lastGood = parts.packs;
  let bot: Bot | undefined = await start(lastGood);
  const words = (): WordSource => lastGood.content.words;

  async function stop(): Promise<void> {
    const running = bot;
    bot = undefined;
    await running?.stop();
  }

  async function restartWith(packs: LoadedContent): Promise<void> {
    await stop();
    try {
      bot = await start(packs);
      lastGood = packs;
    } catch (error) {
      bot = await start(lastGood);
      throw error;
    }
  }

  async function reload(packsFolder: string | undefined): Promise<GameNews> {
    try {
      await restartWith(await loadCheckedContent({ ...settings, packsFolder }));
      parts.log.info('Your change is in the game');
      return { words: words() };
    } catch (error) {
      const notice = bot ? noticeOf(error) : `The game has stopped.\n${reasonOf(error)}`;
      for (const line of notice.split('\n')) parts.log.error(line);
      return { words: words(), notice };
    }
  }

  return { words, reload, stop };
}
