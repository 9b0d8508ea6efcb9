import { expect, test } from 'vitest';
import { claimQuests, isDue, questsOn, recordDeed } from '../../src/engine/quests/quests.ts';
import { createSetup } from '../../src/setup.ts';
import { english } from '../support/content.ts';
import { ACHIEVEMENTS, DEEDS, offersIn } from '../support/progress.ts';

const { areas } = createSetup();
const without = (list) => list.filter(({ name }) => name !== 'trail');
const ON = offersIn({ areas, areasOn: areas });
const OFF = offersIn({ areas, areasOn: without(areas) });
const DELETED = offersIn({ areas: without(areas), areasOn: without(areas) });

const DAYS = Array.from({ length: 60 }, (_, at) => 22_000 + at);
const newLog = () => ({ day: 0, progress: {}, claimed: [], reached: 2 });
const lastDeed = (log, day, offers) => questsOn(log, day, offers)[2].deed;
const TRAIL_DAY = DAYS.find((day) => lastDeed(newLog(), day, ON) === 'trail');

test('a mode that is off changes only the days that had its quest', () => {
  for (const day of DAYS) {
    const usual = lastDeed(newLog(), day, ON);
    expect(lastDeed(newLog(), day, OFF)).toBe(usual === 'trail' ? 'battle-win' : usual);
  }
});

test.each([
  ['off', ON, OFF],
  ['on', OFF, ON],
])('a finished quest can still be claimed after its mode goes %s', (_, before, after) => {
  const log = newLog();
  const deed = lastDeed(log, TRAIL_DAY, before);
  expect(recordDeed(log, TRAIL_DAY, deed, 1, before)).toBe(true);
  expect(questsOn(log, TRAIL_DAY, after).filter(isDue)).toMatchObject([{ deed }]);
  expect(lastDeed(log, TRAIL_DAY + 1, after)).toBe(lastDeed(newLog(), TRAIL_DAY + 1, after));
});

test('no change of modes pays a fourth quest', () => {
  for (const day of DAYS) {
    const log = newLog();
    for (const offers of [OFF, ON, DELETED, OFF]) {
      for (const deed of DEEDS) recordDeed(log, day, deed, 99, offers);
      claimQuests(log, day, offers);
    }
    expect(log.claimed).toHaveLength(3);
  }
});

test('every quest and achievement has its words', () => {
  const keys = [
    ...DEEDS.map((deed) => `profile.quest.${deed}`),
    ...ACHIEVEMENTS.flatMap(({ id, measure }) => [`achievements.title.${id}`, `achievements.task.${measure}`]),
  ];
  expect(keys.filter((key) => !english.hasMessage(key))).toEqual([]);
});
