// From theme files to the themes of a game.

import { join } from 'node:path';
import type { Content } from '../../content/content.ts';
import type { ReadData } from '../../content/files.ts';
import type { Setup } from '../../game/game.ts';
import { readJson } from '../../packs/json.ts';
import type { Pack } from '../../packs/pack.ts';
import { quoted, suggestion } from '../../packs/problems.ts';
import type { Good } from './rules/goods.ts';
import { LARGEST_PARTY, USUAL_PARTY } from './rules/party.ts';
import type { Theme } from './rules/theme.ts';
import { type EventData, sharedEvents, type ThemeFile, themeFileSchema, themeIdSchema } from './theme-file.ts';

/** Enough default names for every seat, and for a stranger in each seat that a rider leaves. */
export const FULL_CAST: number = LARGEST_PARTY + USUAL_PARTY;
/** As many as one menu has room for. */
const MOST_THEMES = 25;
const NEUTRAL_EMOJI = { food: '🍞', animals: '🐾', parts: '🔧', medicine: '💊', hunting: '🎯' };

export interface ThemeData extends Theme {
  emoji: string;
  goodsEmoji: Record<Good, string>;
  events: EventData[];
  /** Its words are read through theme-words.ts. */
  file: ThemeFile;
}

declare module '../../content/content.ts' {
  interface Content {
    trailThemes: [ThemeData, ...ThemeData[]];
    /** The id of the theme that a first expedition has. Without it, that is the first theme. */
    defaultTrailTheme?: string;
  }
}

function themeFrom(id: string, file: ThemeFile): ThemeData {
  const { animals, ...goodsEmoji } = { ...NEUTRAL_EMOJI, ...file.goodsEmoji };
  const shared = sharedEvents().filter((event) => !file.events.some((own) => own.id === event.id));
  // Views carry the theme, and the censor passes by what has no prototype.
  return Object.assign(Object.create(null) as object, {
    id: themeIdSchema.parse(id),
    emoji: file.emoji,
    pokemon: file.companions,
    people: Math.max(FULL_CAST, file.party?.length ?? 0),
    goodsEmoji: { ...goodsEmoji, oxen: animals },
    events: [...shared, ...file.events],
    file,
  });
}

/** Takes any number of files by id, each parsed with `themeFileSchema`. With none, the one theme is the neutral one. */
export function themesFrom(files: ReadonlyMap<string, ThemeFile>): Content['trailThemes'] {
  const [first, ...others] = [...files].map(([id, file]) => themeFrom(id, file));
  return [first ?? themeFrom('trail', themeFileSchema.parse({})), ...others];
}

/** The themes in a pack's `trail` folder, by id. One that has a problem is reported, and stands as the neutral one. */
function themeFilesIn({ folder }: Pack): Map<string, ThemeFile> {
  const files = new Map<string, ThemeFile>();
  for (const name of folder.list('trail').filter((one) => /\.json$/i.test(one))) {
    const id = name.slice(0, -'.json'.length).toLowerCase();
    const theme = readJson(folder, `trail/${name}`)?.check(themeFileSchema) ?? themeFileSchema.parse({});
    const { error } = themeIdSchema.safeParse(id);
    const place = { file: join(folder.label, 'trail', name) };
    if (error)
      folder.problems.error(place, `Rename the file, whose name is the theme's id. ${error.issues[0]?.message}.`);
    else files.set(id, theme);
  }
  return files;
}

/** A pack's theme takes the place of an earlier one with its id. The `pokemon` theme goes with the bundled species. */
export function readThemes(read: ReadData, packs: readonly Pack[]): Pick<Content, 'trailThemes' | 'defaultTrailTheme'> {
  const files = new Map(['pokemon', 'oregon'].map((id) => [id, read(`trail/${id}.json`, themeFileSchema)]));
  let defaultTrailTheme: string | undefined = 'pokemon';
  for (const pack of packs.filter(({ isBundled }) => !isBundled)) {
    const { folder, manifest, manifestFile } = pack;
    const own = themeFilesIn(pack);
    if (manifest.species === 'replace') files.delete('pokemon');
    for (const [id, file] of own) files.set(id, file);
    if (!files.has(defaultTrailTheme ?? '')) [defaultTrailTheme] = own.keys();
    if (files.size > MOST_THEMES)
      folder.problems.error({ file: folder.label }, `Keep the game to ${MOST_THEMES} themes.`);

    const wanted = manifest.trailTheme?.toLowerCase();
    if (wanted === undefined || !manifestFile) continue;
    defaultTrailTheme = wanted;
    const advice = suggestion(wanted, [...files.keys()]);
    if (!files.has(wanted)) manifestFile.report(['trailTheme'], `There is no theme ${quoted(wanted)}. ${advice}`);
  }
  return { trailThemes: themesFrom(files), defaultTrailTheme };
}

/** An unknown id gives the default theme, so that a save still opens after its theme is removed. */
export function themeOf({ content: { trailThemes, defaultTrailTheme } }: Setup, id: string | undefined): ThemeData {
  const withId = (wanted: string | undefined): ThemeData | undefined => trailThemes.find((one) => one.id === wanted);
  return withId(id) ?? withId(defaultTrailTheme) ?? trailThemes[0];
}
