import { expect, test } from 'vitest';
import { entriesIn, oneLine } from '../../src/engine/player-text.ts';
import { changeFilter, wordFinder } from '../../src/game/policy/word-filter.ts';

test.each([
  ['ass', ['ass', 'Big ASS!', 'a s s', 'BigAss', 'ass99', 'my_ass', 'a⭐ss', '草ass'], ['Grass', 'assist', 'was so']],
  ['ass*', ['assist', 'an ass'], ['Grass']],
  ['*ass', ['Grass'], ['assist']],
  ['＊ass＊', ['classic'], ['as']],
  ['turnip', ['ᴛᴜʀɴɪᴘ', '🅣🅤🅡🅝🅘🅟', '🆃🆄🆁🅽🅸🅿️', 'ⓣⓤⓡⓝⓘⓟ', '🇹🇺🇷🇳🇮🇵', 'tUrNiP', 't̶u҉r⃝nip', 'tur\u3164nip'], ['turnips']],
  ['ᴛᴜʀɴɪᴘ', ['Turnip'], ['turn']],
  ['bad word', ['badword', 'a bad-word'], ['bad words']],
  ['f*ck', ['F*CK', 'fck'], ['flock']],
  ['ปู', ['ปู', 'กินปูนา'], ['ปลา', 'ปี', 'ปู่']],
  ['कम', ['कम है'], ['काम', 'कमल']],
  ['хер', ['ХЕР'], ['Херсон']],
  ['שלום', ['שָׁלוֹם'], ['שלומי']],
  ['바보', ['너 바보'], ['바보라']],
  ['バカ', ['おおバカもの'], ['ハカ']],
  ['笨', ['大笨蛋'], ['本']],
  ['!!', [], ['anything', '!!']],
])('%s catches its kind and no more', (word, caught, allowed) => {
  expect([...caught, ...allowed].filter(wordFinder([word]))).toEqual(caught);
});

test('a list that changes is matched afresh', () => {
  const words = ['one'];
  expect(wordFinder(words)('two')).toBe(false);
  words.push('two');
  expect(wordFinder(words)('two')).toBe(true);
});

test('a word with a wildcard is an entry of its own', () => {
  expect(changeFilter(['ass'], ['*ass*', '*ASS*'], [])).toEqual({ words: ['ass', '*ass*'], added: 1, removed: 0 });
  expect(changeFilter(['ass', '*ass*'], [], ['*Ass*'])).toEqual({ words: ['ass'], added: 0, removed: 1 });
  expect(changeFilter([], ['*a*'], [])).toMatchObject({ refused: 'bad-filter-word' });
});

test('stored words that read the same stay until they are removed', () => {
  const stored = ['turnip', 'ᴛᴜʀɴɪᴘ'];
  expect(changeFilter(stored, ['leek'], [])).toEqual({ words: [...stored, 'leek'], added: 1, removed: 0 });
  expect(changeFilter(stored, [], ['turnip'])).toEqual({ words: [], added: 0, removed: 2 });
});

test.each(['\u3164', '\uffa0 \u115f\u1160', '\u2800\u2800', '\ufe0f', '\u034f', '\u0301', '\u17b4', '\u{e0100}'])(
  '%j shows nothing, so it is no text',
  (blank) => {
    expect([oneLine(blank), entriesIn(`Ann,${blank}`)]).toEqual(['', ['Ann']]);
  },
);

test.each(['❤️', '👩‍🚀', '.', '⠁', 'ปู'])('%s shows something', (text) => {
  expect(oneLine(text)).toBe(text);
});
