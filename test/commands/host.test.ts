import { describe, expect, test } from 'vitest';
import { hostCommand } from '../../commands/host.ts';
import { DAY, MINUTE } from '../../src/engine/calendar.ts';
import { coinsOf, earnCoins, forecastCoins, spendCoins } from '../../src/game/coins/coins.ts';
import { give } from '../../src/game/host/gifts.ts';
import { RULES_FRESH_MS } from '../../src/game/policy/host-rules.ts';
import { newId, ownerId } from '../../src/playground/stand-in/world.ts';
import { routesOf } from '../../src/routes.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { createSetup } from '../../src/setup.ts';
import { banLists } from '../../src/store/records/policy.ts';
import { tap } from '../gallery/gallery.ts';
import { controlsOn } from '../simulation/gestures.ts';
import { makeNewer } from '../support/damage.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf, playLikeAScript } from '../support/host.ts';
import { askToBuy, buyCheapest, list, sellerOf } from '../support/market.ts';
import { deleteAccount, pickOption } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const routes = routesOf(createSetup());
const HOSTS_ONLY = 'Only the people who run this bot can do that.';

async function withHost(options) {
  const table = await openTable(options);
  return { table, host: hostOf(table), ash: table.player({ name: 'Ash' }), misty: table.player({ name: 'Misty' }) };
}

const said = async (outcome) => text((await outcome).message);

async function dealingsOf(host, trainer) {
  const { message } = await host.command('host inspect', { trainer });
  return said(host.press(message, 'Trades and sales'));
}

describe('who is a host', () => {
  test('every subcommand, press and autocomplete is for the host alone', async () => {
    const guilds = ['Pallet', 'Cerulean'].map((name) => ({ name, channels: ['general'] }));
    const { table, host, ash: trainer } = await withHost({ standIn: { guilds } });
    const elsewhere = table.discord.guilds[1].channels[0].id;
    const others = [trainer, table.player({ manager: true }), table.player({ manager: true, place: elsewhere })];
    for (let count = 1; count <= 26; count++) await give(visitBy(table.game, host), trainer, { kind: 'coins', count });
    for (let count = 0; count < 6; count++) await playLikeAScript(table, table.player());
    const uses = {
      give: { trainer, species: 'Mew' },
      coins: { trainer, amount: 5 },
      item: { trainer, item: 'lure' },
      gifts: { trainer },
      inspect: { trainer },
      suspects: {},
      ban: { trainer, reason: 'Scripting' },
      unban: { trainer },
      event: { shiny: 2 },
      usage: {},
      log: {},
    };
    expect(Object.keys(uses)).toEqual(hostCommand.definition.toJSON().options.map(({ name }) => name));

    async function expectOnlyHost(attempt) {
      const before = await rowsOf(table.databasePath);
      for (const other of others) expect(await said(attempt(other))).toBe(HOSTS_ONLY);
      expect(await rowsOf(table.databasePath)).toEqual(before);
      const { message } = await attempt(host);
      expect([message.embeds.length, isPrivate(message)]).toEqual([1, true]);
      return message;
    }

    const pressed = new Set();
    async function pressEach(message) {
      for (const control of controlsOn(message)) {
        const { feature, verb } = parseControl(control.custom_id);
        if (feature !== 'host' || pressed.has(verb)) continue;
        pressed.add(verb);
        // Each presses it as their own, as somebody would who was a host when it was drawn.
        await expectOnlyHost(async (player) => {
          const own = player === host ? message : (await player.command('help')).message;
          return tap(player, own, { ...control, custom_id: control.custom_id.replace(host.id, player.id) });
        });
      }
    }
    for (const [name, options] of Object.entries(uses)) {
      await pressEach(await expectOnlyHost((player) => player.command(`host ${name}`, options)));
    }
    await host.command('host ban', { trainer: table.player(), reason: 'Rude' });
    await makeNewer(table, banLists, 'all');
    await pressEach((await host.command('host log')).message);
    expect(table.logs.splice(0).filter(({ level }) => level === 'error')).toMatchObject([
      { err: { type: 'UnreadableRecord' } },
    ]);
    expect([...pressed].sort()).toEqual(Object.keys(hostCommand.presses).sort());

    for (const [name, option] of Object.entries({ give: 'species', event: 'featured' })) {
      const suggest = async (player) => (await player.suggest(`host ${name}`, option, { [option]: 'pika' })).choices;
      for (const other of others) expect(await suggest(other)).toEqual([]);
      expect((await suggest(host))[0].value).toBe('25');
    }
  });

  test('a team’s members and those in HOST_IDS are, until they are taken out', async () => {
    const [member, invited, listed] = [newId(), newId(), newId()];
    const team = [member, invited].map((id) => ({ id, accepted: id === member }));
    const env = { HOST_IDS: `${newId()}, ${listed}` };
    const table = await openTable({ env, standIn: { ownership: { team } } });
    const isHost = async (id) => (await said(table.player({ id, place: 'dm' }).command('host log'))) !== HOSTS_ONLY;
    expect(await Promise.all([member, invited, listed, ownerId].map(isHost))).toEqual([true, false, true, false]);

    const former = table.player({ id: listed });
    const { message } = await former.command('host event', { shiny: 2 });
    env.HOST_IDS = '';
    await table.restart();
    expect(await said(former.press(message, 'End it now'))).toBe(HOSTS_ONLY);
  });
});

