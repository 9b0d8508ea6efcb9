import { expect, onTestFinished, test, vi } from 'vitest';
import { decode, encode, UnreadableRecord } from '../../src/store/record-kind.ts';
import { moderations } from '../../src/store/records/policy.ts';

const full = () => ({
  barred: ['barred000000'],
  unranked: ['unranked0000'],
  hidden: ['hidden000000'],
  words: ['rude'],
  featured: { type: 'Fire', until: 1 },
  logChannel: '1',
});

test('an unchanged moderation is parsed once, and each reader may change all of its own copy', () => {
  const text = encode(moderations, full());
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  for (let reader = 0; reader < 3; reader++) {
    const record = decode(moderations, '1', text);
    expect(record).toEqual(full());
    for (const part of Object.values(record)) if (part instanceof Object) part[0] = 'changed';
    record.logChannel = null;
  }
  expect(parse.mock.calls.filter(([parsed]) => parsed === text)).toHaveLength(1);
});

test('a change to its text is seen at once, and so is damage', () => {
  const text = encode(moderations, full());
  decode(moderations, '2', text);
  expect(decode(moderations, '2', text.replace('rude', 'vile')).words).toEqual(['vile']);
  expect(() => decode(moderations, '2', text.slice(1))).toThrow(UnreadableRecord);
});
