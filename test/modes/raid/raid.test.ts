import { describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/calendar.ts';
import { coinsOf } from '../../../src/game/coins/coins.ts';
import { MOST_MEMBERS } from '../../../src/modes/raid/rules/raid.ts';
import { trainers } from '../../../src/store/records/trainer.ts';
import { damage } from '../../support/damage.ts';
import { deleteAccount, guesses, pickOption, rightGuess, wrongGuess } from '../../support/moves.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { changeRaid, eachMoves, isWon, startRaid, storedRaid, untilBoss, winRaid } from '../../support/raids.ts';
import { rowsOf } from '../../support/rows.ts';
import { openTable } from '../../support/table.ts';

async function withFriends(options) {
  const table = await openTable(options);
  const party = ['Ash', 'Misty', 'Brock'].map((name) => table.player({ name }));
  const [ash, misty, brock] = party;
  await table.give(ash, { number: 25 }, { number: 4 }, { number: 7 });
  await table.give(misty, { number: 120 });
  return { table, party, ash, misty, brock };
}

const said = async (outcome) => text((await outcome).message);
const told = (table, words) =>
  vi.waitUntil(() => table.discord.messages().find((one) => text(one).includes(words)), 5000);
const lastDeed = async (table) => (await storedRaid(table)).deeds[0];

describe('starting', () => {
  test('takes one of two starts a day, and none to show a raid that is on', async () => {
    const { table, ash, misty } = await withFriends();
    const { message: lobby } = await ash.command('raid');
    expect(text(lobby)).toMatch(/10 minutes.*250 trainers.*5 turns.*start \*\*2\*\* of 2/s);
    await ash.press(lobby, 'Start a raid');
    const { id } = await storedRaid(table);
    await ash.press(lobby, 'Start a raid');
    expect(await said(misty.command('raid'))).toContain('Raid:');
    expect((await storedRaid(table)).id).toBe(id);

    table.world.pass(10 * MINUTE);
    await startRaid(ash);
    table.world.pass(10 * MINUTE);
    expect(await said(ash.press(lobby, 'Start a raid'))).toContain('started your 2 raids');
    table.world.pass(DAY);
    expect(text(await startRaid(ash))).toContain('Raid:');
  });

  test('says why not in a DM, and where every reply is forced to be private', async () => {
    const { table, ash } = await withFriends();
    const { message: inDm } = await ash.in('dm').command('raid');
    expect(text(inDm)).toContain('nobody else can see this chat');
    expect(button(inDm, 'Start a raid')).toBeUndefined();

    const { message: lobby } = await ash.command('raid');
    table.discord.changeGuild({ install: 'none', externalApps: false });
    expect(await said(ash.command('raid'))).toContain('only you see my replies');
    expect(await said(ash.press(lobby, 'Start a raid'))).toContain('only you see my replies');
    expect(await storedRaid(table)).toBeUndefined();
  });

  test('a raid is public where the server prefers private replies', async () => {
    const { table, ash, misty } = await withFriends();
    const manager = table.player({ manager: true });
    await pickOption(manager, (await manager.command('settings')).message, /All private/);
    const message = await startRaid(ash);
    expect(isPrivate(message)).toBe(false);
    expect((await misty.press(message, 'Attack')).updated).toBe(true);
  });
});

test('every twelfth spawn is a raid, over a restart too, and it can be fought even outside the game channels', async () => {
  const channels = ['general', 'games'];
  const { table, ash, misty } = await withFriends({ standIn: { guilds: [{ name: 'Pallet Town', channels }] } });
  const manager = table.player({ manager: true });
  const { message: settings } = await manager.command('settings');
  await manager.choose(settings, [ash.channelId], /Spawn channels/);
  await manager.choose(settings, ['often'], /How often/);
  await manager.choose(settings, [table.discord.channels.games], /Game channels/);
  const posted = () => table.discord.messages().filter((one) => guesses(one).length > 0 || button(one, 'Attack'));

  for (let count = 1; count <= 13; count++) {
    if (count === 6) await table.restart();
    table.world.pass(5 * MINUTE);
    for (let line = 0; line < 5; line++) table.player().say();
    await vi.waitUntil(() => posted().length === count, { timeout: 30_000, interval: 5 });
  }
  expect(posted().flatMap((one, at) => (button(one, 'Attack') ? [at] : []))).toEqual([11]);
  expect(await said(misty.press(posted()[11], 'Attack'))).toContain('Misty');
});

describe('fighting', () => {
  test('an opening doubles a friend’s attack, but never its maker’s', async () => {
    const { table, ash, misty } = await withFriends();
    let message = await untilBoss(table, await startRaid(ash), 'is resting');
    await misty.press(message, 'Attack');
    const plain = await lastDeed(table);
    await ash.press(message, 'Set up');
    message = await untilBoss(table, (await ash.command('raid')).message, 'is resting');
    await ash.press(message, 'Attack');
    expect((await lastDeed(table)).result).toBe('hit');
    await misty.press(message, 'Attack');
    expect(Math.abs((await lastDeed(table)).damage - 2 * plain.damage)).toBeLessThanOrEqual(1);
    expect((await storedRaid(table)).openings).toEqual([]);
  });

  test('a move meets what its message showed, though others have moved the boss on', async () => {
    const { table, ash, misty } = await withFriends();
    const resting = await untilBoss(table, await startRaid(ash), 'is resting');
    await untilBoss(table, resting, 'about to strike');
    await misty.press(resting, 'Attack');
    expect((await lastDeed(table)).result).toBe('hit');
  });

  test('a strike fells a Pokémon that neither guards nor resists, unless it is the last', async () => {
    const { table, ash, misty } = await withFriends();
    const first = await startRaid(ash);
    await changeRaid(table, ({ boss }) => Object.assign(boss, { types: ['Fire'] }));
    async function underStrike(player, action) {
      const message = await untilBoss(table, (await player.command('raid')).message, 'about to strike');
      await player.press(message, action);
      return lastDeed(table);
    }
    expect(await underStrike(misty, 'Attack')).toMatchObject({ result: 'hit', damage: 75 });

    await pickOption(ash, (await ash.press(first, 'My team')).message, /Pikachu/);
    expect(await underStrike(ash, 'Guard')).toMatchObject({ result: 'counter', damage: 38 });
    expect(await underStrike(ash, 'Attack')).toMatchObject({ result: 'struck', damage: 0 });
    expect(await said(ash.press(first, 'My team'))).not.toContain('Pikachu');

    await changeRaid(table, ({ boss }) => Object.assign(boss, { types: ['Grass'] }));
    expect(await underStrike(misty, 'Set up')).toMatchObject({ result: 'struck' });
    expect(await underStrike(misty, 'Guard')).toMatchObject({ result: 'counter', pokemon: { name: 'Staryu' } });
  });

  test('My team forecasts the move, and puts another Pokémon in front for no turn', async () => {
    const { table, ash } = await withFriends();
    const message = await untilBoss(table, await startRaid(ash), 'is resting');
    const { message: squad } = await ash.press(message, 'My team');
    expect(isPrivate(squad)).toBe(true);
    const changed = await said(pickOption(ash, squad, /./));
    const [, front] = changed.match(/\*\*(\w+)\*\*.*in front/);
    const [, forecast] = changed.match(/Attack\*\*: (\d+)/);
    expect(text(squad)).not.toMatch(new RegExp(`${front}.*in front`));
    await ash.press(message, 'Attack');
    expect(await lastDeed(table)).toMatchObject({ pokemon: { name: front }, damage: Number(forecast), turnsLeft: 4 });
  });

  test('a double tap spends one turn, whichever screen the second tap lands on', async () => {
    const { table, ash } = await withFriends();
    const message = await startRaid(ash);
    await Promise.all([ash.press(message, 'Attack'), ash.press(message, 'Attack')]);
    expect((await storedRaid(table)).step).toBe(1);
    expect(isPrivate(await told(table, 'no turn was spent'))).toBe(true);

    const { message: fresh } = await ash.command('raid');
    table.game.doubleTapMs = 600;
    const { message: redrawn } = await ash.press(fresh, 'Guard');
    table.world.pass(200);
    await ash.press(redrawn, 'Guard');
    expect((await storedRaid(table)).step).toBe(2);
  });

  test('turns that others leave can be taken after two quiet minutes, and no more than those', async () => {
    const { table, ash, misty } = await withFriends();
    const first = await startRaid(ash);
    await changeRaid(table, ({ boss }) => Object.assign(boss, { health: 9000, fullHealth: 9000 }));
    let message = await eachMoves([misty, ash, ash, ash, ash, ash], first);
    expect(await said(ash.press(message, 'Attack'))).toContain('You have used your turns');
    table.world.pass(2 * MINUTE);
    message = await eachMoves([ash, ash, ash, ash], message);
    expect(text(message)).toContain('The party is out of turns');
    expect(await said(misty.press(message, 'Join the fight'))).toContain('used all its turns');
    expect((await storedRaid(table)).step).toBe(10);
  });

  test('a full raid says so', async () => {
    const { table, ash } = await withFriends();
    const message = await startRaid(ash);
    await changeRaid(table, (raid) => Object.assign(raid, { members: MOST_MEMBERS }));
    expect(await said(ash.press(message, 'Attack'))).toContain('This raid is full');
  });

  test('the boss flees when time is up, and its message never tells of the next raid', async () => {
    const { table, ash, misty } = await withFriends();
    const message = await eachMoves([ash], await startRaid(ash));
    table.world.pass(10 * MINUTE);
    expect(await said(misty.press(message, 'Attack'))).toContain('fled');
    await startRaid(misty);
    expect(await said(ash.press(message, 'Attack'))).toContain('That raid is over');
    expect((await storedRaid(table)).step).toBe(0);
  });
});

describe('rewards', () => {
  test('a newcomer whose first deed is a raid is stored as a trainer along with their coins', async () => {
    const { table, party, brock } = await withFriends();
    await brock.press(await winRaid(table, party), 'Collect reward');
    expect(await table.as(brock, coinsOf)).toBeGreaterThan(0);
    expect(await table.game.store.peek(trainers, brock.id)).toMatchObject({ name: 'Brock' });
  });

  test('each fighter collects once: coins, and a guess of their own', async () => {
    const { table, party, ash, misty, brock } = await withFriends();
    const victory = await winRaid(table, party);
    expect(isWon(victory)).toBe(true);
    const { boss, stars } = await storedRaid(table);
    expect(await said(table.player().press(victory, 'Collect reward'))).toContain('No reward is waiting');

    const { message: missed } = await misty.press(victory, 'Collect reward');
    expect(await said(misty.press(missed, wrongGuess(missed)))).toContain('escaped');
    expect(await said(misty.press(missed, rightGuess(missed)))).toContain('escaped');

    // Brock had no Pokémon, and fought with a borrowed one.
    const [{ message: prize }] = await Promise.all([1, 2].map(() => brock.press(victory, 'Collect reward')));
    expect(isPrivate(prize)).toBe(true);
    await Promise.all([1, 2].map(() => brock.press(prize, rightGuess(prize))));
    const save = await table.save(brock);
    expect(save.pokemon).toMatchObject([{ number: boss.number, origin: { how: 'raid' } }]);
    expect(save.pokedex).toMatchObject([{ candies: 3 }]);
    expect(save.raids.won).toBe(1);
    expect(await table.as(brock, coinsOf)).toBe({ 1: 20, 2: 30, 3: 45 }[stars]);

    await ash.press(victory, 'Collect reward');
    expect((await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('victory:'))).toEqual([]);
  });

  test('a reward outlasts the next raid, a restart and a month, and can be collected in a DM', async () => {
    const { table, party, ash, misty, brock } = await withFriends();
    const victory = await winRaid(table, party);
    const { boss } = await storedRaid(table);
    await eachMoves([misty], await startRaid(ash));
    await brock.command('raid');
    expect(isPrivate(await told(table, 'a raid reward to collect'))).toBe(true);
    await table.restart();
    table.world.pass(30 * DAY);

    expect(await said(brock.press(victory, 'Collect reward'))).toContain(`${boss.name} appeared`);
    const { message: lobby } = await misty.in('dm').command('raid');
    expect(await said(misty.press(lobby, 'Collect reward'))).toContain(`${boss.name} appeared`);
  });

  test('ten waiting rewards stop an eleventh raid, while lost raids never add up', async () => {
    const { table, ash } = await withFriends();
    for (let lost = 0; lost < 3; lost++) {
      await eachMoves([ash], await startRaid(ash));
      table.world.pass(DAY);
    }
    for (let won = 0; won < 10; won++) {
      await winRaid(table, [ash]);
      table.world.pass(DAY);
    }
    expect(await said(ash.press(await startRaid(ash), 'Attack'))).toContain('Collect a reward');
    expect((await table.save(ash)).raids.entries).toHaveLength(10);
  });
});

describe('records', () => {
  test('an export gives away no answer', async () => {
    const { table, party, ash } = await withFriends();
    const victory = await winRaid(table, party);
    const { boss } = await storedRaid(table);
    expect((await table.save(ash)).raids.entries).toMatchObject([{ boss: boss.name, lastMove: { turnsLeft: 3 } }]);
    await ash.press(victory, 'Collect reward');
    expect((await table.save(ash)).raids.prizes[0].wild).not.toHaveProperty('number');
  });

  test('deletion leaves no trace in a raid that is on, won, collected from or lost', async () => {
    const channels = ['general', 'second', 'third', 'fourth'];
    const { table, ash, misty } = await withFriends({ standIn: { guilds: [{ name: 'Pallet Town', channels }] } });
    const [lost, won, collected, on] = Object.values(table.discord.channels);
    await eachMoves([ash], await startRaid(ash.in(lost)));
    table.world.pass(DAY);
    const victory = await winRaid(table, [misty.in(won), ash]);
    await ash.press(await winRaid(table, [ash.in(collected)]), 'Collect reward');
    const fight = await eachMoves([ash], await startRaid(misty.in(on)));

    await deleteAccount(ash);
    const rows = await rowsOf(table.databasePath);
    expect(rows.filter(({ key, value }) => `${key}${value}`.includes(ash.id) || value.includes('"Ash"'))).toEqual([]);
    expect(guesses((await misty.press(victory, 'Collect reward')).message)).toHaveLength(3);
    expect(text(await eachMoves([misty], fight))).toContain('Misty');
  });

  test('a victory goes with its last reward, though a member deleted their account during the fight', async () => {
    const { table, ash, misty } = await withFriends();
    const fight = await eachMoves([ash], await startRaid(ash));
    await deleteAccount(ash);
    await changeRaid(table, (raid) => Object.assign(raid.boss, { health: 1 }));
    await misty.press(await eachMoves([misty], fight), 'Collect reward');
    expect((await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('victory:'))).toEqual([]);
  });

  test('an unreadable raid is replaced, and an unreadable victory still pays', async () => {
    const { table, party, ash, misty } = await withFriends({ expectErrors: true });
    const victory = await winRaid(table, party);
    const fight = await eachMoves([misty], await startRaid(ash));
    await damage(table, 'raid:%');
    await damage(table, 'victory:%');
    expect(await said(misty.press(fight, 'Attack'))).toContain('That raid is over');
    expect((await table.save(misty)).raids.entries).toHaveLength(2);
    expect(text(await eachMoves([misty], await startRaid(misty)))).toContain('Misty');
    expect(guesses((await misty.press(victory, 'Collect reward')).message)).toHaveLength(3);
  });

  test('a raid begun under a clock that was far ahead does not hold its channel', async () => {
    const { table, ash } = await withFriends();
    table.world.pass(400 * DAY);
    await startRaid(ash);
    table.world.pass(-400 * DAY);
    await startRaid(ash);
    expect((await storedRaid(table)).deadline).toBe(table.world.now() + 10 * MINUTE);
  });
});
