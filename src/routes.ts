// Every command and control of a game, the core's and the modes'.
import { CORE_COMMANDS, CORE_CONTROLS } from '../commands/index.ts';
import type { Command, CommandSource } from './discord/command.ts';
import type { Routes } from './discord/dispatch.ts';
import { commandWhileOff, extend, featureWhileOff } from './discord/mode-routes.ts';
import type { Area, Setup } from './game/game.ts';
import { isOn } from './game/switches.ts';
import type { Mode } from './modes/mode.ts';

export function routesOf(setup: Setup): Routes {
  const build = (source: CommandSource): Command => (typeof source === 'function' ? source(setup) : source);
  let commands = CORE_COMMANDS.map(build);
  const others = { ...CORE_CONTROLS };
  const areas: readonly (Area & Partial<Mode>)[] = setup.areas;
  for (const mode of areas) {
    const on = isOn(setup, mode.name);
    for (const command of mode.commands?.map(build) ?? []) {
      const offered = on ? command : commandWhileOff(command);
      if (offered) commands.push(offered);
      else others[command.definition.name] = featureWhileOff(command);
    }
    for (const [name, feature] of Object.entries(mode.controls ?? {})) {
      others[name] = on ? feature : featureWhileOff(feature);
    }
    for (const extension of mode.extensions ?? []) {
      commands = commands.map((one) => (one.definition.name === extension.command ? extend(one, extension, on) : one));
    }
  }
  return { commands, others };
}
