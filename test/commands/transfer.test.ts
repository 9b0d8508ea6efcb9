import { describe, expect, test } from 'vitest';
import { DAY, dayOf, MINUTE } from '../../src/engine/calendar.ts';
import { BOX_LIMIT } from '../../src/engine/pokemon.ts';
import { newTransferLog, removeLapsed } from '../../src/engine/transfer/log.ts';
import { addCandy, editEntry } from '../../src/game/collection/dex.ts';
import { ticketFor } from '../../src/game/transfer/ticket.ts';
import { deleteAccount, pickOption, rightGuess } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { claimQuests, questsOn } from '../support/progress.ts';
import { rowsOf } from '../support/rows.ts';
import { withBox } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';

const candy = (save) => save.pokedex.reduce((sum, { candies }) => sum + candies, 0);
const chooseTeam = (table, player, ids) =>
  table.as(player, async ({ trainer }) => Object.assign(trainer, { team: ids }));
const rats = (count) => Array.from({ length: count }, (_, at) => ({ number: 19, cp: at + 1 }));
const sendRat = async (player, cp) => (await transferOne(player, { species: '19', cp })).message;
const previewDuplicates = async (player) =>
  (await player.press((await player.command('transfer')).message, /duplicates/)).message;
const clearDuplicates = async (player) => (await player.press(await previewDuplicates(player), /^Transfer/)).message;
const undo = async (player, result) => text((await player.press(result, 'Undo')).message);
const sentRows = async (table) => (await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('sent:'));
const byId = ({ pokemon }) => pokemon.toSorted((a, b) => a.id.localeCompare(b.id));

test('a species and a CP send one of two equals at once, for one candy, even if Discord delivers it twice', async () => {
  const { table, ash, ids } = await withBox({ number: 25, shiny: true }, { number: 25 }, { number: 25 });
  await chooseTeam(table, ash, [ids[0]]);
  table.discord.stage({ repeatInteraction: true });
  await ash.command('transfer', { species: 'PIKACHU', cp: 500 });
  const save = await table.save(ash);
  expect([save.pokemon.length, candy(save), save.pokemon[0].id]).toEqual([2, 1, ids[0]]);
});

