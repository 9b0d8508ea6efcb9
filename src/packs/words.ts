// The game's words: the bundled ones, with the packs' terms put in and their messages laid over them.
import { ENGLISH, type LanguageInfo, readNames } from '../content/languages.ts';
import type { League } from '../engine/battle/league.ts';
import { TEAM_SIZE } from '../engine/pokemon.ts';
import { readMessages } from '../words/messages.ts';
import { readVocabulary, type Terms, withTerms } from '../words/terms.ts';
import { createWords, type WordSource, type Words } from '../words/words.ts';
import type { JsonPath } from './json.ts';
import { isOwnGame, type Pack, sinceReplacement } from './pack.ts';
import { type FilePosition, quoted } from './problems.ts';
import type { PackSpecies } from './species.ts';
import { namesOf, readWordFiles, type WordFile } from './word-files.ts';

type Languages = [LanguageInfo, ...LanguageInfo[]];

export interface PackWords {
  words: Words;
  /** Where a pack gives this message, if one does. */
  placeOfMessage(language: string, key: string): FilePosition | undefined;
}

export function placeInManifest({ manifestFile, folder }: Pack, path: JsonPath): FilePosition {
  return manifestFile?.placeOf(path) ?? { file: folder.label };
}

function checkManifest(pack: Pack, known: readonly string[]): void {
  const { languages = [], terms = {} } = pack.manifest;
  const report = (path: JsonPath, text: string): void => pack.folder.problems.error(placeInManifest(pack, path), text);
  for (const [at, id] of languages.entries()) {
    if (!known.includes(id))
      report(['languages', at], `There is no language ${quoted(id)}. Use one of these: ${known.join(', ')}.`);
  }
  if (Boolean(terms.creature) !== Boolean(terms.creatures)) {
    report(['terms'], 'Give both "creature" and "creatures", even if they are the same word.');
  }
}

/** Terms do not inflect well, so a pack that has some speaks only English unless it lists its languages. */
function spokenLanguages(packs: readonly Pack[], all: Languages): Languages {
  const choices = packs.map(({ manifest: { languages, terms = {} } }) => {
    return languages ?? (Object.keys(terms).length > 0 ? [ENGLISH] : undefined);
  });
  const chosen = choices.findLast((choice) => choice !== undefined);
  const [first, ...rest] = all.filter(({ id }) => chosen?.includes(id));
  return first ? [first, ...rest] : all;
}

/** A creature's singular, plural and article go together, so a later singular takes the place of all three. */
function laidOver(earlier: Terms, later: Terms): Terms {
  return later.creature ? { ...earlier, creatures: undefined, article: undefined, ...later } : { ...earlier, ...later };
}

export function mergeWords(
  packs: readonly Pack[],
  all: Languages,
  species: PackSpecies,
  leagues: readonly League[],
): PackWords {
  const { catalog } = species;
  const ids = all.map(({ id }) => id);
  const languages = spokenLanguages(packs, all);
  const own = packs.filter(({ isBundled }) => !isBundled);
  const names = namesOf(catalog, leagues);
  const standing = sinceReplacement(packs);
  const layers = own.map((pack) => ({ pack, files: readWordFiles(pack, ids, names, !standing.includes(pack)) }));
  for (const { pack, files } of layers) {
    checkManifest(pack, ids);
    for (const { language, file } of files.filter((one) => !languages.some(({ id }) => id === one.language))) {
      pack.folder.problems.warn({ file }, `It is not used. Add ${quoted(language)} to "languages" in pack.json.`);
    }
  }
  const commands = new Map(own.flatMap(({ manifest }) => Object.entries(manifest.commands ?? {})));
  const isReplaced = own.some(({ manifest }) => manifest.species === 'replace');
  const exampleTeam = isReplaced ? catalog.all.slice(0, TEAM_SIZE).map(({ number }) => number) : undefined;

  function termsIn(language: string): Terms {
    const given = layers.flatMap(({ pack: { manifest }, files }): Terms[] => [
      manifest.name ? { name: manifest.name } : {},
      manifest.terms ?? {},
      files.find((file) => file.language === language)?.terms ?? {},
    ]);
    return given.reduce(laidOver, {});
  }

  function ownMessages(language: string): WordFile['messages'] {
    const files = layers.flatMap((layer) => layer.files).filter((file) => file.language === language);
    return new Map(files.flatMap(({ messages }) => [...messages]));
  }

  function readPackMessages(language: string): Map<string, string> {
    const wording = { terms: termsIn(language), commands, exampleTeam, isOwnGame: isOwnGame(packs) };
    const messages = withTerms(readMessages(language), readVocabulary(language), wording, language === ENGLISH);
    for (const [key, { text }] of ownMessages(language)) messages.set(key, text);
    return messages;
  }

  function ownNames(language: string, list: string): [string, string][] {
    const inList = [...ownMessages(language)].filter(([key]) => key.startsWith(`${list}.`));
    return inList.map(([key, { text }]) => [key.slice(list.length + 1), text]);
  }

  const source: WordSource = {
    languages,
    commandName: (name) => commands.get(name) ?? name,
    readMessages: own.length > 0 ? readPackMessages : readMessages,
    readNames(language, list) {
      const bundled = readNames(language, list);
      if (list === 'types' || list === 'regions') return new Map([...bundled, ...ownNames(language, list)]);
      const kept = [...bundled].filter(([id]) => species.bundledIds.has(id));
      const added = list === 'species' ? species.names.get(language) : undefined;
      return new Map([...kept, ...(added ?? [])]);
    },
  };
  return {
    words: createWords(source, catalog),
    placeOfMessage: (language, key) => ownMessages(language).get(key)?.place,
  };
}
