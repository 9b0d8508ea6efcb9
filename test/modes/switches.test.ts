// Switching each mode off and on again, as an owner does.

import { expect, test } from 'vitest';
import { modesOff } from '../../src/cli/game.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { routesOf } from '../../src/routes.ts';
import { createSetup, MODES } from '../../src/setup.ts';
import { english } from '../support/content.ts';
import { askToList } from '../support/market.ts';
import { button, buttons, isPrivate, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

const OFF = 'switched this part of the game off';
const coreFeatures = featuresOf(routesOf({ ...createSetup(), areas: [] }));

function featuresOf({ commands, others }) {
  return new Map([...commands.map((one) => [one.definition.name, one]), ...Object.entries(others)]);
}

/** The features that a mode brings. */
function ownFeatures(mode) {
  const withMode = featuresOf(routesOf({ ...createSetup(), areas: [mode] }));
  return [...withMode].filter(([name]) => !coreFeatures.has(name));
}

/** Home, the records, a species' entry and every page of /help. */
async function signposts(player) {
  const { message: home } = await player.command('profile');
  const { message: entry } = await player.command('pokedex', { species: '25' });
  const { message: help } = await player.command('help');
  const { message: more } = await player.press(home, 'More…');
  const shown = [text(home), text(more), text(entry), text(help)];
  for (const topic of ['Collect', 'Play', 'Together', 'Your data']) {
    const { message } = await player.command('help');
    shown.push(text((await player.press(message, topic)).message));
  }
  return {
    words: shown.join('\n'),
    leadTo: [home, more].flatMap(buttons).map(({ custom_id }) => custom_id.split(':')[1]),
  };
}

function registered(table, command) {
  return table.discord.commands.find(({ name }) => name === command);
}

test.each(MODES.map((mode) => [mode.name, mode]))('%s can be switched off, and on again', async (name, mode) => {
  const table = await openTable();
  const ash = table.player({ name: 'Ash', manager: true });
  await table.give(ash, { number: 25 });
  const before = { signposts: await signposts(ash), commands: table.discord.commands.map((one) => one.name) };
  const save = await table.save(ash);
  const { message } = await ash.command('help');
  const press = async (feature, verb) =>
    (await ash.press(message, { type: 2, custom_id: `1:${feature}:${verb}:${ash.id}::0:` })).message;

  await table.restartWith({ [name.toUpperCase()]: 'off' });
  expect(Object.keys(await table.save(ash))).toEqual(Object.keys(save));
  const { words, leadTo } = await signposts(ash);
  for (const key of Object.values(mode.lines ?? {}).flat()) {
    expect(before.signposts.words).toContain(english.t(key));
    expect(words).not.toContain(english.t(key));
  }
  for (const [feature, { presses, backsOut = [], whenOff }] of ownFeatures(mode)) {
    expect(words).not.toContain(`/${feature}`);
    expect(leadTo).not.toContain(feature);
    expect(registered(table, feature) !== undefined).toBe(whenOff !== undefined);
    for (const verb of Object.keys(presses)) {
      const stillWorks = backsOut.includes(verb) || (verb === 'open' && whenOff !== undefined);
      const answer = await press(feature, verb);
      expect(text(answer).includes(OFF), `${feature}:${verb}`).toBe(!stillWorks);
      expect(isPrivate(answer)).toBe(true);
    }
  }
  for (const { command, option, presses = {} } of mode.extensions ?? []) {
    expect((registered(table, command).options ?? []).map((one) => one.name)).not.toContain(option.name);
    for (const verb of Object.keys(presses)) expect(text(await press(command, verb))).toContain(OFF);
  }

  await table.restartWith({ [name.toUpperCase()]: 'on' });
  expect(table.discord.commands.map((one) => one.name).sort()).toEqual(before.commands.sort());
  expect(await signposts(ash)).toEqual(before.signposts);
});

async function withListing() {
  const table = await openTable();
  const ash = table.player({ name: 'Ash' });
  await table.give(ash, { number: 25 }, { number: 1 });
  await ash.press(await askToList(ash, 'Pikachu', 100), /^List/);
  return { table, ash };
}

test('what was under way is exported while every mode is off, and is there when they are on again', async () => {
  const { table, ash } = await withListing();
  const trail = text((await ash.command('trail')).message);
  const save = await table.save(ash);
  const all = (value) => Object.fromEntries(MODES.map(({ name }) => [name.toUpperCase(), value]));
  await table.restartWith(all('off'));
  expect(await table.save(ash)).toEqual(save);
  await table.restartWith(all('on'));
  expect(await table.save(ash)).toEqual(save);
  expect(text((await ash.command('trail')).message)).toBe(trail);
});

test('deletion covers a mode that is off', async () => {
  const { table, ash } = await withListing();
  await ash.command('trail');
  await table.restartWith({ MARKET: 'off', TRAIL: 'off' });
  const stored = async () => (await table.game.store.search(ash.id)).map(({ key }) => key.split(':')[0]);
  expect(await stored()).toEqual(expect.arrayContaining(['stall', 'trail']));
  await ash.press((await ash.command('account delete')).message, /^Delete/);
  expect(await stored()).toEqual([]);
});

test('the command of a market that is off gives a listing back, and its old buttons lead there', async () => {
  const { table, ash } = await withListing();
  const { message } = await ash.command('market');
  await table.restartWith({ MARKET: 'off' });
  expect(button((await ash.press(message, /^Sell/)).message, 'My stall')).toBeDefined();
  expect(text((await ash.command('market')).message)).toMatch(/back in your box.*Pikachu/);
});

test('a switch takes on or off, in any case', () => {
  expect(modesOff(readSettings([{ TRAIL: 'OFF', RAID: 'on' }]))).toEqual(['trail']);
  expect(() => modesOff(readSettings([{ TRAIL: 'no' }]))).toThrow('TRAIL must be on or off');
});
