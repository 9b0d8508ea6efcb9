import { loadPacks } from '../packs/load.ts';
import type { CoreContent } from './content.ts';
import { once } from './once.ts';

/** An owner's species file is read against this, whatever packs the game is played with. */
export const bundledCore: () => CoreContent = once(() => loadPacks([]).content);