test('the four ways to miss get four private messages, and cancelling sends nothing', async () => {
  const { table, ash } = await withBox({ number: 25 });
  await table.as(ash, (turn) => editEntry(turn, { number: 4, name: 'Charmander' }));
  const { pokemon, pokedex } = await table.save(ash);
  for (const [options, words] of [
    [{ species: 'Pikachoo', cp: 500 }, 'Did you mean **Pikachu**'],
    [{ species: 'Mew', cp: 500 }, 'never seen **Mew**'],
    [{ species: '4' }, 'hold none'],
    [{ species: '25', cp: 501 }, 'no **Pikachu** with CP 501'],
    [{ species: 'Cancel', cp: 500 }, 'cancelled'],
    [{ species: '25', cp: 0 }, 'cancelled'],
  ]) {
    const { message } = await ash.command('transfer', options);
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(await table.save(ash)).toMatchObject({ pokemon, pokedex });
});

test('menus ask for what is missing, and an open encounter outlives the transfer', async () => {
  const { table, ash, ids } = await withBox(
    ...Array.from({ length: 30 }, (_, at) => ({ number: at + 1, cp: 100 + at })),
  );
  await chooseTeam(table, ash, [ids[5]]);
  const encounter = (await ash.command('search')).message;
  const first = (await ash.command('transfer')).message;
  expect(text((await ash.press(first, 'Cancel')).message)).toContain('cancelled');
  const which = await pickOption(ash, (await ash.press(first, 'Next')).message, /Nidorina/);
  await Promise.all([1, 2].map(() => pickOption(ash, which.message, /CP 129/)));
  await pickOption(ash, (await ash.command('transfer', { cp: 100 })).message, /Bulbasaur/);
  const save = await table.save(ash);
  expect([save.pokemon.length, candy(save), save.pokedex.length]).toEqual([28, 2, 30]);
  expect(text((await ash.press(encounter, rightGuess(encounter))).message)).toContain('You caught');
});

test('autocomplete offers the species held, and their CPs', async () => {
  const { ash } = await withBox({ number: 25, cp: 310 }, { number: 25, cp: 420 }, { number: 26, cp: 333 });
  expect((await ash.suggest('transfer', 'species', { species: 'pika' })).choices).toEqual([
    { name: '#025 Pikachu (2 held)', value: '25' },
  ]);
  expect((await ash.suggest('transfer', 'cp', { species: '25', cp: '3' })).choices.map(({ value }) => value)).toEqual([
    310,
  ]);
});

test('a protected Pokémon asks first, and asks again if it has changed since', async () => {
  const { table, ash, ids } = await withBox({ number: 25, shiny: true }, { number: 1 });
  await chooseTeam(table, ash, [ids[1]]);
  const asked = (await ash.command('transfer', { species: '25', cp: 500 })).message;
  await chooseTeam(table, ash, [ids[0]]);
  const again = (await ash.press(asked, /^Transfer/)).message;
  expect(text(again)).toMatch(/is \*\*shiny.*on your team/s);
  await ash.press(again, /^Transfer/);
  expect(await table.save(ash)).toMatchObject({ pokemon: [{ id: ids[1] }], trainer: { team: [] } });
});

test('clearing duplicates keeps the best and the protected, and sends only what it showed', async () => {
  const held = [{ cp: 900 }, { cp: 10 }, { cp: 20 }, { cp: 30, shiny: true }, { cp: 40, favourite: true }, { cp: 50 }];
  const { table, ash, ids } = await withBox(...held.map((rat) => ({ number: 19, ...rat })), { number: 16, cp: 5 });
  await table.as(ash, async ({ trainer }) => trainer.team.push(ids[5]));
  const preview = (await ash.press((await ash.command('caught')).message, /duplicates/)).message;
  expect(text(preview)).toMatch(/Send 2 Pokémon away for 2 candies.*Spared: 3/s);
  table.world.pass(1);
  await table.give(ash, { number: 19, cp: 60 });
  await Promise.all([1, 2].map(() => ash.press(preview, 'Transfer 2')));
  const save = await table.save(ash);
  expect([save.pokemon.map(({ cp }) => cp), candy(save)]).toEqual([[900, 30, 40, 50, 5, 60], 2]);
});

test('a bulk transfer whose list has changed sends nobody, and shows the new list', async () => {
  const { table, ash, ids } = await withBox({ number: 4, cp: 10 }, { number: 37, cp: 20 }, { number: 7 });
  await chooseTeam(table, ash, [ids[2]]);
  const preview = (await ash.press((await ash.command('caught', { type: 'fire' })).message, /Transfer these/)).message;
  await ash.press((await ash.command('pokemon', { pokemon: 'vulpix' })).message, 'Favourite');
  const changed = (await ash.press(preview, 'Transfer 2')).message;
  expect(button(changed, 'Transfer 1')).toBeDefined();
  expect((await table.save(ash)).pokemon).toHaveLength(3);
});

test.each([
  ['a menu', 1, (ash) => ash.command('transfer', { species: '19' }), (ash, menu) => pickOption(ash, menu, /CP 10/)],
  ['a question', 1, (ash) => ash.command('transfer', { species: '25', cp: 500 })],
  ['a list', 2, async (ash) => ash.press((await ash.command('caught')).message, /duplicates/)],
])(
  'Cancel on %s owns up when it comes too late',
  async (_, count, ask, send = (ash, on) => ash.press(on, /^Transfer/)) => {
    const { table, ash, ids } = await withBox(
      { number: 25, shiny: true },
      ...[5, 10, 20, 30].map((cp) => ({ number: 19, cp })),
    );
    await chooseTeam(table, ash, [ids[0]]);
    await transferOne(ash, { species: '19', cp: 5 });
    const { message } = await ask(ash);
    expect(text((await ash.press(message, 'Cancel')).message)).toContain('Nobody was sent');
    table.discord.stage({ loseCallback: true });
    await send(ash, message);
    expect(text((await ash.press(message, 'Cancel')).message)).toContain(`${count} Pokémon went to the Professor`);
  },
);

test('a bulk transfer spares the nicknamed, the powered-up and the five who would fight, but each can go singly after a question', async () => {
  const { table, ash } = await withBox(
    ...rats(7),
    { number: 19, cp: 1, nickname: 'Rex' },
    { number: 19, cp: 2, powerUps: 1 },
  );
  expect(text(await previewDuplicates(ash))).toMatch(/Send 2 Pokémon.*Spared: 6 .*nicknamed, powered up/s);
  await clearDuplicates(ash);
  expect((await table.save(ash)).pokemon.map(({ cp }) => cp)).toEqual([3, 4, 5, 6, 7, 1, 2]);
  expect(text(await previewDuplicates(ash))).toContain('five strongest');
  for (const cp of [1, 2, 7]) expect(text(await sendRat(ash, cp))).toContain('went to the Professor');
});

test('a ticket is written as format 1 wrote it', () => {
  expect(
    ticketFor([
      { id: 'a', number: 19, cp: 10, at: 36 },
      { id: 'b', number: 16, cp: 5, at: 71 },
    ]),
  ).toBe('1z.vi-rKOmI');
});

describe('Undo', () => {
  test('brings back the very same Pokémon to its place on the team, once, after a restart', async () => {
    const dear = { number: 19, cp: 9, nickname: 'Rex', powerUps: 2, shiny: true, favourite: true };
    const { table, ash, ids } = await withBox({ number: 1 }, dear, { number: 4 });
    await chooseTeam(table, ash, ids);
    const before = await table.save(ash);
    const sent = await sendRat(ash, 9);
    table.world.pass(DAY - 1);
    await table.restart();
    const answers = await Promise.all([1, 2].map(() => undo(ash, sent)));
    expect(answers.sort()).toEqual([
      expect.stringMatching(/is back.*on your team again/s),
      expect.stringContaining('already undone'),
    ]);
    const after = await table.save(ash);
    expect([byId(after), after.pokedex, after.trainer.team]).toEqual([byId(before), before.pokedex, ids]);
    expect(await sentRows(table)).toEqual([]);
  });

  test('leaves a full team as it is, and says so', async () => {
    const { table, ash, ids } = await withBox(...rats(6));
    await chooseTeam(table, ash, [ids[0]]);
    const sent = await sendRat(ash, 1);
    await chooseTeam(table, ash, ids.slice(1));
    expect(await undo(ash, sent)).toContain('team is full');
    expect((await table.save(ash)).trainer.team).toEqual(ids.slice(1));
  });

  test('brings back a bulk transfer of several pages', async () => {
    const { table, ash } = await withBox(...rats(260));
    const before = await table.save(ash);
    const sent = await clearDuplicates(ash);
    expect(await sentRows(table)).toHaveLength(3);
    expect(await undo(ash, sent)).toContain('255 Pokémon are back');
    const after = await table.save(ash);
    expect([byId(after), candy(after), await sentRows(table)]).toEqual([byId(before), 0, []]);
  });

  test('is reached from /transfer, also when the box is empty', async () => {
    const { table, ash } = await withBox(...rats(2));
    await sendRat(ash, 1);
    table.world.pass(5 * MINUTE);
    const list = (await ash.press((await ash.command('transfer')).message, 'Undo…')).message;
    expect(selects(list)[0].options).toMatchObject([{ label: 'Rattata · CP 1', description: 'Sent 5 minutes ago' }]);
    await sendRat(ash, 2);
    await pickOption(ash, (await ash.command('transfer')).message, /CP 1/);
    expect((await table.save(ash)).pokemon).toMatchObject([{ cp: 1 }]);
  });

  test('changes nothing while the candy is spent or the box is full, and works afterwards', async () => {
    const { table, ash } = await withBox(...rats(7));
    const sent = await clearDuplicates(ash);
    const giveCandy = (amount) => table.as(ash, (turn) => addCandy(turn, { number: 19, name: 'Rattata' }, amount));
    await giveCandy(-1);
    expect(await undo(ash, sent)).toMatch(/is spent.*Rattata\*\*: you need 2 and have 1/s);
    await giveCandy(1);
    await table.as(ash, async ({ trainer }) => trainer.box.push(BOX_LIMIT - 6));
    expect(await undo(ash, sent)).toContain('Make room for 1 more');
    await table.as(ash, async ({ trainer }) => trainer.box.pop());
    expect((await table.save(ash)).pokemon).toHaveLength(5);
    expect(await undo(ash, sent)).toContain('2 Pokémon are back');
  });

  test('lapses after 25 more transfers or 24 hours, and what has lapsed is cleared', async () => {
    const { table, ash } = await withBox(...rats(27));
    const results = [];
    for (let cp = 1; cp <= 26; cp++) results.push(await sendRat(ash, cp));
    expect(await sentRows(table)).toHaveLength(25);
    expect(await undo(ash, results[0])).toContain('too late');
    expect(await undo(ash, results[1])).toContain('is back');
    table.world.pass(DAY);
    expect(await undo(ash, results[25])).toContain('too late');
    await ash.command('transfer');
    expect(await sentRows(table)).toEqual([]);
  });

  test('keeps at most 100,000 Pokémon', () => {
    const log = { ...newTransferLog(), open: [1, 50_000, 50_000].map((count) => ({ at: 0, count })) };
    expect(removeLapsed(log, 0)).toEqual([{ at: 0, count: 1 }]);
  });

  test('of a transfer made while the clock was far ahead lapses a day after the clock is right', async () => {
    const { table, ash } = await withBox(...rats(2));
    table.world.pass(1000 * DAY);
    const sent = await sendRat(ash, 1);
    table.world.pass(-1000 * DAY);
    expect((await table.save(ash)).transfers.open).toHaveLength(1);
    table.world.pass(DAY);
    expect(await undo(ash, sent)).toContain('too late');
  });

  test('does not hide a later transfer from Cancel', async () => {
    const { ash } = await withBox(...rats(3));
    const earlier = await sendRat(ash, 1);
    const menu = (await ash.command('transfer')).message;
    const cancel = async () => text((await ash.press(menu, 'Cancel')).message);
    await undo(ash, earlier);
    expect(await cancel()).toBe('Transfer cancelled. Nobody was sent.');
    const later = await sendRat(ash, 2);
    expect(await cancel()).toMatch(/1 Pokémon went to the Professor before you pressed Cancel.$/);
    await undo(ash, later);
    expect(await cancel()).toContain('brought back 1');
  });

  test('has its Pokémon in the export, and deleting the account removes them', async () => {
    const { table, ash, ids } = await withBox(...rats(2));
    const sent = await sendRat(ash, 1);
    expect((await table.save(ash)).transfers.open).toMatchObject([{ count: 1, pokemon: [{ id: ids[0], cp: 1 }] }]);
    await deleteAccount(ash);
    expect((await rowsOf(table.databasePath)).filter(({ key }) => key.includes(ash.id))).toEqual([]);
    expect(await undo(ash, sent)).toContain('too late');
  });
});

describe('the quest for transfers', () => {
  const claim = (table, ash) => table.as(ash, async ({ trainer, now }) => claimQuests(trainer.quests, dayOf(now)));
  function skipToNextQuest({ world }) {
    const noProgress = { day: 0, progress: {}, claimed: [] };
    do world.pass(DAY);
    while (!questsOn(noProgress, dayOf(world.now())).some(({ deed }) => deed === 'transfer'));
  }

  test('is told when finished in bulk, and Undo takes its progress back', async () => {
    const { table, ash } = await withBox(...rats(9));
    skipToNextQuest(table);
    const sent = await clearDuplicates(ash);
    expect(text(sent)).toContain('quest is done');
    await undo(ash, sent);
    expect(await claim(table, ash)).toBe(0);
    expect(text(await sendRat(ash, 1))).not.toContain('quest');
    expect(text(await sendRat(ash, 2))).toContain('quest is done');
  });

  test('pays again only once an undone reward is made up for by transfers that are final', async () => {
    const { table, ash } = await withBox(...rats(40));
    const rewards = [];
    for (let day = 0; day < 3; day++) {
      skipToNextQuest(table);
      const sent = await clearDuplicates(ash);
      expect(text(sent)).toContain(day === 0 ? 'quest is done' : 'does not count');
      rewards.push(await claim(table, ash));
      await undo(ash, sent);
    }
    expect(rewards).toEqual([2, 0, 0]);

    for (const cp of [1, 2]) await sendRat(ash, cp);
    skipToNextQuest(table);
    expect(text(await clearDuplicates(ash))).toContain('quest is done');
  });

  test('leaves a debt when it is undone after midnight', async () => {
    const { table, ash } = await withBox(...rats(9));
    skipToNextQuest(table);
    const sent = await clearDuplicates(ash);
    await claim(table, ash);
    table.world.pass(DAY - 1);
    await sendRat(ash, 9);
    expect(await undo(ash, sent)).toContain('had counted towards a quest');
    expect((await table.save(ash)).transfers.questDebt).toBe(2);
  });
});
