// Each character of a record is spoiled in turn. No log helps here: this is what the text alone gives.

import { expect, test } from 'vitest';
import { noModeration } from '../../src/engine/moderation.ts';
import { defaultSettings } from '../../src/engine/server/server.ts';
import { banKeyOf } from '../../src/game/policy/host-rules.ts';
import { tagOf } from '../../src/game/policy/moderation.ts';
import { AREAS } from '../../src/setup.ts';
import { kindsOf, unreadableIn } from '../../src/store/kinds.ts';
import { decodeRow, encode, isSalvaged } from '../../src/store/record-kind.ts';
import { deletedAccounts, keptLimitLists } from '../../src/store/records/limits.ts';
import { banLists, moderations } from '../../src/store/records/policy.ts';
import { serverSettings } from '../../src/store/records/server.ts';
import { recordKinds } from '../support/record-kinds.ts';

const NOW = 1_900_000_000_000;

/** Each salvage, with a test of whether the spoiled character was inside some piece of the text. */
function salvagesOf(kind, value) {
  const text = encode(kind, value);
  const salvages = [];
  for (let at = 0; at < text.length; at++) {
    for (const character of ['', 'x', '0', '"', ',', ']', '}']) {
      const spoiled = text.slice(0, at) + character + text.slice(at + 1);
      const record = decodeRow(kind, 'id', spoiled, () => {});
      const hit = (piece) => at >= text.indexOf(piece) && at < text.indexOf(piece) + piece.length;
      if (isSalvaged(record)) salvages.push({ record, spoiled, hit });
    }
  }
  expect(salvages.length).toBeGreaterThan(text.length);
  return salvages;
}

test('every ban holds whose hash is whole, and ends no sooner', () => {
  const keys = ['1', '2', '3'].map(banKeyOf);
  const bans = Object.fromEntries(keys.map((key) => [key, { reason: 'Said "no", {twice}', at: NOW, until: NOW + 5 }]));
  for (const { record, spoiled, hit } of salvagesOf(banLists, bans)) {
    for (const key of keys.filter((one) => !hit(one))) expect([null, NOW + 5], spoiled).toContain(record[key]?.until);
    expect(() => banLists.schema.parse(record), spoiled).not.toThrow();
  }
});

test('every mark holds whose hash is whole, nobody gains a bar, and the filter is whole or hides everything', () => {
  const [ash, misty, brock, gary] = ['1', '2', '3', '4'].map((id) => tagOf('7', id));
  const marks = { barred: [ash, misty], unranked: [brock], hidden: [gary] };
  const moderation = { ...noModeration(), ...marks, words: ['rude', 'crude'], logChannel: '210000000000000001' };
  for (const { record, spoiled, hit } of salvagesOf(moderations, moderation)) {
    for (const [mark, tags] of Object.entries(marks)) {
      expect(record[mark], spoiled).toEqual(expect.arrayContaining(tags.filter((tag) => !hit(tag))));
    }
    expect(record.barred, spoiled).not.toContain(gary);
    if (!record.filterIsLost) expect(record.words, spoiled).toEqual(moderation.words);
  }
});

test('replies stay private, and no other channel opens', () => {
  const playChannels = ['210000000000000001', '210000000000000002'];
  const spawnChannels = ['210000000000000003'];
  const settings = { ...defaultSettings(), playChannels, spawnChannels, replies: 'private' };
  for (const { record, spoiled } of salvagesOf(serverSettings, settings)) {
    expect(record.replies, spoiled).toBe('private');
    expect(record.playChannels, spoiled).not.toContain(spawnChannels[0]);
    expect(record.playChannelsAreLost || record.playChannels.length > 0, spoiled).toBe(true);
  }
});

test('a server that plays everywhere is not closed by one character', () => {
  const closed = salvagesOf(serverSettings, defaultSettings()).filter(({ record }) => record.playChannelsAreLost);
  expect(closed.map(({ spoiled }) => spoiled)).toEqual([]);
});

test('the limits and prizes that outlast a deletion lose only the entry that was hit', () => {
  const limits = { until: NOW, puzzleDay: 5 };
  const [first, second] = ['a', 'b'].map((digit) => digit.repeat(20));
  for (const { record, spoiled } of salvagesOf(keptLimitLists, { [first]: limits, [second]: limits })) {
    expect(Object.values(record), spoiled).toContainEqual(limits);
  }
  const account = { deletedAt: NOW, prizes: { 'badge:Kanto:1': null, 'badge:Kanto:2': null }, holdings: null };
  for (const { record, spoiled } of salvagesOf(deletedAccounts, account)) {
    expect(
      Object.keys(record.prizes).some((id) => id in account.prizes),
      spoiled,
    ).toBe(true);
  }
});

test('a scan finds an unreadable record of every kind, and says what to do', async () => {
  expect(new Set(kindsOf(AREAS))).toEqual(new Set(recordKinds));
  const damaged = recordKinds.map(({ name }) => ({ key: `${name}:1`, value: '{' }));
  const whole = { key: 'bans:all', value: encode(banLists, {}) };
  const found = await unreadableIn(AREAS, [damaged, [whole, { key: 'damaged:bans:all', value: '{' }]]);
  expect(found.map(({ key }) => key)).toEqual(damaged.map(({ key }) => key));
  const remedies = Object.fromEntries(found.map((error) => [error.key, error.remedy]));
  expect(remedies['settings:1']).toContain('/settings');
  expect(remedies['box:1']).toContain('restore-player 1 ');
  const [newer] = await unreadableIn(AREAS, [[{ key: 'bans:all', value: '{"v":99,"value":{}}' }]]);
  expect(newer.remedy).toBe('Upgrade Tallgrass.');
});
