import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../log.ts';
import type { Painter } from '../pictures/painter.ts';
import { type Failure, notice } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { clip } from '../screens/text.ts';
import { english } from '../words/language.ts';
import { type Answer, type Choice, privately } from './command.ts';
import type { Dispatcher } from './dispatch.ts';
import { isUnanswerable, report } from './failures.ts';
import { payloadOf } from './payload.ts';
import { createQueue, type QueueLimits } from './queue.ts';
import { PATIENCE, type Patience, startReply } from './reply.ts';
import type { Answerable } from './respond.ts';

/** Sees that every interaction is answered exactly once, and in time. */
export interface Router {
  route(interaction: Interaction): void;
  /** Turns new interactions away, and resolves when those under way have been answered. */
  drain(): Promise<void>;
}

/** `failed` showed the player an error, `lost` was not taken by Discord, and `turned-away` met a busy or stopping bot. */
type Outcome = 'answered' | 'failed' | 'lost' | 'turned-away';

/** Told of each interaction as it ends. */
export type Observer = (ended: { action: string; outcome: Outcome; seconds: number; deferred: boolean }) => void;

export interface RouterOptions {
  patience?: Patience;
  queue?: QueueLimits;
  observe?: Observer;
}

export function createRouter(dispatcher: Dispatcher, paint: Painter, log: Log, options: RouterOptions): Router {
  const { patience = PATIENCE, observe } = options;
  const queue = createQueue(options.queue);
  const delivered = new LRUCache<string, true>({ max: 5000 });
  const underWay = new Set<Promise<void>>();
  let draining = false;

  /** Runs `work` in its turn, or at once with the excuse to give if it cannot have one. */
  async function inTurn(work: (excuse?: Screen) => Promise<Outcome>): Promise<Outcome> {
    const excuse = draining
      ? notice(english, 'notices.restarting')
      : (await queue.enter())
        ? undefined
        : notice(english, 'notices.busy');
    if (excuse) return work(excuse).then(() => 'turned-away');
    return work().finally(queue.leave);
  }

  function answer(interaction: Answerable): Promise<Outcome> {
    const reply = startReply(interaction, (screen) => payloadOf(screen, paint, log), patience);
    let outcome: Outcome = 'answered';
    function fail(error: unknown, kind?: Failure): Answer {
      outcome = 'failed';
      const action =
        'customId' in interaction ? interaction.customId.split(':', 3).join(':') : `/${interaction.commandName}`;
      return report(log, error, action, kind);
    }
    if (dispatcher.isSecondTap(interaction)) return reply.send({ unchanged: true }).then(() => outcome);
    return inTurn(async (excuse) => {
      try {
        await reply.send(excuse ? privately(excuse) : await dispatcher.decide(interaction, reply).catch(fail));
      } catch (error) {
        if (isUnanswerable(error)) throw error;
        await reply.send(fail(error, 'unshown'));
      }
      return outcome;
    });
  }

  /** Suggestions cannot be deferred, so late or failed ones become an empty list. */
  function suggest(interaction: AutocompleteInteraction): Promise<Outcome> {
    const tooLate = sleep<Choice[]>(patience.deferAfterMs, [], { ref: false });
    const failed = (error: unknown): Choice[] => {
      log.warn({ err: error, action: `/${interaction.commandName}` }, 'Suggestions failed');
      return [];
    };
    return inTurn(async (excuse) => {
      const choices = excuse ? [] : await Promise.race([dispatcher.suggest(interaction).catch(failed), tooLate]);
      await interaction.respond(choices.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value })));
      return 'answered';
    });
  }

  async function serve(interaction: Answerable | AutocompleteInteraction): Promise<void> {
    const started = performance.now();
    const outcome = await (interaction.isAutocomplete() ? suggest(interaction) : answer(interaction)).catch(
      (error: unknown): Outcome => {
        log.warn({ err: error }, 'Discord did not take an answer');
        return 'lost';
      },
    );
    const deferred = 'deferred' in interaction && interaction.deferred;
    observe?.({
      action: dispatcher.nameOf(interaction),
      outcome,
      seconds: (performance.now() - started) / 1000,
      deferred,
    });
  }

  return {
    route(interaction) {
      if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
      // A second delivery shares the first one's token, so it has its answer already.
      if (delivered.has(interaction.id)) return;
      delivered.set(interaction.id, true);
      const work = serve(interaction).finally(() => underWay.delete(work));
      underWay.add(work);
    },
    async drain() {
      draining = true;
      await Promise.all(underWay);
    },
  };
}
