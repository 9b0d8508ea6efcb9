import type { Routes } from '../src/discord/router.ts';
import { searchCommand } from './search.ts';
import { spawnFeature } from './spawn.ts';

export const routes: Routes = {
  commands: [searchCommand],
  others: { spawn: spawnFeature },
};
