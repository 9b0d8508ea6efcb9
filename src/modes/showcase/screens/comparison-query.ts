// A comparison as a control's argument: `trainer.side.page.region`. Posted buttons carry it, so it is a promise.
import type { ComparisonQuery } from '../moves/compare.ts';

export function packComparisonQuery({ trainerId, side, page, region }: ComparisonQuery): string {
  return [trainerId, side, page, region ?? ''].join('.');
}

export function unpackComparisonQuery(argument: string): ComparisonQuery {
  const [trainerId = '', side, page, region] = argument.split('.');
  return { trainerId, side: side === 'mine' ? 'mine' : 'theirs', page: Number(page) || 0, region: region || null };
}
