import { expect, test } from 'vitest';
import { questsOn } from '../../src/engine/quests/quests.ts';
import { strongCp } from '../../src/engine/quests/ranks.ts';
import { questOffers } from '../../src/game/quests/quests.ts';
import { createSetup } from '../../src/setup.ts';
import { bundledCatalog } from '../support/content.ts';
import { contentOf, mossdex } from '../support/packs.ts';

function secondDeeds(content) {
  const offers = questOffers({ game: { ...createSetup(content), areas: [] } });
  const log = { day: -1, progress: {}, claimed: [], reached: 2 };
  return Array.from({ length: 60 }, (_, day) => questsOn(log, day, offers)[1].deed);
}

test('where nothing evolves, powering up stands in for evolving, and the other days stay', () => {
  const usual = secondDeeds(contentOf(mossdex()));
  const without = secondDeeds(contentOf({ ...mossdex(), 'moss/species.csv': 'number,name\n1,Tuft\n2,Cairn\n3,Wispa' }));
  expect(usual).toContain('evolve');
  expect(without).toEqual(usual.map((deed) => (deed === 'evolve' ? 'power-up' : deed)));
});

test('a strong catch is within the reach of a common species', () => {
  expect(strongCp(bundledCatalog)).toBe(600);
  expect(strongCp(contentOf(mossdex()).catalog)).toBe(450);
});
