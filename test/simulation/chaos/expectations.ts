import { expect } from 'vitest';

/** Plays the calm, a storm of so many `rounds`, and the leaving, with the checks after each. */
export async function expectChaosToHold(chaos, rounds) {
  const faults = () => [...chaos.ledger.violations, ...chaos.bugs()];

  await chaos.playCalm();
  expect(faults()).toEqual([]);
  expect(chaos.unseenEvents()).toEqual([]);

  await chaos.playStorm(rounds);
  expect(faults()).toEqual([]);
  expect(chaos.untypedCommands()).toEqual([]);
  expect(chaos.failuresMet()).toBeGreaterThan(25 * rounds);

  expect(await chaos.leaveEverything()).toEqual([]);
  expect(faults()).toEqual([]);
}
