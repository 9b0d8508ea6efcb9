import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../log.ts';
import type { Painter } from '../pictures/painter.ts';
import { type Failure, failure, notice } from '../screens/notices.ts';
import type { Words } from '../words/words.ts';
import { learnedBy } from './client.ts';
import type { Arrival } from './clock.ts';
import { type Answer, privately } from './command.ts';
import type { Dispatcher } from './dispatch.ts';
import { failureOf, isBlockedByAutoMod, isUnanswerable, logFailure } from './failures.ts';
import { createMessageUpdates } from './message-updates.ts';
import { createQueue, type Queue, type QueueLimits } from './queue.ts';
import { PATIENCE, type Patience, type Reply, startReply } from './reply.ts';
import type { Answerable } from './respond.ts';
import { createSuggester } from './suggestions.ts';
import { createUploadLine } from './upload-line.ts';
import { noticeLanguageOf } from './visit.ts';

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
  /** How long an upload takes that counts as slow. */
  slowUploadMs?: number;
  queue?: QueueLimits;
  observe?: Observer;
}

interface Decision {
  answer: Answer;
  outcome: Outcome;
}

interface Ending {
  outcome: Outcome;
  deferred: boolean;
}

/** The last moment at which a deferral is likely to reach Discord in time. */
const LAST_SAFE_AGE_MS = 2500;
/** Well past the time to acknowledge, since Discord's own machines differ a little. */
const SURELY_EXPIRED_MS = 10_000;
/** An interaction that is this late, while this many answers are on their way, came faster than the bot could read. */
const BEHIND = { lateMs: 500, answers: 64 };
const INTERACTIONS_REMEMBERED = 5000;

/** The command, or the control's format, feature and verb, for the log. */
function actionOf(interaction: Answerable): string {
  if (interaction.isChatInputCommand()) return `/${interaction.commandName}`;
  return interaction.customId.split(':', 3).join(':');
}

function turnAway(words: Words, interaction: Answerable, key: 'notices.busy' | 'notices.restarting'): Decision {
  return { answer: privately(notice(noticeLanguageOf(words, interaction), key)), outcome: 'turned-away' };
}

export function createRouter(
  dispatcher: Dispatcher,
  words: Words,
  paint: Painter,
  log: Log,
  options: RouterOptions,
): Router {
  const { patience = PATIENCE, observe } = options;
  let draining = false;
  let answersOnTheirWay = 0;
  const slots = createQueue(options.queue);
  const queue: Queue = { run: async (...request) => (draining ? undefined : slots.run(...request)) };
  const suggest = createSuggester(dispatcher, queue, log);
  const updateMessage = createMessageUpdates();
  const uploadLine = createUploadLine(options.slowUploadMs);
  const delivered = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });
  const underWay = new Set<Promise<void>>();

  function fail(interaction: Answerable, error: unknown, kind: Failure): Decision {
    const reference = logFailure(log, error, actionOf(interaction));
    return { answer: privately(failure(noticeLanguageOf(words, interaction), kind, reference)), outcome: 'failed' };
  }

  function lose(error: unknown): Outcome {
    log.warn({ err: error }, 'Discord did not take an answer');
    return 'lost';
  }

  /** Makes the move in a slot. The slot is free again before the answer is sent, however slow Discord is. */
  async function decide(interaction: Answerable, reply: Reply): Promise<Decision> {
    async function makeMove(freeSlot: () => void): Promise<Decision | undefined> {
      // Its token expired while it waited, so the player would never see the move.
      if (reply.refusal) return undefined;
      try {
        return { answer: await dispatcher.decide(interaction, reply, freeSlot), outcome: 'answered' };
      } catch (error) {
        return fail(interaction, error, failureOf(error));
      }
    }
    const pressed = interaction.isChatInputCommand() ? undefined : interaction.message;
    const decision = await queue.run(interaction.user.id, makeMove, pressed?.id);
    return decision ?? turnAway(words, interaction, draining ? 'notices.restarting' : 'notices.busy');
  }

  async function answer(interaction: Answerable, reply: Reply, { ageMs, lateMs }: Arrival): Promise<Outcome> {
    if (dispatcher.isSecondTap(interaction)) {
      await reply.send({ unchanged: true });
      return 'answered';
    }
    const isBehind = lateMs > BEHIND.lateMs && answersOnTheirWay >= BEHIND.answers;
    if (ageMs > LAST_SAFE_AGE_MS && !isBehind) {
      // Either its token has expired or the host's clock has jumped. Only Discord can say which, so ask before moving.
      await reply.deferNow();
      learnedBy(interaction.client).clock.correct(interaction.createdTimestamp);
    }
    const decision = isBehind ? turnAway(words, interaction, 'notices.busy') : await decide(interaction, reply);
    answersOnTheirWay++;
    try {
      await reply.send(decision.answer);
      return decision.outcome;
    } catch (error) {
      if (reply.refusal || isUnanswerable(error)) throw error;
      if (isBlockedByAutoMod(error)) {
        await reply.send(privately(notice(noticeLanguageOf(words, interaction), 'notices.autoMod.blocked')));
        return decision.outcome;
      }
      await reply.send(fail(interaction, error, 'unshown').answer);
      return 'failed';
    } finally {
      answersOnTheirWay--;
    }
  }

  async function respondTo(interaction: Answerable | AutocompleteInteraction): Promise<Ending> {
    const arrival = learnedBy(interaction.client).clock.noteArrival(interaction.createdTimestamp);
    if (arrival.lateMs > SURELY_EXPIRED_MS) {
      log.warn(
        { seconds: Math.round(arrival.lateMs / 1000) },
        'An interaction came too late to be answered, and made no move',
      );
      return { outcome: 'lost', deferred: false };
    }
    if (interaction.isAutocomplete()) {
      const outcome = await suggest(interaction, patience.deferAfterMs).then(
        (hadSlot): Outcome => (hadSlot ? 'answered' : 'turned-away'),
        lose,
      );
      return { outcome, deferred: false };
    }
    const deferAfterMs = Math.min(patience.deferAfterMs, Math.max(0, LAST_SAFE_AGE_MS - arrival.ageMs));
    const renderer = { paint, log, language: noticeLanguageOf(words, interaction) };
    const reply = startReply(interaction, renderer, { ...patience, deferAfterMs }, updateMessage, uploadLine);
    const outcome = await answer(interaction, reply, arrival).catch(lose);
    return { outcome, deferred: reply.deferred };
  }

  async function serve(interaction: Answerable | AutocompleteInteraction): Promise<void> {
    const started = performance.now();
    const ending = await respondTo(interaction);
    observe?.({ ...ending, action: dispatcher.nameOf(interaction), seconds: (performance.now() - started) / 1000 });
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
