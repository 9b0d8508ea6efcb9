// words/<language>.json: a pack's own messages, and its terms in that language.
import { join } from 'node:path';
import { z } from 'zod';
import { ENGLISH } from '../content/languages.ts';
import type { League } from '../engine/battle/league.ts';
import type { Catalog } from '../engine/species.ts';
import { readMessages } from '../words/messages.ts';
import type { Terms } from '../words/terms.ts';
import { readJson } from './json.ts';
import { term } from './manifest.ts';
import { problemsWithMessage } from './message-check.ts';
import type { Pack } from './pack.ts';
import { type FilePosition, quoted, suggestion } from './problems.ts';

const FOLDER = 'words';
const TERM_KEYS = ['name', 'creature', 'creatures', 'dex', 'professor'].map((name) => `terms.${name}`);
const message = z.string().trim().min(1).max(1000);

export interface WordFile {
  language: string;
  file: string;
  terms: Terms;
  messages: Map<string, { text: string; place: FilePosition }>;
}

const NAME_KEY = /^(terms|types|regions|gym\.leader|gym\.badge)\./;

/** The keys under which a pack may name this game's types, regions, leaders and badges. */
export function namesOf({ types, regions }: Catalog, leagues: readonly League[]): string[] {
  return [
    ...types.map((type) => `types.${type}`),
    ...regions.map(({ name }) => `regions.${name}`),
    ...leagues.flatMap(({ leaders }) => leaders.flatMap(({ id }) => [`gym.leader.${id}`, `gym.badge.${id}`])),
  ];
}

function readWordFile(
  { folder }: Pack,
  name: string,
  language: string,
  ownNames: readonly string[],
  isReplaced: boolean,
): WordFile | undefined {
  const json = readJson(folder, `${FOLDER}/${name}`);
  const entries = json?.check(z.record(z.string(), z.unknown()));
  if (!json || !entries) return undefined;
  const bundled = [readMessages(ENGLISH), readMessages(language)] as const;
  const known = [...bundled[0].keys(), ...ownNames, ...TERM_KEYS];
  const read: WordFile = { language, file: json.placeOf([]).file, terms: {}, messages: new Map() };

  for (const [key, value] of Object.entries(entries)) {
    const place = json.placeOf([key]);
    const isName = NAME_KEY.test(key);
    if (!known.includes(key)) {
      if (isName && isReplaced) continue;
      folder.problems.error(place, `There is no message ${quoted(key)}. ${suggestion(key, known)}`);
      continue;
    }
    const text = json.check(isName ? term : message, value, [key]);
    if (text === undefined) continue;
    const originals = bundled.flatMap((messages) => messages.get(key) ?? []);
    const problems = isName && !key.startsWith('gym.') ? [] : problemsWithMessage(text, originals);
    for (const problem of problems) folder.problems.error(place, `${key}: ${problem}`);
    if (TERM_KEYS.includes(key)) Object.assign(read.terms, { [key.slice('terms.'.length)]: text });
    else if (problems.length === 0) read.messages.set(key, { text, place });
  }
  return read;
}

/**
 * `languages` has the id of every bundled language. What has a problem is reported and left out. A pack whose species
 * a later one has replaced may still name what went with them.
 */
export function readWordFiles(
  pack: Pack,
  languages: readonly string[],
  ownNames: readonly string[],
  isReplaced: boolean,
): WordFile[] {
  const { folder } = pack;
  const names = languages.map((id) => `${id}.json`);
  return folder.list(FOLDER).flatMap((name) => {
    const language = languages.find((id) => `${id}.json`.toLowerCase() === name.toLowerCase());
    if (language) return readWordFile(pack, name, language, ownNames, isReplaced) ?? [];
    const report = /\.json$/i.test(name) ? folder.problems.error : folder.problems.warn;
    report(
      { file: join(folder.label, FOLDER, name) },
      `Name it after a language, as one of these: ${names.join(', ')}.`,
    );
    return [];
  });
}
