import type { FeatureName, VerbOf } from './verbs.ts';

const FORMAT = '1';

/** What a button, menu or modal stands for. Its id is all that survives a restart, so the format is a promise. */
export interface Control {
  /** The command whose `presses` handle it. */
  feature: string;
  verb: string;
  /** The only user who may use it; empty on a screen that several share. It is compared with the actor, never trusted. */
  owner: string;
  activity: string;
  step: number;
  argument: string;
}

/** Makes the ids of one screen's controls. */
export type ControlIds<Verb extends string> = (verb: Verb, argument?: string | number) => string;

/** `Verb` is given only for the verbs that a mode adds to a command of the core's. */
export function controlsOf<Name extends FeatureName, Verb extends string = VerbOf<Name>>(
  feature: Name,
  owner: string,
  activity: { id: string; step?: number } = { id: '' },
): ControlIds<NoInfer<Verb>> {
  return (verb, argument = '') => [FORMAT, feature, verb, owner, activity.id, activity.step ?? 0, argument].join(':');
}

/** The id of a control that a message has `repeats` times already. It means the same, since only zeros lead its step. */
export function aliasOf(id: string, repeats: number): string {
  return id.replace(/^(?:[^:]*:){5}/, (beforeStep) => beforeStep + '0'.repeat(repeats));
}

export function parseControl(id: string): Control | undefined {
  const [format, feature = '', verb = '', owner = '', activity = '', step = '', ...argument] = id.split(':');
  if (format !== FORMAT || !/^\d+$/.test(step) || argument.length === 0) return undefined;
  return { feature, verb, owner, activity, step: Number(step), argument: argument.join(':') };
}
