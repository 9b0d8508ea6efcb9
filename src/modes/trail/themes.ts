// From theme files to the themes of a game.
import type { Content } from '../../content/content.ts';
import type { ReadData } from '../../content/files.ts';
import type { Setup } from '../../game/game.ts';
import type { Good } from './rules/goods.ts';
import { LARGEST_PARTY, USUAL_PARTY } from './rules/party.ts';
import type { Theme } from './rules/theme.ts';
import { type EventData, sharedEvents, type ThemeFile, themeFileSchema, themeIdSchema } from './theme-file.ts';

/** Enough default names for every seat, and for a stranger in each seat that a rider leaves. */
export const FULL_CAST: number = LARGEST_PARTY + USUAL_PARTY;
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
  return {
    id: themeIdSchema.parse(id),
    emoji: file.emoji,
    pokemon: file.companions,
    people: Math.max(FULL_CAST, file.party?.length ?? 0),
    goodsEmoji: { ...goodsEmoji, oxen: animals },
    events: [...shared, ...file.events],
    file,
  };
}

/** Takes any number of files by id, each parsed with `themeFileSchema`. With none, the one theme is the neutral one. */
export function themesFrom(files: ReadonlyMap<string, ThemeFile>): Content['trailThemes'] {
  const [first, ...others] = [...files].map(([id, file]) => themeFrom(id, file));
  return [first ?? themeFrom('trail', themeFileSchema.parse({})), ...others];
}

export function readThemes(read: ReadData): Pick<Content, 'trailThemes' | 'defaultTrailTheme'> {
  const files = new Map(['pokemon', 'oregon'].map((id) => [id, read(`trail/${id}.json`, themeFileSchema)]));
  return { trailThemes: themesFrom(files), defaultTrailTheme: 'pokemon' };
}

/** An unknown id gives the default theme, so that a save still opens after its theme is removed. */
export function themeOf({ content: { trailThemes, defaultTrailTheme } }: Setup, id: string | undefined): ThemeData {
  const withId = (wanted: string | undefined): ThemeData | undefined => trailThemes.find((one) => one.id === wanted);
  return withId(id) ?? withId(defaultTrailTheme) ?? trailThemes[0];
}
