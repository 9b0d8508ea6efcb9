import { CORE } from './core.ts';
import type { Setup } from './game/game.ts';
import * as listed from './modes/index.ts';
import type { Mode } from './modes/mode.ts';

export const MODES: readonly Mode[] = Object.values(listed);

export function createSetup(): Setup {
  const areas = [...CORE, ...MODES];
  return { areas, areasOn: areas };
}
