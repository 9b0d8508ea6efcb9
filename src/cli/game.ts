import type { Content } from '../content/content.ts';
import type { Game, Setup } from '../game/game.ts';
import { switchedOff } from '../game/switches.ts';
import { createSetup, MODES } from '../setup.ts';
import type { Settings } from './settings.ts';

type Rules = Pick<
  Game,
  keyof Setup | 'doubleTapMs' | 'searchCooldownMs' | 'searchesPerDay' | 'privacyUrl' | 'supportUrl'
>;

export function modesOff({ isSwitchedOff }: Settings): string[] {
  return MODES.map(({ name }) => name).filter(isSwitchedOff);
}

/** The part of a game that its owner's settings and packs decide. */
export function rulesOf(settings: Settings, content: Content): Rules {
  const { doubleTapMs, searchesPerDay, privacyUrl, supportUrl } = settings;
  const searchCooldownMs = settings.searchCooldownSeconds * 1000;
  return {
    ...switchedOff(createSetup(content), modesOff(settings)),

    doubleTapMs,
    searchCooldownMs,
    searchesPerDay,
    privacyUrl,
    supportUrl,
  };
}
