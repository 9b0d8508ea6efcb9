import type { Command } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { trailControls } from '../src/modes/trail/controls.ts';

export const trailCommand: Command = {
  definition: playerCommand('trail', 'trail.command'),
  ...trailControls,
};
