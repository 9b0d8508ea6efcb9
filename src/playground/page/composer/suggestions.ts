// What the picker offers for the end of the line: commands, then options, then an option's values.
import { useEffect, useState } from 'preact/hooks';
import type { Translate } from '../../../words/keys.ts';
import type { Choice, CommandView, OptionView, Values } from '../../protocol.ts';
import { useSeat } from '../seat.ts';
import {
  bare,
  type Candidate,
  candidatesFor,
  type Entry,
  type Line,
  type Picked,
  parseLine,
  pickedKey,
  readValues,
  unusedOptions,
} from './line.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  /** A command's option names. */
  tags?: string[];
  /** The whole line, once this is picked. */
  text: string;
  /** Nothing is left to fill in, so picking it sends the line. */
  complete?: boolean;
  remember?: [key: string, value: Values[string]];
}

export interface Offer {
  heading: string;
  suggestions: Suggestion[];
  /** Enter picks the first suggestion instead of sending the line. */
  eager: boolean;
  /** The heading is worth showing even with no suggestions. */
  explains?: boolean;
  /** The suggestions answer an earlier keystroke. */
  loading?: boolean;
}

function prompt(options: OptionView[]): string {
  const required = options.find((option) => option.required);
  return required ? `${required.name}:` : '';
}

function offerCommands(t: Translate, text: string, commands: CommandView[]): Offer {
  const typed = text.slice(1).toLowerCase();
  const suggestions = commands
    .filter(({ path }) => path.includes(typed))
    .sort((a, b) => Number(b.path.startsWith(typed)) - Number(a.path.startsWith(typed)))
    .map(({ path, description, options }) => ({
      label: `/${path}`,
      detail: description,
      tags: options.map(({ name }) => name),
      text: `/${path} ${prompt(options)}`,
      complete: options.length === 0 || (path === typed && !prompt(options)),
    }));
  return {
    heading: typed ? t('playground.box.matching', { typed: text }) : t('playground.box.commands'),
    suggestions,
    eager: true,
  };
}

function offerOptions(t: Translate, text: string, line: Line, typed: string): Offer {
  const suggestions = unusedOptions(line)
    .filter(({ name }) => name.startsWith(typed))
    .map(({ name, description }) => ({
      label: name,
      detail: description,
      text: `${text.slice(0, text.length - typed.length)}${name}:`,
    }));
  return { heading: t('playground.box.options'), suggestions, eager: typed !== '' && line.entries.length === 0 };
}

function offerValues(text: string, line: Line, { option, text: typed }: Entry, candidates: Candidate[]): Offer {
  const suggestions = candidates.map(
    ({ name, value }): Suggestion => ({
      label: name,
      text: `${text.slice(0, text.length - typed.length)}${name} ${prompt(unusedOptions(line))}`,
      remember: [pickedKey({ option, text: name }), value],
    }),
  );
  return { heading: `${option.name}: ${option.description}`, suggestions, eager: true, explains: true };
}

/** The start of the next option's name, if the last value is finished. */
function nextName(line: Line, picked: Picked): string | undefined {
  const last = line.entries.at(-1);
  if (!last) return line.loose.trimStart();
  const [, value, typed = ''] = /^(.*\S)\s+(\S*)$/s.exec(last.text) ?? [];
  if (value === undefined) return undefined;
  const { option } = last;
  const open = option.kind === 'text' && (option.autocomplete || option.choices.length > 0);
  const finished = !open || picked.has(pickedKey({ option, text: value }));
  return finished && (!typed || unusedOptions(line).some(({ name }) => name.startsWith(typed))) ? typed : undefined;
}

export function useOffer(text: string, picked: Picked): Offer | undefined {
  const { world, commands, t, act } = useSeat();
  const [answer, setAnswer] = useState<{ text: string; option: OptionView; choices: Choice[] }>();
  const line = text.includes(' ') ? parseLine(text, commands) : undefined;
  const typedName = line && nextName(line, picked);
  const entry = typedName === undefined ? line?.entries.at(-1) : undefined;

  useEffect(() => {
    if (!line || !entry?.option.autocomplete) return undefined;
    const { option } = entry;
    const values = { ...readValues(line, picked, world), [option.name]: entry.text.trimStart() };
    let current = true;
    const timer = setTimeout(async () => {
      const { choices = [] } = await act({ kind: 'suggest', path: line.command.path, focused: option.name, values });
      if (current) setAnswer({ text, option, choices });
    }, 80);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);

  if (!line) return text.startsWith('/') ? offerCommands(t, text, commands) : undefined;
  if (!entry) return offerOptions(t, text, line, typedName ?? '');
  if (entry.option.autocomplete) {
    const choices = answer?.option === entry.option ? answer.choices : [];
    return { ...offerValues(text, line, entry, choices), loading: answer?.text !== text };
  }
  const matching = candidatesFor(entry.option, world).filter(({ name }) => bare(name).includes(bare(entry.text)));
  return offerValues(text, line, entry, matching);
}
