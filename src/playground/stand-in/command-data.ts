// The `data` of a slash command, checked as Discord's app checks it before sending.
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { contextOf } from './deliver.ts';
import { type CommandOption, isBranch, takesValue } from './limits/commands.ts';
import type { Command } from './registry.ts';
import { permissionsOf, wireChannel, wireMembership } from './wire.ts';
import { isUserInstall, type Person, type Place, wireUser } from './world.ts';

/** A user option takes a person, and a channel option a channel's id. */
export type OptionValues = Record<string, string | number | boolean | Person | undefined>;

/** Something that Discord's app would not let a person do. The bot never hears of it. */
export class ImpossibleGesture extends Error {}

export function offeredIn({ contexts, integration_types }: Command, kind: Place['kind']): boolean {
  if (kind === 'private' && !integration_types?.includes(1)) return false;
  return contexts?.includes(contextOf[kind]) ?? true;
}

export function resolveChannels(ids: string[], place: Place, asker: Person): object {
  const channels = place.kind === 'server' ? place.guild.channels : [];
  const entries = ids.map((id) => {
    const channel = channels.find((candidate) => candidate.id === id);
    if (!channel) throw new ImpossibleGesture(`There is no channel ${id} here.`);
    return [id, { ...wireChannel(channel), permissions: permissionsOf(asker) }];
  });
  return Object.fromEntries(entries);
}

function problemWith(option: CommandOption, value: OptionValues[string]): string | undefined {
  if (option.type === OptionType.User) return typeof value === 'object' ? undefined : 'takes a user';
  if (option.type === OptionType.Boolean) return typeof value === 'boolean' ? undefined : 'takes True or False';
  if (option.type === OptionType.Channel) return typeof value === 'string' ? undefined : 'takes a channel';
  if (!takesValue(option.type, value)) return `takes a valid ${OptionType[option.type].toLowerCase()}`;
  if (option.choices && !option.choices.some((choice) => choice.value === value)) return 'takes one of its choices';
  const { min_value = -Infinity, max_value = Infinity, min_length = 0, max_length = 6000 } = option;
  if (typeof value === 'number' && value < min_value) return `must be at least ${min_value}`;
  if (typeof value === 'number' && value > max_value) return `must be at most ${max_value}`;
  if (typeof value === 'string' && (value.length < min_length || value.length > max_length)) {
    return `takes ${min_length} to ${max_length} characters`;
  }
  return undefined;
}

interface Leaf {
  name: string;
  type: OptionType;
  value: string | number | boolean;
  focused?: true;
}

function leafOptions(declared: CommandOption[], values: OptionValues, focused: string | undefined): Leaf[] {
  const lacking = focused ? undefined : declared.find(({ name, required }) => required && values[name] === undefined);
  if (lacking) throw new ImpossibleGesture(`The option "${lacking.name}" is required.`);
  const given = Object.entries(focused ? { ...values, [focused]: values[focused] ?? '' } : values);
  return given.flatMap(([name, value]): Leaf[] => {
    if (value === undefined) return [];
    const option = declared.find((candidate) => candidate.name === name);
    if (!option) throw new ImpossibleGesture(`There is no option "${name}".`);
    const { type } = option;
    if (name === focused && !option.autocomplete) throw new ImpossibleGesture(`"${name}" has no autocomplete.`);
    // What is being typed arrives as text, whatever the option's type.
    if (name === focused) return [{ name, type, value: String(value), focused: true }];
    const problem = problemWith(option, value);
    if (problem) throw new ImpossibleGesture(`The option "${name}" ${problem}.`);
    return [{ name, type, value: typeof value === 'object' ? value.id : value }];
  });
}

export interface Invocation {
  person: Person;
  place: Place;
  path: string;
  values: OptionValues;
  focused?: string;
}

export function commandData(commands: Command[], invocation: Invocation): object {
  const { person, place, path, values, focused } = invocation;
  const [name, ...subcommands] = path.split(' ');
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw new ImpossibleGesture(`/${name} is not registered.`);
  if (!offeredIn(command, place.kind)) throw new ImpossibleGesture(`/${name} is not offered here.`);
  if (isUserInstall(place) && !command.integration_types?.includes(1)) {
    throw new ImpossibleGesture(`/${name} is not offered through a user install.`);
  }

  let declared = command.options ?? [];
  const branches = subcommands.map((step) => {
    const branch = declared.find((option) => option.name === step && isBranch(option));
    if (!branch) throw new ImpossibleGesture(`/${path} is not registered.`);
    declared = branch.options ?? [];
    return branch;
  });
  if (declared.some(isBranch)) throw new ImpossibleGesture(`/${path} needs a subcommand.`);

  const leaves = leafOptions(declared, values, focused);
  const options = branches.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], leaves);
  const people = Object.values(values).filter((value) => typeof value === 'object');
  const channelIds = leaves.filter(({ type }) => type === OptionType.Channel).map(({ value }) => String(value));
  const byId = (shape: (one: Person) => object) => Object.fromEntries(people.map((one) => [one.id, shape(one)]));
  const membership = (one: Person) => ({ ...wireMembership, permissions: permissionsOf(one) });
  const resolved = {
    users: byId(wireUser),
    members: place.kind === 'server' ? byId(membership) : undefined,
    channels: resolveChannels(channelIds, place, person),
  };
  return { id: command.id, name, type: 1, options, ...(people.length + channelIds.length > 0 && { resolved }) };
}
