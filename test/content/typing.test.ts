import anyAscii from 'any-ascii';
import { assemble, disassemble } from 'es-hangul';
import { expect, test } from 'vitest';
import { findSpecies, fitsTyped, searchSpecies } from '../../src/content/names.ts';
import { bundledCatalog, LANGUAGES, speciesNameIn, words } from '../support/content.ts';

const { all, byNumber } = bundledCatalog;
const startsOf = (text) => [...text].map((_, at, letters) => letters.slice(0, at + 1).join(''));
const shifted = (text, pattern, by) => text.replace(pattern, (one) => String.fromCharCode(one.charCodeAt(0) + by));

/** What a field shows after each key, for a keyboard and for a phone. */
const STATES = {
  ko: (name) => startsOf(disassemble(name)).map((keys) => keys.replace(/[ㄱ-ㅣ]+/g, (run) => assemble([...run]))),
  ja: (name) =>
    startsOf(shifted(name, /[ァ-ヶ]/g, -0x60)).flatMap((state) => {
      const [before, last] = [state.slice(0, -1), state.at(-1)];
      const consonants = /[ぁ-ゖ]/.test(last) ? anyAscii(last).replace(/[aeiou]$/, '') : '';
      const pending = startsOf(shifted(consonants, /./g, 0xfee0));
      const plain = shifted(last.normalize('NFD')[0], /[ぁぃぅぇぉっゃゅょ]/g, 1);
      return [...pending, plain, last].map((end) => before + end);
    }),
  'zh-CN': (name) => [...startsOf(anyAscii(name).toLowerCase()), ...startsOf(name)],
};

test('the simulated input methods pass through unfinished text', () => {
  expect(STATES.ko('꼬부기')).toEqual(['ㄲ', '꼬', '꼽', '꼬부', '꼬북', '꼬부기']);
  expect(STATES.ja('ピカ')).toEqual(['ｐ', 'ひ', 'ぴ', 'ぴｋ', 'ぴか', 'ぴか']);
});

test.each(LANGUAGES.map(({ id }) => id))('every name in %s stays suggested at every keystroke', (language) => {
  const lost = all.flatMap((species) => {
    const name = speciesNameIn(language, species);
    const states = (STATES[language] ?? startsOf)(name);
    return states.filter((typed) => !fitsTyped(name, typed) || !searchSpecies(words, [species], typed, language)[0]);
  });
  expect(lost).toEqual([]);
});

test.each([
  ['꼬북', 'ko', 7],
  ['꼬북', 'en', 7],
  ['핔', 'ko', 25],
  ['ぴｋ', 'ja', 25],
  ['ぴかｔｙ', 'ja', 25],
  ['ふしぎた', 'ja', 1],
  ['ポリゴンZ', 'ja', 474],
  ["pi'ka'q", 'zh-CN', 25],
  ['皮卡qiu', 'zh-CN', 25],
  ['Nidoran fem', 'fr', 29],
  ['Nidoran weib', 'de', 29],
])('%s in %s suggests species %i first', (typed, language, number) => {
  expect(searchSpecies(words, all, typed, language)[0].number).toBe(number);
});

test('unfinished text is never taken for the name', () => {
  expect(findSpecies(words, all, '꼬북')).toMatchObject({ refused: 'unknown-species' });
});

test.each([
  [
    29,
    [
      'Nidoran femelle',
      'nidoran (weiblich)',
      'Nidoran hembra',
      'Nidoran femea',
      'にどらんめす',
      '니드런 암컷',
      '尼多兰雌',
    ],
  ],
  [
    32,
    ['Nidoran mâle', 'Nidoran männlich', 'Nidoran macho', 'male Nidoran', 'ニドラン オス', '니드런수컷', '尼多朗雄'],
  ],
  [619, ['Lin-Fu', 'Fu']],
  [204, ['Pomdepik', 'Pomdepic']],
  [102, ['Noeunoeuf', 'Nœunœuf']],
  [778, ['谜拟丘', '谜拟Q']],
])('species %i is found by each of its spellings', (number, spellings) => {
  expect(spellings.map((typed) => findSpecies(words, all, typed).number)).toEqual(spellings.map(() => number));
});

test('the name that is shown is the official one', () => {
  expect(speciesNameIn('de', byNumber.get(619))).toBe('Lin-Fu');
});