describe('gifts', () => {
  async function withGift(species = 'Pikachu') {
    const staged = await withHost();
    const { message } = await staged.host.command('host give', { trainer: staged.ash, species, shiny: true, cp: 1234 });
    const [{ id }] = (await staged.table.save(staged.ash)).pokemon;
    return { ...staged, id, takeBack: () => said(staged.host.press(message, 'Take back')) };
  }

  test('a Pokémon arrives once, though the command is delivered twice, and its card says that it was a gift', async () => {
    const { table, host, ash } = await withHost();
    const visit = visitBy(table.game, host);
    const prize = { kind: 'pokemon', number: 151, name: 'Mew', cp: 900, shiny: true };
    await Promise.all([give(visit, ash, prize), give(visit, ash, prize)]);
    expect((await table.save(ash)).pokemon).toMatchObject([{ number: 151, cp: 900, shiny: true }]);
    expect(await said(ash.command('pokemon'))).toContain('A gift from the host');
    expect((await said(host.command('host log'))).match(/Gave ✨ Mew/g)).toHaveLength(1);
  });

  test('it is taken back from the box, even evolved, and only once', async () => {
    const { table, host, ash, takeBack } = await withGift();
    await table.give(ash, { number: 25, cp: 5, candies: 50 });
    const card = (await ash.command('pokemon', { pokemon: 'Pikachu' })).message;
    await ash.press(card, /^Evolve/);
    const gifts = (await host.command('host gifts', { trainer: ash })).message;
    expect(await said(pickOption(host, gifts, /Pikachu/))).toContain('evolved into **Raichu**');
    expect(await takeBack()).toContain('Took back');
    expect(await takeBack()).toContain('took nothing');
    expect((await table.save(ash)).pokemon).toMatchObject([{ cp: 5 }]);
  });

  test('a listed one leaves the market', async () => {
    const { table, ash, misty, id, takeBack } = await withGift();
    await list(ash, id, 10);
    await giveCoins(table, misty, 10);
    const question = await askToBuy(misty, 25);
    expect(await takeBack()).toContain('Took back');
    await misty.press(question, /^Buy for/);
    expect([(await table.save(misty)).pokemon, await table.as(misty, coinsOf)]).toEqual([[], 10]);
  });

  test('a sold one stays with its buyer', async () => {
    const { table, host, ash, misty, id, takeBack } = await withGift();
    await list(ash, id, 10);
    await giveCoins(table, misty, 10);
    await buyCheapest(misty, 25);
    expect(await takeBack()).toContain('They sold it');
    expect((await table.save(misty)).pokemon).toMatchObject([{ id }]);
    expect(await dealingsOf(host, ash)).toContain('Sold Pikachu to **Misty**');
  });

  test('a traded one stays with its new trainer', async () => {
    const { table, host, ash, misty, id, takeBack } = await withGift();
    let { message } = await ash.command('trade', { trainer: misty });
    ({ message } = await pickOption(ash, message, /Pikachu/));
    ({ message } = await ash.press(message, /^Accept/));
    await misty.press(message, /^Accept/);
    expect(await takeBack()).toContain('They no longer have it');
    expect((await table.save(misty)).pokemon).toMatchObject([{ id }]);
    expect(await dealingsOf(host, ash)).toContain('With **Misty**: gave 1 Pokémon, got nothing');
  });

  test('a transferred one can be taken once the transfer is undone', async () => {
    const { ash, takeBack } = await withGift();
    const question = (await ash.command('transfer', { species: '25', cp: 1234 })).message;
    const sent = (await ash.press(question, /^Transfer/)).message;
    expect(await takeBack()).toContain('They transferred it');
    await ash.press(sent, 'Undo');
    expect(await takeBack()).toContain('Took back');
  });

  test('spent coins are taken as the trainer has them, and never more than was given', async () => {
    const { table, host, ash } = await withHost();
    const given = (await host.command('host coins', { trainer: ash, amount: 100 })).message;
    await table.as(ash, (turn) => spendCoins(turn, 'shop', 70));
    expect(await said(host.press(given, 'Take back'))).toMatch(/Took back 30 coins.*none left/s);
    await giveCoins(table, ash, 500);
    expect(await said(host.press(given, 'Take back'))).toContain('took nothing');
    const gifts = (await host.command('host gifts', { trainer: ash })).message;
    const { message } = await host.press((await pickOption(host, gifts, /100 coins/)).message, 'Take back');
    expect([button(message, 'Take back'), await table.as(ash, coinsOf)]).toEqual([undefined, 430]);
  });

  test('items go into the bag, and come out again', async () => {
    const { table, host, ash } = await withHost();
    const { message } = await host.command('host item', { trainer: ash, item: 'charm', amount: 3 });
    expect((await table.save(ash)).bag.held).toEqual({ charm: 3 });
    await host.press(message, 'Take back');
    expect((await table.save(ash)).bag.held).toEqual({ charm: 0 });
  });
});

