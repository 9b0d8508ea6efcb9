// Puts the core and the modes together. Nothing else imports the list of modes.
import { CORE_COMMANDS, CORE_CONTROLS } from '../commands/index.ts';
import { CORE } from './core.ts';
import type { Routes } from './discord/dispatch.ts';
import type { Setup } from './game/game.ts';
import * as listed from './modes/index.ts';
import type { Mode } from './modes/mode.ts';

export const MODES: readonly Mode[] = Object.values(listed);

export function createSetup(): Setup {
  const areas = [...CORE, ...MODES];
  return { areas, areasOn: areas };
}

export function routesOf(setup: Setup): Routes {
  const sources = [...CORE_COMMANDS, ...MODES.flatMap(({ commands }) => commands)];
  return {
    commands: sources.map((source) => (typeof source === 'function' ? source(setup) : source)),
    others: Object.assign({}, CORE_CONTROLS, ...MODES.map(({ controls }) => controls)),
  };
}
