import { notice } from '../screens/notices.ts';
import type { Screen } from '../screens/screen.ts';
import { english } from '../words/language.ts';
import { type Answer, privately } from './command.ts';
import type { Payload } from './payload.ts';
import { type Answerable, edit, flagsFor, followUp, respond } from './respond.ts';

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
  send(answer: Answer): Promise<void>;
}

/** Answers one interaction: directly if the answer is ready in time, and otherwise through a deferral. */
export function startReply(
  interaction: Answerable,
  render: (screen: Screen) => Promise<Payload>,
  patience: Patience,
): Reply {
  const pressed =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage())
      ? interaction
      : undefined;
  /** The requests made while waiting. They must finish before the answer goes out, or the two would race. */
  let waiting: Promise<unknown> = Promise.resolve();
  const meanwhile = (request: () => Promise<unknown>): void => {
    // If one fails, the answer's own request fails in the same way, and is the one reported.
    waiting = waiting.then(request).catch(() => {});
  };

  let timer = setTimeout(() => {
    meanwhile(() => (pressed ? pressed.deferUpdate() : interaction.deferReply(flagsFor(reply.private))));
    timer = setTimeout(
      () => meanwhile(async () => deliver(await render(notice(english, 'notices.slow')), pressed ? 'private' : 'here')),
      patience.explainAfterMs - patience.deferAfterMs,
    );
  }, patience.deferAfterMs);

  async function deliver(payload: Payload, where: 'here' | 'private' | 'public'): Promise<unknown> {
    const acknowledged = interaction.deferred || interaction.replied;
    const isPrivate = where === 'here' ? reply.private : where === 'private';
    if (pressed && where === 'here')
      return acknowledged ? edit(interaction, payload) : respond(interaction, payload, 'update');
    if (!acknowledged) return respond(interaction, payload, isPrivate ? 'private' : 'public');
    if (pressed) return followUp(interaction, payload, isPrivate);
    // A mention that arrives in an edit notifies nobody.
    if (interaction.ephemeral === isPrivate && !payload.message.allowed_mentions?.users)
      return edit(interaction, payload);
    // A deferral fixes who sees its message, and the first follow-up would inherit that, so fill it in and then drop it.
    await edit(interaction, await render(notice(english, 'notices.answeredApart')));
    await followUp(interaction, payload, isPrivate);
    return interaction.deleteReply();
  }

  const reply: Reply = {
    private: false,
    async send(answer) {
      const payload = 'screen' in answer ? await render(answer.screen) : undefined;
      clearTimeout(timer);
      await waiting;
      if ('unchanged' in answer) {
        // An update that names no part cannot undo the screen that the first tap draws, whichever arrives first.
        await respond(interaction, { message: { allowed_mentions: { parse: [] } }, uploads: [] }, 'update');
      } else if ('modal' in answer) {
        if (interaction.deferred || interaction.isModalSubmit())
          return reply.send(privately(notice(english, 'notices.pressAgain')));
        await interaction.showModal(answer.modal);
      } else if (payload) {
        await deliver(payload, answer.where);
        if (answer.aside) await followUp(interaction, await render(answer.aside), true);
      }
    },
  };
  return reply;
}
