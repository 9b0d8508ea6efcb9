import { bundledWith } from './content/bundled.ts';
import type { Content } from './content/content.ts';
import { once } from './content/once.ts';
import { CORE } from './core.ts';
import type { Setup } from './game/game.ts';
import * as listed from './modes/index.ts';
import type { Mode, Offers } from './modes/mode.ts';
import type { LoadedPacks } from './packs/load.ts';

export const MODES: readonly Mode[] = Object.values(listed);

/** The core's areas, and then every mode. */
export const AREAS: readonly Offers[] = [...CORE, ...MODES];

/** Games that are played with the bundled content share it, and with it the languages that have been loaded. */
export const bundledPack: () => LoadedPacks = once(() => bundledWith(AREAS));

export function createSetup(content: Content = bundledPack().content): Setup {
  return { content, catalog: content.catalog, areas: AREAS, areasOn: AREAS };
}
