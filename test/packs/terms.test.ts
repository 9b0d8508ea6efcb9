import { describe, expect, test } from 'vitest';
import { problemsWithMessage } from '../../src/packs/message-check.ts';
import { worldView } from '../../src/playground/views.ts';
import { readMessages } from '../../src/words/messages.ts';
import { readVocabulary } from '../../src/words/terms.ts';
import { LANGUAGES } from '../support/content.ts';
import { franchiseWordsIn } from '../support/franchise.ts';
import { contentOf, DOZEN, errorsOf, writePacks } from '../support/packs.ts';
import { button, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

const TERMS = { creature: 'Mossling', creatures: 'Mosslings', dex: 'Mossdex', professor: 'Warden' };
const COMMANDS = { pokedex: 'mossdex', pokemon: 'mossling' };

function pack(manifest = {}, words = {}) {
  const files = Object.entries(words).map(([language, messages]) => [`moss/words/${language}.json`, messages]);
  return {
    'moss/pack.json': { name: 'Fenland', species: 'replace', terms: TERMS, commands: COMMANDS, ...manifest },
    'moss/species.csv': DOZEN,
    ...Object.fromEntries(files),
  };
}

const wordsOf = (manifest, words) => contentOf(pack(manifest, words)).words;
const english = (manifest, words) => wordsOf(manifest, words).languageFor('en').t;

describe.each(LANGUAGES.map(({ id }) => id))('in %s', (id) => {
  test('every message with the terms in it can be written, and has no word of the bundled game', () => {
    const bundled = readMessages(id);
    // The bundled leagues and regions leave with their species.
    const shown = [...wordsOf({ languages: [id] }).readMessages(id)].filter(
      ([key]) => !/^(gym\.(leader|badge)|regions)\./.test(key),
    );
    expect(shown.length).toBeGreaterThan(1000);
    const faults = shown.flatMap(([key, message]) => {
      const prose = message.replace(/\{\w+[,}]/g, '');
      const found = [...problemsWithMessage(message, [bundled.get(key)]), ...franchiseWordsIn(prose, id)];
      return found.map((fault) => `${key}: ${fault}`);
    });
    expect(faults).toEqual([]);
  });

  test('every term and phrase that is to be replaced is in some message', () => {
    const all = [...readMessages(id).values()].join('\n');
    const { terms, phrases, exampleTeams } = readVocabulary(id);
    const sought = [...Object.values(terms), ...Object.keys(phrases), ...exampleTeams];
    expect(sought.filter((phrase) => !all.includes(phrase))).toEqual([]);
  });

  test('a pack without words changes no message', () => {
    const { words } = contentOf({ 'cheap/pack.json': { rules: { shinyOdds: 9 } } });
    expect(words.readMessages(id)).toEqual(readMessages(id));
  });
});

test('a creature is singular or plural as its sentence needs', () => {
  const t = english();
  expect(t('search.command')).toBe('Look for a wild Mossling');
  expect(t('shared.open.caught')).toBe('My Mosslings');
  expect(t('profile.record.held', { held: 1 })).toBe('🎒 1 Mossling held');
  expect(t('profile.record.held', { held: 1200 })).toBe('🎒 1,200 Mosslings held');
  expect(t('evolutions.done', { count: 1 })).toBe('🎉 1 Mossling evolved!');
  expect(t('evolutions.done', { count: 2 })).toBe('🎉 2 Mosslings evolved!');
  expect(t('help.intro.start')).toContain('the wild Mossling’s Mossdex number');
  expect(t('help.title')).toBe('How to play Fenland');
  expect(t('help.line.pokemon')).toBe('`/mossling` evolves, powers up and names a Mossling');
});

test('the article and the capital suit the term', () => {
  const owlet = english({ terms: { creature: 'owlet', creatures: 'owlets' } });
  expect(owlet('host.command.give')).toBe('Give an owlet');
  expect(owlet('search.command')).toBe('Look for a wild owlet');
  expect(owlet('trail.muster.noCompanions')).toMatch(/^Owlets that you own/);
  const unicorn = english({ terms: { creature: 'Unicorn', creatures: 'Unicorns', article: 'a' } });
  expect(unicorn('host.command.give')).toBe('Give a Unicorn');
});

test.each(["Will-o'-wisp", '{held}', "'{'}'", "it''s", '$& $1', 'Pokédex'])(
  'the term %s stays as it is written',
  (term) => {
    const t = english({ terms: { ...TERMS, creature: term, creatures: term } });
    expect(t('shared.open.caught')).toBe(`My ${term}`);
    expect(t('evolutions.done', { count: 2 })).toBe(`🎉 2 ${term} evolved!`);
  },
);

test('no formatting, link or mention comes of a term', () => {
  const t = english({ terms: { creature: 'x', creatures: '*_#<@1> @here a.com' } });
  expect(t('shared.open.caught')).toBe('My ＊＿＃＜@\u200b1＞ @\u200bhere a.\u200bcom');
});

test('the disclaimer stays for as long as the bundled species do', () => {
  const { words } = contentOf({ 'moss/pack.json': { terms: TERMS } });
  expect(words.languageFor('en').t('help.disclaimer')).toBe(readMessages('en').get('help.disclaimer'));
  expect(english()('help.disclaimer')).toBe('A game made with Tallgrass.');
});

test('a pack with terms speaks English alone, unless it lists its languages', () => {
  const spoken = (manifest) => wordsOf(manifest).languages.map(({ id }) => id);
  expect(spoken()).toEqual(['en']);
  expect(spoken({ languages: ['en', 'de'] })).toEqual(['de', 'en']);
  expect(spoken({ terms: undefined })).toHaveLength(LANGUAGES.length);
});

test('a language has terms, messages and names of its own', () => {
  const de = {
    'terms.creature': 'Moosling',
    'terms.creatures': 'Mooslinge',
    'help.title': 'Hilfe',
    'types.Moss': 'Moos',
  };
  const words = wordsOf({ languages: ['en', 'de'] }, { de });
  const { t, typeName } = words.languageFor('de');
  expect([t('caught.title'), t('help.title'), typeName('Moss')]).toEqual(['🎒 Deine Mooslinge', 'Hilfe', 'Moos']);
  expect(words.namesEverywhere('types', 'Moss')).toEqual(['Moos', 'Moss']);
  expect(words.languageFor('en').t('shared.open.caught')).toBe('My Mosslings');
});

test('every problem with the words is given at once, with its line', () => {
  const en = {
    'help.titel': 'Help',
    'help.title': 'Help {',
    'evolutions.done': '{cuont, number} evolved',
    'notices.expired': '{command, number}',
    'shared.alt.caught': '{shiny, select, ture {A} other {B}}',
    'search.command': 'x'.repeat(101),
    'shared.open.caught': 'My {creatures}',
    'help.more': '',
  };
  const manifest = { languages: ['en', 'xx'], commands: { pokedex: 'trade' }, terms: { creature: 'Elf' } };
  expect(errorsOf(pack(manifest, { en, english: {} }))).toMatchInlineSnapshot(`
    [
      "moss/pack.json:4: Give both "creature" and "creatures", even if they are the same word.",
      "moss/pack.json:8: Another command is called /trade. Choose another name.",
      "moss/pack.json:12: There is no language "xx". Use one of these: de, en, es, fr, pt-BR, ko, ja, zh-CN.",
      "moss/words/en.json:2: There is no message "help.titel". Did you mean "help.title"?",
      "moss/words/en.json:3: help.title: It is not a valid message. Close every brace, give each plural or select an other case, and write a brace that is only text as '{'.",
      "moss/words/en.json:4: evolutions.done: There is no argument "cuont". Did you mean "count"?",
      "moss/words/en.json:5: notices.expired: "command" is a text. Write it as {command}.",
      "moss/words/en.json:6: shared.alt.caught: "shiny" has no case "ture". Did you mean "true"?",
      "moss/words/en.json:7: "search.command" has 101 characters, and Discord allows a command's text 100. Shorten it.",
      "moss/words/en.json:8: shared.open.caught: There is no argument "creatures". This message takes none, so remove it.",
      "moss/words/en.json:9: ["help.more"]: Give at least 1 characters.",
      "moss/words/english.json: Name it after a language, as one of these: de.json, en.json, es.json, fr.json, pt-BR.json, ko.json, ja.json, zh-CN.json.",
    ]
  `);
});

test.each(['Mossdex', 'moss dex', 'Ⅷ', 'x'.repeat(33), 'pokemon'])(
  '/%s is refused as a name for the dex',
  (pokedex) => {
    expect(errorsOf(pack({ commands: { pokedex } }))).toEqual([expect.stringMatching(/^moss\/pack.json:\d+: /)]);
  },
);

test("a term that takes a command's description past Discord's limit is refused", () => {
  const errors = errorsOf(pack({ terms: { dex: 'x'.repeat(32) } }));
  expect(errors).toEqual([
    expect.stringMatching(/^moss\/pack.json:4: "market.option.missing" has 1\d\d .* Shorten the terms/),
  ]);
});

test('a renamed command is registered and answered, and its controls keep their ids', async () => {
  const en = { 'pokedex.command': "The fen''s '{'list'}'", 'notices.expired': '@everyone <@&1> /{command}' };
  const table = await openTable({ packsFolder: writePacks(pack({}, { en })) });
  const ash = table.player();
  await table.give(ash, { number: 11 }, { number: 13 });
  const registered = new Map(table.discord.commands.map((command) => [command.name, command]));
  expect(['pokedex', 'pokemon'].filter((name) => registered.has(name))).toEqual([]);
  expect(registered.get('mossdex').description).toBe("The fen's {list}");

  const { choices } = await ash.suggest('mossling', 'mossling', { mossling: 'Emb' });
  expect(text((await ash.command('mossling', { mossling: choices[0].value })).message)).toContain('Embit');
  const { message } = await ash.command('mossdex');
  const control = message.components
    .flatMap((row) => row.components)
    .find(({ custom_id }) => custom_id.startsWith('1:pokedex:'));
  control.custom_id = control.custom_id.replace(/^1:pokedex:[\w-]+/, '1:pokedex:gone');
  const expired = await (control.options
    ? ash.choose(message, [control.options[0].value], control)
    : ash.press(message, control));
  expect([text(expired.message), expired.message.pinged]).toEqual(['@everyone <@&1> /mossdex', []]);
});

test('a game in German alone registers its commands in German', async () => {
  const { discord } = await openTable({ packsFolder: writePacks({ 'de/pack.json': { languages: ['de'] } }) });
  const { description } = discord.commands.find(({ name }) => name === 'search');
  expect(description).toBe(readMessages('de').get('search.command'));
});

test("the playground's page has a pack's messages", () => {
  const words = wordsOf({}, { en: { 'playground.topic': 'The fen' } });
  const [{ texts }] = worldView({ guilds: [], commands: [] }, words).languages;
  expect(texts).toContainEqual(['playground.topic', 'The fen']);
});

test.each([
  [['en'], false],
  [['en', 'de'], true],
])('a game that speaks %j offers a choice of language: %s', async (languages, isOffered) => {
  const table = await openTable({ packsFolder: writePacks(pack({ languages })) });
  const boss = table.player({ manager: true });
  const more = await boss.press((await boss.command('profile')).message, 'More…');
  const settings = await boss.command('settings');
  expect([more, settings].map(({ message }) => button(message, 'Language') !== undefined)).toEqual([
    isOffered,
    isOffered,
  ]);
});
