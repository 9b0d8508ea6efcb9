import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import { repliesPrivately } from '../engine/server/replies.ts';
import type { ServerSettings } from '../engine/server/server.ts';
import type { Game, Visit } from '../game/game.ts';
import { earnedIn } from '../game/goals/earned.ts';
import { chosenLanguageOf } from '../game/language/language.ts';
import { holdsFilteredWord } from '../game/policy/censor.ts';
import { refreshRules } from '../game/policy/host-rules.ts';
import { lacksPower } from '../game/powers/powers.ts';
import { readTrainerAhead } from '../game/read-ahead.ts';
import { readSettings } from '../game/server/settings.ts';
import { countMove } from '../game/usage/usage.ts';
import { parseControl } from '../screens/control-id.ts';
import { earnedNote } from '../screens/goals/earned.ts';
import { expiredControl, notice } from '../screens/notices.ts';
import { isBackingOut, isPlay, refuseChannel, refuseUser } from './access.ts';
import {
  type Answer,
  type Choice,
  type Command,
  type Feature,
  type Handler,
  privately,
  readerFor,
  refuse,
} from './command.ts';
import { createDoubleTapGuard } from './double-tap.ts';
import { applyModeration, countInServer, postCopy, withHiddenNamesNote } from './moderation.ts';
import { isOnPrivateMessage, needsNewMessage, type Pressed } from './placement.ts';
import type { Reply } from './reply.ts';
import type { Answerable } from './respond.ts';
import { isInstalledInServer, pressOf, visitOf } from './visit.ts';

export interface Routes {
  commands: readonly Command[];
  /** Controls that belong to no slash command, by feature name. */
  others: Record<string, Feature>;
}

/** Finds the handler that an interaction is for. */
export interface Dispatcher {
  /** It also sets who will see the reply, as soon as that is known. */
  decide(interaction: Answerable, reply: Reply, freeSlot: () => void): Promise<Answer>;
  /** Says whether a press is the second tap of a double tap and must do nothing. */
  isSecondTap(interaction: Answerable): boolean;
  suggest(interaction: AutocompleteInteraction): Promise<Choice[]>;
  /** One of the bot's own names, never a player's words. */
  nameOf(interaction: Answerable | AutocompleteInteraction): string;
}

/** A server that has removed the bot can no longer change its settings, so they no longer bind anyone. */
function settingsFor(game: Game, interaction: Answerable): Promise<ServerSettings> {
  return readSettings(game, isInstalledInServer(interaction) ? interaction.guildId : null);
}

async function applyChosenLanguage(visit: Visit): Promise<void> {
  visit.language = (await chosenLanguageOf(visit.game, visit.user.id)) ?? visit.language;
  if (visit.serverId === null) visit.sharedLanguage = visit.language;
}

/** Reads the server's settings and the host's rules, and puts the languages that were chosen into the visit. */
async function applyChoices(interaction: Answerable, visit: Visit): Promise<ServerSettings> {
  readTrainerAhead(visit, visit.user.id);
  const [settings] = await Promise.all([
    settingsFor(visit.game, interaction),
    applyChosenLanguage(visit),
    refreshRules(visit.game),
    applyModeration(interaction, visit),
  ]);
  visit.sharedLanguage = settings.language ?? visit.sharedLanguage;
  return settings;
}

/** Counts a command or a press, for the server's managers and for the host. */
function countPlay(visit: Visit, feature: string): void {
  countInServer(visit, feature);
  countMove(visit, feature);
}

/** Turns an answer that would replace the pressed message into a new message. */
function inNewMessage(answer: Answer, { answerIsPrivate }: Visit): Answer {
  if (!('where' in answer) || answer.where !== 'here') return answer;
  return { ...answer, where: answerIsPrivate ? 'private' : 'public' };
}

function handlerOf({ presses }: Feature, verb: string): Handler | undefined {
  return Object.hasOwn(presses, verb) ? presses[verb] : undefined;
}

/** Whatever the mode, an achievement is told of in a private note after the answer. */
function withAchievements(answer: Answer, visit: Visit): Answer {
  const earned = earnedIn(visit);
  if (earned.length === 0 || !('screen' in answer)) return answer;
  return { ...answer, aside: earnedNote(earned, readerFor(visit), answer.aside) };
}

