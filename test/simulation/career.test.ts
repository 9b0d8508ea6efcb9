import { expect, test } from 'vitest';
import { knowing, medianCareer } from './career.ts';

// The champion and the blind presser take minutes: `npm run simulate:progress` checks those.
test('a player who is right 70% of the time meets the early milestones on time', async () => {
  const medians = await medianCareer(21, knowing, 400, ['first evolution', 'first badge', 'second region']);
  expect(medians['first evolution']).toBeLessThanOrEqual(50);
  expect(medians['first badge']).toBeLessThanOrEqual(40);
  expect(medians['second region']).toBeLessThanOrEqual(400);
});
