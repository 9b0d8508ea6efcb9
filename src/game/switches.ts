import type { Setup } from './game.ts';

export function isOn({ areasOn }: Setup, areaName: string): boolean {
  return areasOn.some(({ name }) => name === areaName);
}

export function switchedOff(setup: Setup, modeNames: readonly string[]): Setup {
  return { ...setup, areasOn: setup.areasOn.filter(({ name }) => !modeNames.includes(name)) };
}
