import { InteractionResponseType as Callback, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { notice } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { type Answer, privately } from './command.ts';
import { isRefusedWith, isTimedOut } from './failures.ts';
import type { UpdateMessage } from './message-updates.ts';
import { type Payload, type Renderer, sendScreen } from './payload.ts';
import { type Answerable, createResponder } from './respond.ts';
import type { UploadLine } from './upload-line.ts';

export interface Patience {
  /** Discord gives three seconds to acknowledge; this leaves half of them for the network. */
  deferAfterMs: number;
  /** When to tell the player why they are still waiting. */
  explainAfterMs: number;
}

export const PATIENCE: Patience = { deferAfterMs: 1500, explainAfterMs: 8000 };

export interface Reply {
  /** Whether a command's `here` answer, and so its deferral, is private. It may be set until either is sent. */
  private: boolean;
  deferred: boolean;
  /** Orders its answer among the other updates of the pressed message. Until a move sets it, it is the time of arrival. */
  decidedAt: number;
  /** Set if Discord refused the deferral, after which no answer can be shown. */
  refusal?: unknown;
  /** Defers at once. It rejects unless Discord accepts that. */
  deferNow(): Promise<void>;
  send(answer: Answer): Promise<void>;
}

/** The pressed message, or a new one that is private or public. */
type Target = 'pressed' | 'private' | 'public';

function flagsFor(target: Target): { flags?: MessageFlags.Ephemeral } {
  return target === 'private' ? { flags: MessageFlags.Ephemeral } : {};
}

/** Answers one interaction: directly if the answer is ready in time, and otherwise through a deferral. */
export function startReply(
  interaction: Answerable,
  renderer: Renderer,
  patience: Patience,
  updateMessage: UpdateMessage,
  line: UploadLine,
): Reply {
  const responder = createResponder(interaction);
  const pressedId = interaction.isChatInputCommand() ? undefined : interaction.message?.id;
  const isPress = pressedId !== undefined;
  /** The message that the acknowledgement made or claimed, once there is one. */
  let original: Target | undefined;
  /** The requests made while waiting. They must finish before the answer goes out, or the two would race. */
  let interim: Promise<void> = Promise.resolve();
  let timer = setTimeout(() => {
    interim = defer().catch(noteFailedDeferral);
    explainLater();
  }, patience.deferAfterMs);

  function targetOf(where: 'here' | 'private' | 'public'): Target {
    if (where !== 'here') return where;
    if (isPress) return 'pressed';
    return reply.private ? 'private' : 'public';
  }

  function defer(target = targetOf('here')): Promise<void> {
    reply.deferred = true;
    original = target;
    if (original === 'pressed') return responder.acknowledge(Callback.DeferredMessageUpdate);
    return responder.acknowledge(Callback.DeferredChannelMessageWithSource, flagsFor(original));
  }

  function noteFailedDeferral(error: unknown): void {
    // One that timed out may have reached Discord, so the answer is still worth sending.
    if (!isTimedOut(error)) reply.refusal = error;
  }

  function explainLater(): void {
    timer = setTimeout(() => {
      // If this fails, the answer's own request fails in the same way, and is the one reported.
      interim = interim.then(explain).catch(() => {});
    }, patience.explainAfterMs - patience.deferAfterMs);
  }

  function explain(): Promise<void> {
    const target = targetOf(isPress ? 'private' : 'here');
    return sendScreen(notice(renderer.language, 'notices.slow'), renderer, (payload) => deliver(payload, target));
  }

  async function stopWaiting(): Promise<void> {
    clearTimeout(timer);
    await interim;
  }

  async function acknowledgeWith({ message, uploads }: Payload, target: Target, withinMs?: number): Promise<void> {
    const type = target === 'pressed' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    await responder.acknowledge(type, { ...message, ...flagsFor(target) }, uploads, withinMs);
    original = target;
  }

  function followUp({ message, uploads }: Payload, target: Target): Promise<void> {
    return responder.followUp({ message: { ...message, ...flagsFor(target) }, uploads });
  }

  async function deliver(payload: Payload, target: Target): Promise<void> {
    if (reply.refusal) throw reply.refusal;
    if (!original) return acknowledgeWith(payload, target);
    if (target === 'pressed') return responder.editOriginal(payload);
    if (original === 'pressed') return followUp(payload, target);
    // A mention that arrives in an edit notifies nobody.
    const pings = payload.message.allowed_mentions?.parse === undefined;
    if (target === original && !pings) return responder.editOriginal(payload);
    // A deferral fixes who sees its message, and the first follow-up would inherit that, so fill it in and then drop it.
    await sendScreen(notice(renderer.language, 'notices.answeredApart'), renderer, responder.editOriginal);
    await followUp(payload, target);
    await responder.deleteOriginal();
  }

  /** Tries a picture as the first answer. If it is still on its way when it is time to defer, it is given up for that. */
  async function acknowledgeWithPicture(payload: Payload, target: Target): Promise<void> {
    try {
      return await line.timed(acknowledgeWith(payload, target, patience.deferAfterMs));
    } catch (error) {
      if (!isTimedOut(error)) throw error;
    }
    try {
      await defer(target);
    } catch (error) {
      // The picture arrived after all, and is the answer.
      if (isRefusedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return;
      throw error;
    }
    await line.timed(deliver(payload, target));
  }

  /** An upload never costs the acknowledgement. A file follows a deferral, and so does a picture on a slow line. */
  async function upload(payload: Payload, target: Target, hasFile: boolean): Promise<void> {
    if (!original && !hasFile && !line.isSlow()) return acknowledgeWithPicture(payload, target);
    if (!original) await defer(target).catch(noteFailedDeferral);
    const delivery = deliver(payload, target);
    // A large file takes long on any line.
    return hasFile ? delivery : line.timed(delivery);
  }

  function show(screen: Screen, target: Target): Promise<void> {
    // Drawing the picture takes time too, so the reply can still be deferred until that is done.
    return sendScreen(screen, renderer, async (payload) => {
      await stopWaiting();
      if (payload.uploads.length === 0) return deliver(payload, target);
      return upload(payload, target, screen.file !== undefined);
    });
  }

  async function showInOrder(screen: Screen, target: Target): Promise<void> {
    if (!isPress || target !== 'pressed') return show(screen, target);
    const update = { screen, decidedAt: reply.decidedAt };
    const sent = await updateMessage(pressedId, update, (newest) => show(newest, target));
    if (!sent) await send({ unchanged: true });
  }

  async function send(answer: Answer): Promise<void> {
    if ('screen' in answer) {
      await showInOrder(answer.screen, targetOf(answer.where));
      if (answer.announcement)
        await sendScreen(answer.announcement, renderer, (payload) => followUp(payload, 'public'));
      if (answer.aside) await sendScreen(answer.aside, renderer, (payload) => followUp(payload, 'private'));
      return;
    }
    await stopWaiting();
    if ('modal' in answer) {
      const canOpenForm = !original && !interaction.isModalSubmit();
      if (!canOpenForm) return send(privately(notice(renderer.language, 'notices.pressAgain')));
      return responder.acknowledge(Callback.Modal, answer.modal);
    }
    if (!original) await responder.acknowledge(Callback.DeferredMessageUpdate);
  }

  async function deferNow(): Promise<void> {
    clearTimeout(timer);
    await defer();
    explainLater();
  }

  const reply: Reply = { private: false, deferred: false, decidedAt: performance.now(), deferNow, send };
  return reply;
}
