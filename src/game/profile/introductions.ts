import { dayOf } from '../../engine/calendar.ts';
import type { Area } from '../game.ts';
import type { Turn } from '../turn.ts';

export interface IsIntroduced extends Area {
  /** From this many catches on, Home introduces it, once. */
  usefulFrom?: number;
}

/** The name of the area that Home introduces today. It takes one a day, and notes it so that it never comes again. */
export function introduceArea({ game, trainer, now }: Turn): string | undefined {
  const areas: readonly IsIntroduced[] = game.areasOn;
  const { introduced = {}, catches } = trainer;
  const day = dayOf(now);
  const todays = areas.find(({ name }) => introduced[name] === day);
  if (todays) return todays.name;
  const due = areas.filter(({ name, usefulFrom = Infinity }) => catches >= usefulFrom && !(name in introduced));
  const [first] = due.sort((a, b) => (a.usefulFrom ?? 0) - (b.usefulFrom ?? 0));
  if (first) trainer.introduced = { ...introduced, [first.name]: day };
  return first?.name;
}