describe('bans', () => {
  test('a banned player is told why, and can export and delete, which does not lift it', async () => {
    const { table, host, ash } = await withHost();
    const question = (await ash.command('search')).message;
    await host.command('host ban', { trainer: ash, reason: 'Ran a *script*' });
    expect(await said(ash.press(question, /^#/))).toContain('Ran a \\*script\\*');
    expect(await table.save(ash)).toMatchObject({ trainer: { guesses: 0 }, ban: { reason: 'Ran a *script*' } });
    await deleteAccount(ash);
    await table.restart();
    expect(JSON.stringify(await rowsOf(table.databasePath))).not.toMatch(new RegExp(`${ash.id}|Ash`));
    expect(await said(ash.in('dm').command('search'))).toContain('banned you');
    expect(await said(host.command('host log'))).toContain('Banned a deleted account');
    await host.command('host unban', { trainer: ash });
    expect(await said(ash.command('search'))).not.toContain('banned');
  });

  test('it covers every feature but those that are not play', async () => {
    const { host, ash } = await withHost();
    await host.command('host ban', { trainer: ash, reason: 'Scripting' });
    const { message } = await ash.command('help');
    const features = [...routes.commands.map((one) => [one.definition.name, one]), ...Object.entries(routes.others)];
    const open = [];
    for (const [name, { presses, power }] of features) {
      const custom_id = `1:${name}:${Object.keys(presses)[0]}:${ash.id}::0:`;
      const answer = await said(ash.press(message, { type: 2, custom_id }));
      if (!power && !answer.includes('banned you')) open.push(name);
    }
    expect(open.sort()).toEqual(['account', 'help', 'language', 'privacy', 'server-language', 'settings']);
  });

  test('a timed ban ends by itself, and is then forgotten', async () => {
    const { table, host, ash } = await withHost();
    await host.command('host ban', { trainer: ash, reason: 'Rude', days: 2 });
    table.world.pass(2 * DAY - MINUTE);
    expect(await said(ash.command('search'))).toContain('from playing. End: <t:');
    table.world.pass(MINUTE);
    expect(await said(ash.command('search'))).not.toContain('banned');
    await deleteAccount(ash);
    expect(await table.game.store.peek(banLists, 'all')).toBeUndefined();
  });

  test('nobody can buy from a banned player, or finish a trade that they had accepted', async () => {
    const { table, host, misty } = await withHost();
    const seller = await sellerOf(table, { number: 25, price: 10 });
    await table.give(seller, { number: 1 });
    await giveCoins(table, misty, 10);
    const question = await askToBuy(misty, 25);
    let { message } = await seller.command('trade', { trainer: misty });
    ({ message } = await pickOption(seller, message, /Bulbasaur/));
    ({ message } = await seller.press(message, /^Accept/));
    await host.command('host ban', { trainer: seller, reason: 'Scripting' });

    await misty.press(question, /^Buy for/);
    expect(await said(misty.press(message, /^Accept/))).toContain('cannot play');
    for (const name of ['trade', 'duel']) {
      expect(await said(misty.command(name, { trainer: seller }))).toContain('cannot play');
    }
    expect((await table.save(misty)).pokemon).toEqual([]);
  });

  test('a change that another process makes is seen within five seconds', async () => {
    const { table, host, ash } = await withHost();
    await host.command('host ban', { trainer: ash, reason: 'Rude' });
    expect(await said(ash.command('search'))).toContain('banned');
    await table.game.store.transact(async (tx) => tx.delete(banLists, 'all'));
    table.world.pass(RULES_FRESH_MS);
    expect(await said(ash.command('search'))).not.toContain('banned');
  });
});

describe('events', () => {
  test('one shows at Home, and multiplies only the coins that it says, until it ends', async () => {
    const { table, host, ash } = await withHost();
    const pays = (source) => table.as(ash, async (turn) => (await forecastCoins(turn, source, 10)).paid);
    await host.command('host event', { featured: 'fire, mew, lugia', coins: 3, hours: 2 });
    expect(await said(ash.command('profile'))).toMatch(/Event.*Fire · Mew · 🪙×3/);
    expect([await pays('battle'), await pays('candy'), await pays('gift')]).toEqual([30, 10, 10]);
    expect(await table.as(ash, (turn) => earnCoins(turn, 'raid', 10))).toEqual({ paid: 30, full: 30 });
    table.world.pass(120 * MINUTE);
    expect(await said(ash.command('profile'))).not.toContain('Event');
    expect(await pays('battle')).toBe(10);
  });

  test('an earlier event’s button does not end a later one', async () => {
    const { host, ash } = await withHost();
    const first = (await host.command('host event', { shiny: 2 })).message;
    await host.command('host event', { shiny: 5 });
    const { message } = await host.press(first, 'End it now');
    expect(text(message)).toMatch(/already over.*5×/s);
    await host.press(message, 'End it now');
    expect(await said(ash.command('profile'))).not.toContain('Event');
  });
});

test('bad input says what to do, and is not logged', async () => {
  const { table, host, ash } = await withHost();
  const bot = table.player({ bot: true });
  for (const [name, options, words] of [
    ['give', { trainer: ash, species: 'Pikachoo' }, 'Pikachu'],
    ['coins', { trainer: bot, amount: 1 }, 'Choose a person'],
    ['ban', { trainer: host, reason: 'Oops' }, 'cannot be banned'],
    ['ban', { trainer: ash, reason: '\u200b' }, 'Give a reason'],
    ['unban', { trainer: ash }, 'is not banned'],
    ['event', { hours: 3 }, 'must change something'],
    ['event', { featured: '1,2,3,4,5' }, 'up to 4'],
  ]) {
    expect(await said(host.command(`host ${name}`, options))).toContain(words);
  }
  expect(await said(host.command('host log'))).toContain('Nothing has been done');
});

test('usage counts each trainer once across a restart, and only coins that were saved', async () => {
  const { table, host, ash, misty } = await withHost();
  await ash.command('search');
  await table.restart();
  await ash.command('search');
  table.world.pass(DAY);
  for (const player of [ash, misty]) await player.command('battle');
  await table.player().command('help');
  await giveCoins(table, ash, 50);
  await table.as(ash, (turn) => spendCoins(turn, 'shop', 20));
  await table.as(ash, async (turn) => (await earnCoins(turn, 'gift', 999)) && { refused: 'bad-choice' });
  const usage = await said(host.command('host usage'));
  expect(usage).toMatch(/This week \*\*2\*\*.*\n.* · \*\*2\*\*\n.* · \*\*1\*\*\n/);
  expect(usage).toContain('Battle\u00a0**2** · Search\u00a0**2**');
  expect(usage).toContain('Made **50** · spent **20**');
});
