// Puts the core and the modes together. Nothing else imports the list of modes.
import { coreRoutes } from '../commands/index.ts';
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

export const routes: Routes = {
  commands: [...coreRoutes.commands, ...MODES.flatMap(({ commands }) => commands)],
  others: Object.assign({}, coreRoutes.others, ...MODES.map(({ controls }) => controls)),
};
