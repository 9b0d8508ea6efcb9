import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { isFeatured } from '../../src/engine/odds.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { seasonAt } from '../../src/game/catching/odds.ts';
import { search } from '../../src/game/catching/search.ts';
import { bundledCatalog, content } from '../support/content.ts';
import { memoryGame } from '../support/memory-game.ts';
import { text } from '../support/player.ts';
import { withBox } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const WEEK_OF_EEVEE = 7 * DAY;

test.each([2031, 2032])('the seasons of %i follow each other with no gap, about a week each', (year) => {
  const lengths = [];
  for (let time = Date.UTC(year, 0, 1); time < Date.UTC(year + 1, 0, 1); ) {
    const { featured, endsAt } = seasonAt(content, time);
    expect(bundledCatalog.all.some((species) => isFeatured(featured, species))).toBe(true);
    expect(seasonAt(content, endsAt - 1).featured).toEqual(featured);
    lengths.push((endsAt - time) / DAY);
    time = endsAt;
  }
  expect(lengths).toHaveLength(52);
  expect(new Set(lengths)).toEqual(new Set([7, 8]));
});

test('a family has its earlier stages and every branch', () => {
  const { featured } = seasonAt(content, Date.UTC(2030, 5, 24 + 1));
  expect(featured.species.toSorted((a, b) => a - b)).toEqual([106, 107, 236, 237]);
});

test("searches bring the season's family far more often", async () => {
  async function eeveesMet(wait) {
    const game = memoryGame(1);
    game.pass(wait);
    const visit = visitBy(game, { id: '1', name: 'Ash' });
    let met = 0;
    for (let count = 0; count < 150; count++) {
      const { id, wild } = await search(visit, null);
      await guess(visit, id, wild.choices.indexOf(wild.number));
      if (wild.number >= 133 && wild.number <= 136) met++;
    }
    return met;
  }
  expect(await eeveesMet(WEEK_OF_EEVEE)).toBeGreaterThan(2 * (await eeveesMet(2 * WEEK_OF_EEVEE)));
});

test('Home says what is in season, unless the trainer could not meet any of it', async () => {
  const { table, ash } = await withBox({ number: 1 });
  const home = async () => text((await ash.command('profile')).message);
  expect(await home()).toContain('In season: **Normal** types');
  table.world.pass(WEEK_OF_EEVEE);
  expect(await home()).toContain('In season: the **Eevee** family');
  table.world.pass(Date.UTC(2030, 9, 16) - table.world.now());
  expect(seasonAt(content, table.world.now()).theme.type).toBe('Dark');
  expect(await home()).not.toContain('In season');
});
