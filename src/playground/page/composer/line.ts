// Reads what is typed, such as `/transfer species:Mr. Mime cp:120`. The text is the composer's only state, so pasting
// and editing need no special care.
import type { CommandView, OptionView, Values, World } from '../../protocol.ts';

export interface Entry {
  option: OptionView;
  text: string;
}

export interface Line {
  command: CommandView;
  /** What stands between the command and its first `name:`. */
  loose: string;
  entries: Entry[];
}

export interface Candidate {
  name: string;
  value: Values[string];
}

/** The values behind the suggestions that were picked, by `option:shown text`. */
export type Picked = Map<string, Values[string]>;

export const pickedKey = ({ option, text }: Entry): string => `${option.name}:${text.trim()}`;

export function parseLine(text: string, commands: CommandView[]): Line | undefined {
  const command = commands.find(({ path }) => `${text} `.toLowerCase().startsWith(`/${path} `));
  if (!command) return undefined;
  const line: Line = { command, loose: '', entries: [] };
  for (const word of text.slice(command.path.length + 1).split(/(?<=\s)/)) {
    const option = unusedOptions(line).find(({ name }) => word.startsWith(`${name}:`));
    const last = line.entries.at(-1);
    if (option) line.entries.push({ option, text: word.slice(option.name.length + 1) });
    else if (last) last.text += word;
    else line.loose += word;
  }
  return line;
}

export function unusedOptions({ command, entries }: Line): OptionView[] {
  return command.options.filter((option) => !entries.some((entry) => entry.option === option));
}

/** The values that the page knows without asking the bot. */
export function candidatesFor({ kind, choices }: OptionView, { players, bot, channels }: World): Candidate[] {
  if (kind === 'boolean') return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  if (kind === 'user') return [...players, bot].map(({ id, name }) => ({ name: `@${name}`, value: { userId: id } }));
  if (kind === 'channel') return channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
  return choices;
}

export const bare = (name: string): string => name.trim().replace(/^[@#]/, '').toLowerCase();

function readValue(entry: Entry, picked: Picked, world: World): Values[string] {
  const text = entry.text.trim();
  const named = ({ name, value }: Candidate) => bare(name) === bare(text) || value === text;
  const known = picked.get(pickedKey(entry)) ?? candidatesFor(entry.option, world).find(named)?.value;
  return known ?? (entry.option.kind === 'number' && Number.isFinite(Number(text)) ? Number(text) : text);
}

export function readValues(line: Line, picked: Picked, world: World): Values {
  // `/transfer pikachu` means the first option, as it does in Discord.
  const [first] = unusedOptions(line);
  const entries = first ? [{ option: first, text: line.loose }, ...line.entries] : line.entries;
  const filled = entries.filter(({ text }) => text.trim());
  return Object.fromEntries(filled.map((entry) => [entry.option.name, readValue(entry, picked, world)]));
}
