import type {
  APIApplicationCommandOptionChoice,
  APIEmbed,
  ApplicationCommandOptionBase,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { Power } from '../engine/powers/powers.ts';
import { isRefused, type Refusal } from '../engine/refusal.ts';
import type { Audience } from '../engine/server/replies.ts';
import type { Setup, Visit } from '../game/game.ts';
import type { Control } from '../screens/control-id.ts';
import type { Button, Modal } from '../screens/controls.ts';
import { type Reader, readerOf } from '../screens/reader.ts';
import { refusalScreen } from '../screens/refusals.ts';
import type { Screen } from '../screens/screen.ts';
import type { FeatureName } from '../screens/verbs.ts';
import type { PlainKey } from '../words/keys.ts';
import { redrawable } from './auto-mod.ts';

export type Options = ChatInputCommandInteraction['options'];
export type Choice = APIApplicationCommandOptionChoice;

/** A pressed button, a choice in a menu, or a submitted modal. */
export interface Press extends Control {
  values: string[];
  fields: Record<string, string>;
}

export type Answer =
  | {
      /** `here` replies to a command, or edits the pressed message. The other two always make a new message. */
      where: 'here' | 'private' | 'public';
      screen: Screen;
      /** A message for the whole channel that follows. */
      announcement?: Screen;
      /** A private note that follows. */
      aside?: Screen;
      /** A record of the move, for the bot to post in one of the server's channels. */
      copy?: { channelId: string; embed: APIEmbed };
    }
  | { modal: Modal }
  /** Only acknowledges the press, and leaves its message as it stands. */
  | { unchanged: true };

export type Handler = (visit: Visit, press: Press) => Promise<Answer>;

/** Declared as `Feature<VerbOf<'name'>>`, it must handle exactly the verbs that its screens can draw. */
export interface Feature<Verb extends string = string> {
  /** By the verb in the control's id. `open` is what an `openButton` leads to. */
  presses: Record<Verb, Handler>;
  /** Who sees its replies: `play` or `look-up` to follow the server's choice, `public` or `private` to overrule it. */
  audience: Audience;
  /** Set where a server's choice of channels does not apply. */
  anywhere?: true;
  /** What a user needs for its command, presses, forms and autocomplete. It is checked each time. */
  power?: Power;
  /** Set where a ban does not apply, and nobody counts as playing. A feature that needs a power is never play. */
  notPlay?: true;
  /**
   * The verbs that only withdraw from something, or take back what is the player's own. They work for a player who is
   * banned or barred, and in every channel.
   */
  backsOut?: readonly Verb[];
  /** Leads to those verbs, where no posted message is sure to. It comes with the refusal of a banned or barred player. */
  wayOut?(reader: Reader): Button;
  /** Gives back what a mode holds for the player. While the mode is off, its command stays, and does only this. */
  whenOff?(visit: Visit): Promise<Answer>;
  /** The private note for a press on somebody else's control, where the usual one would mislead. */
  notYours?: PlainKey;
}

export interface Command<Verb extends string = string> extends Feature<Verb> {
  definition: Pick<SlashCommandBuilder, 'name' | 'toJSON'>;
  run(visit: Visit, options: Options): Promise<Answer>;
  suggest?(visit: Visit, options: AutocompleteInteraction['options']): Promise<Choice[]>;
}

/** An option or a subcommand that a mode adds to one of the core's commands. */
export interface Extension {
  command: FeatureName;
  option: ApplicationCommandOptionBase | SlashCommandSubcommandBuilder;
  /** Called when the option or the subcommand is used. If it gives no answer, the command runs as usual. */
  run(visit: Visit, options: Options): Promise<Answer> | undefined;
  /** More verbs for the command's controls. Its audience and its power apply to them. */
  presses?: Record<string, Handler>;
}

/** A command, or the function that makes one whose options or choices depend on what the game is made of. */
export type CommandSource = Command | ((setup: Setup) => Command);

export const here = (screen: Screen): Answer => ({ where: 'here', screen });
export const privately = (screen: Screen): Answer => ({ where: 'private', screen });

/** The player who is acting. */
export function readerFor(visit: Visit): Reader {
  return readerOf(visit.user.id, visit.game.content.words.languageFor(visit.language), visit.game);
}

/** Everybody who can see a message that several people share: a trade, a duel, a spawn or a posted result. */
export function sharedReaderFor(visit: Visit): Reader {
  return readerOf('', visit.game.content.words.languageFor(visit.sharedLanguage), visit.game);
}

export function refuse(visit: Visit, refusal: Refusal): Answer {
  return privately(refusalScreen(refusal, readerFor(visit)));
}

/** Draws a use case's result for its player, or tells them privately why it was refused. */
export async function show<View extends object>(
  visit: Visit,
  result: Promise<View | Refusal>,
  draw: (view: View, reader: Reader) => Screen,
  where: 'here' | 'private' | 'public' = 'here',
): Promise<Answer> {
  const view = await result;
  if (isRefused(view)) return refuse(visit, view as Refusal);
  return { where, screen: redrawable(view, readerFor(visit), draw) };
}
