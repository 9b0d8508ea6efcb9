import { ACTIONS, type RaidAction } from '../rules/raid.ts';

/** A move's button says which round it was drawn in, so that the move meets what the boss showed then. */
export interface ActionChoice {
  action: RaidAction;
  round: number;
}

export function packActionChoice({ action, round }: ActionChoice): string {
  return `${action}:${round}`;
}

export function unpackActionChoice(argument: string): ActionChoice | undefined {
  const [name, round = ''] = argument.split(':');
  const action = ACTIONS.find((one) => one === name);
  if (!action || !/^\d{1,6}$/.test(round)) return undefined;
  return { action, round: Number(round) };
}
