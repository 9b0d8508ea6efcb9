import type { Command } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { raidControls } from '../src/modes/raid/controls.ts';

export const raidCommand: Command = {
  definition: playerCommand('raid', 'raid.command'),
  ...raidControls,
};