export function createDispatcher(game: Game, routes: Routes): Dispatcher {
  const { commandName } = game.content.words;
  const commands = new Map(routes.commands.map((command) => [commandName(command.definition.name), command]));
  const commandFeatures = new Map(routes.commands.map((command) => [command.definition.name, command]));
  const features = new Map<string, Feature>([...commandFeatures, ...Object.entries(routes.others)]);

  function featureNameOf({ customId }: Pressed): string {
    const feature = parseControl(customId)?.feature;
    return feature && features.has(feature) ? feature : 'unknown';
  }

  async function runCommand(interaction: ChatInputCommandInteraction, visit: Visit, reply: Reply): Promise<Answer> {
    const command = commands.get(interaction.commandName);
    if (!command) return privately(notice(readerFor(visit), 'notices.unknownCommand'));
    // Reading the settings may take long enough for the reply to be deferred.
    reply.private = command.audience === 'private';
    const settings = await applyChoices(interaction, visit);
    reply.private = visit.forcedPrivate || repliesPrivately(command.audience, settings.replies);
    const forbidden = refuseUser(visit, command);
    if (forbidden) return forbidden;
    const refusal = command.anywhere ? undefined : refuseChannel(interaction, visit, settings);
    if (refusal) return refusal;
    if (isPlay(command)) countPlay(visit, command.definition.name);
    visit.answerIsPrivate = reply.private;
    return command.run(visit, interaction.options);
  }

  async function runPress(interaction: Pressed, visit: Visit): Promise<Answer> {
    const settings = await applyChoices(interaction, visit);
    const press = pressOf(interaction);
    const feature = press && features.get(press.feature);
    const handle = feature && handlerOf(feature, press.verb);
    if (!handle) {
      const command = press && commandFeatures.has(press.feature) ? commandName(press.feature) : 'help';
      return privately(expiredControl(readerFor(visit), command));
    }
    const backsOut = isBackingOut(feature, press.verb);
    const forbidden = backsOut ? undefined : refuseUser(visit, feature);
    if (forbidden) return forbidden;
    if (press.owner && press.owner !== visit.user.id) {
      return privately(notice(readerFor(visit), feature.notYours ?? 'shared.refused.notYours'));
    }
    const refusal = feature.anywhere || backsOut ? undefined : refuseChannel(interaction, visit, settings);
    if (refusal) return refusal;
    if (isPlay(feature) && holdsFilteredWord(visit, press.fields)) return refuse(visit, { refused: 'filtered-word' });
    if (isPlay(feature)) countPlay(visit, press.feature);

    const isNewMessage = needsNewMessage(interaction, press, feature, settings.replies);
    const isPrivate = isNewMessage
      ? repliesPrivately(feature.audience, settings.replies)
      : isOnPrivateMessage(interaction);
    if (isPrivate) visit.answerIsPrivate = true;
    const answer = withHiddenNamesNote(await handle(visit, press), visit, press.fields);
    return isNewMessage ? inNewMessage(answer, visit) : answer;
  }

  return {
    async decide(interaction, reply, freeSlot) {
      const visit: Visit = { freeSlot, ...visitOf(game, interaction) };
      const answer = interaction.isChatInputCommand()
        ? await runCommand(interaction, visit, reply)
        : await runPress(interaction, visit);
      reply.decidedAt = visit.decidedAt ?? reply.decidedAt;
      const afterPosting = await postCopy(interaction, visit, answer);
      return withAchievements(afterPosting, visit);
    },

    isSecondTap: createDoubleTapGuard(game),

    async suggest(interaction) {
      const command = commands.get(interaction.commandName);
      if (!command?.suggest) return [];
      const visit = visitOf(game, interaction);
      if (lacksPower(visit, command.power)) return [];
      await Promise.all([applyChosenLanguage(visit), applyModeration(interaction, visit)]);
      if (refuseUser(visit, command)) return [];
      return command.suggest(visit, interaction.options);
    },

    nameOf(interaction) {
      if (interaction.isAutocomplete()) return 'autocomplete';
      if (interaction.isChatInputCommand()) {
        return commands.has(interaction.commandName) ? `/${interaction.commandName}` : 'unknown';
      }
      return featureNameOf(interaction);
    },
  };
}
