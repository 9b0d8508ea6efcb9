import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Game, Visit } from '../game/game.ts';
import { readSettings } from '../game/settings.ts';
import type { Painter } from '../pictures/painter.ts';
import * as notices from '../screens/notices.ts';
import { clip } from '../screens/text.ts';
import { type Answer, type Choice, type Command, type Feature, privately, refuse } from './command.ts';
import { isUnanswerable, report } from './failures.ts';
import { payloadOf } from './payload.ts';
import { type Answerable, PATIENCE, type Patience, type Reply, startReply } from './reply.ts';
import { pressOf, visitOf } from './visit.ts';

export interface Routes {
  commands: readonly Command[];
  /** Controls that belong to no slash command, by feature name. */
  others: Record<string, Feature>;
}

export interface Router {
  route(interaction: Interaction): void;
  /** Turns new interactions away, and resolves when those under way have been answered. */
  drain(): Promise<void>;
}

/** `failed` showed the player an error, `lost` was not taken by Discord, and `turned-away` met a busy or stopping bot. */
type Outcome = 'answered' | 'failed' | 'lost' | 'turned-away';

/** Told of each interaction as it ends. `action` is one of the bot's own names, never a player's words. */
export type Observer = (ended: { action: string; outcome: Outcome; seconds: number; deferred: boolean }) => void;

const MOST_UNDER_WAY = 500;

export function createRouter(
  game: Game,
  routes: Routes,
  paint: Painter,
  patience: Patience = PATIENCE,
  observe?: Observer,
): Router {
  const { log } = game;
  const commands = new Map(routes.commands.map((command) => [command.definition.name, command]));
  const features = new Map<string, Feature>([...commands, ...Object.entries(routes.others)]);
  const delivered = new LRUCache<string, true>({ max: 5000 });
  const underWay = new Set<Promise<void>>();
  let draining = false;

  /** Applies the server's settings, and answers for them if they forbid playing here. */
  async function gate(
    interaction: Answerable,
    visit: Visit,
    feature: Feature,
    reply: Reply,
    fixed = false,
  ): Promise<Answer | undefined> {
    const settings = await readSettings(game, visit.serverId);
    if (!fixed) reply.private = !settings.publicReplies;
    const playChannels = settings.playChannels.filter((id) => visit.problemIn(id) !== 'deleted');
    if (feature.anywhere || playChannels.length === 0) return undefined;
    const parent = interaction.channel?.isThread() ? interaction.channel.parentId : null;
    return playChannels.some((id) => id === visit.channelId || id === parent)
      ? undefined
      : privately(notices.wrongChannel(playChannels));
  }

  async function decide(interaction: Answerable, reply: Reply): Promise<Answer> {
    const visit = visitOf(game, interaction as Interaction);
    if (interaction.isChatInputCommand()) {
      const command = commands.get(interaction.commandName);
      if (!command) return privately(notices.unknownCommand);
      reply.private = command.audience === 'private';
      return (
        (await gate(interaction, visit, command, reply, Boolean(command.audience))) ??
        command.run(visit, interaction.options)
      );
    }
    const press = pressOf(interaction as Interaction);
    const feature = press && features.get(press.feature);
    const handle = feature && Object.hasOwn(feature.presses, press.verb) && feature.presses[press.verb];
    if (!handle) return privately(notices.expired);
    if (press.owner && press.owner !== visit.user.id) return refuse(visit, { refused: 'not-yours' });
    const answer = (await gate(interaction, visit, feature, reply)) ?? (await handle(visit, press));
    // A door on a shared screen must not replace what the others are looking at.
    const apart = press.verb === 'open' && !press.owner && 'where' in answer && answer.where === 'here';
    return apart ? { ...answer, where: reply.private ? 'private' : 'public' } : answer;
  }

  async function answer(interaction: Answerable, turnedAway?: Answer): Promise<Outcome> {
    const action = interaction.isChatInputCommand()
      ? `/${interaction.commandName}`
      : interaction.customId.split(':', 3).join(':');
    const reply = startReply(interaction, (screen) => payloadOf(screen, paint, log), patience);
    let outcome: Outcome = 'answered';
    function fail(error: unknown, kind?: notices.Failure): Answer {
      outcome = 'failed';
      return report(log, error, action, kind);
    }
    try {
      await reply.send(turnedAway ?? (await decide(interaction, reply).catch(fail)));
    } catch (error) {
      if (isUnanswerable(error)) throw error;
      await reply.send(fail(error, 'unshown'));
    }
    return outcome;
  }

  /** Suggestions cannot be deferred, so late or failed ones become an empty list. */
  async function suggest(interaction: AutocompleteInteraction, turnedAway: boolean): Promise<Outcome> {
    const finding = turnedAway
      ? undefined
      : commands.get(interaction.commandName)?.suggest?.(visitOf(game, interaction), interaction.options);
    const found = finding?.catch((error: unknown): Choice[] => {
      log.warn({ err: error, action: `/${interaction.commandName}` }, 'Suggestions failed');
      return [];
    });
    const choices = await Promise.race([found ?? [], sleep<Choice[]>(patience.deferAfterMs, [], { ref: false })]);
    await interaction.respond(choices.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value })));
    return 'answered';
  }

  function labelOf(interaction: Answerable | AutocompleteInteraction): string {
    if (interaction.isAutocomplete()) return 'autocomplete';
    if (interaction.isChatInputCommand())
      return commands.has(interaction.commandName) ? `/${interaction.commandName}` : 'unknown';
    const feature = pressOf(interaction as Interaction)?.feature;
    return feature && features.has(feature) ? feature : 'unknown';
  }

  return {
    route(interaction) {
      // A second delivery shares the first one's token, so it has its answer already.
      if (
        delivered.has(interaction.id) ||
        interaction.isContextMenuCommand() ||
        interaction.isPrimaryEntryPointCommand()
      )
        return;
      delivered.set(interaction.id, true);
      const excuse = draining ? notices.restarting : underWay.size >= MOST_UNDER_WAY ? notices.busy : undefined;
      const started = performance.now();
      const work = (
        interaction.isAutocomplete()
          ? suggest(interaction, Boolean(excuse))
          : answer(interaction, excuse && privately(excuse))
      )
        .catch((error: unknown): Outcome => {
          log.warn({ err: error }, 'Discord did not take an answer');
          return 'lost';
        })
        .then((outcome) => {
          underWay.delete(work);
          observe?.({
            action: labelOf(interaction),
            outcome: excuse ? 'turned-away' : outcome,
            seconds: (performance.now() - started) / 1000,
            deferred: 'deferred' in interaction && interaction.deferred,
          });
        });
      if (!excuse) underWay.add(work);
    },
    async drain() {
      draining = true;
      await Promise.all(underWay);
    },
  };
}
