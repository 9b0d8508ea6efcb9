// How a mode's commands and controls join the core's, and what is left of them while the mode is off.
import type { Visit } from '../game/game.ts';
import { row } from '../screens/controls.ts';
import { isBackingOut } from './access.ts';
import {
  type Answer,
  type Command,
  type Extension,
  type Feature,
  type Handler,
  privately,
  readerFor,
} from './command.ts';

async function sayItIsOff(visit: Visit, wayOut?: Feature['wayOut']): Promise<Answer> {
  const reader = readerFor(visit);
  return privately({ content: reader.t('notices.modeOff'), rows: [row(wayOut?.(reader))] });
}

function pressesWhileOff(feature: Omit<Feature, 'audience'>): Feature['presses'] {
  const presses: Feature['presses'] = {};
  for (const [verb, handler] of Object.entries(feature.presses)) {
    const refuse: Handler = (visit) => sayItIsOff(visit, feature.wayOut);
    presses[verb] = isBackingOut(feature, verb) ? handler : refuse;
  }
  if (feature.whenOff) presses.open = feature.whenOff;
  return presses;
}

/** What is left is not play, so it works in every channel, and for a player who is banned. */
export function featureWhileOff(feature: Feature): Feature {
  return { ...feature, presses: pressesWhileOff(feature), notPlay: true, anywhere: true };
}

/** Only a command that has something to give back stays, without its options. */
export function commandWhileOff(command: Command): Command | undefined {
  if (!command.whenOff) return undefined;
  const json = { ...command.definition.toJSON(), description: 'notices.modeOffCommand', options: [] };
  return {
    ...featureWhileOff(command),
    definition: { name: json.name, toJSON: () => json },
    run: command.whenOff,
    suggest: undefined,
  };
}

/** An extension that is off is not registered. It still answers, since Discord's apps keep older commands for a while. */
export function extend(command: Command, { option, run, presses = {} }: Extension, isOn: boolean): Command {
  const json = command.definition.toJSON();
  if (isOn) json.options = [...(json.options ?? []), option.toJSON()];
  return {
    ...command,
    definition: { name: json.name, toJSON: () => ({ ...json }) },
    presses: { ...command.presses, ...(isOn ? presses : pressesWhileOff({ presses })) },
    run(visit, options) {
      const isUsed = options.data.some(({ name }) => name === option.name);
      if (!isUsed) return command.run(visit, options);
      if (!isOn) return sayItIsOff(visit);
      return run(visit, options) ?? command.run(visit, options);
    },
  };
}
