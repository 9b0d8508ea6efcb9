import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/calendar.ts';
import { NO_FILTER } from '../../src/engine/collection/filter.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { bulkTransfer } from '../../src/game/transfer/bulk-transfer.ts';
import { gymBattles } from '../../src/store/records/battle.ts';
import { gymTeam } from '../support/fighters.ts';
import { challenge, fightToTheEnd, giveBadges, KANTO_WINNERS, setSpeciesCaught } from '../support/leagues.ts';
import { deleteAccount, pickOption, pressAll } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable, withBox } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';
import { visitBy } from '../support/world.ts';

const lobbyOf = async (player) => (await player.command('gym')).message;
const earned = async (table, player) => (await table.save(player)).wallet.earned;
const fielded = async (table, player) => (await table.save(player)).gym.battle.opening.player.map(({ name }) => name);

describe('a league', () => {
  test('opens with its region, and keeps its own badges', async () => {
    const { table, ash } = await withBox({ number: 181, cp: 3000 }, { number: 9, cp: 3000 });
    const kanto = await lobbyOf(ash);
    const brock = button(kanto, 'Challenge');
    const falkner = { ...brock, custom_id: brock.custom_id.replace(/brock$/, '9') };
    expect(selects(kanto)).toEqual([]);
    expect(text(await pressAll(ash, kanto, falkner))).toContain('Johto League is not open');

    await setSpeciesCaught(table, ash, 95);
    const johto = (await pickOption(ash, await lobbyOf(ash), /Johto League/)).message;
    expect(text(johto)).toMatch(/Zephyr Badge\*\*, 20 coins/);
    const won = await challenge(ash, johto);
    expect(text(won)).toMatch(/Zephyr Badge.*\+20/s);
    expect(await table.save(ash)).toMatchObject({ trainer: { badges: 0 }, leagues: { badges: { Johto: 1 } } });
    expect((await pressAll(ash, won, 'Next gym')).embeds[0].title).toBe('Bugsy');
  });

  test('shows in the trainer’s records', async () => {
    const { table, ash } = await withBox({ number: 9 });
    for (const [region, count] of Object.entries({ Kanto: 2, Johto: 9, Hoenn: 3 }))
      await giveBadges(table, ash, region, count);
    const home = (await ash.command('profile')).message;
    expect(text(await pressAll(ash, home, 'More…', 'Records'))).toMatch(/🪨 💧\n.*Champion of Johto\n.*3 in Hoenn/);
  });

  test("fields its own region's Pokémon in place of the others, and leaves /team alone", async () => {
    const { table, ash, ids } = await withBox(
      { number: 248, cp: 3000 },
      { number: 7, cp: 100 },
      { number: 1, cp: 900 },
      { number: 4, cp: 800 },
    );
    await table.as(ash, async ({ trainer }) => {
      trainer.team = ids.slice(0, 2);
    });
    const lobby = await lobbyOf(ash);
    expect(text(lobby)).toContain('Kanto Pokémon only: 1 of your team sits out');
    await challenge(ash, lobby);
    expect(await fielded(table, ash)).toEqual(['Squirtle', 'Bulbasaur']);
    await challenge(ash, await pressAll(ash, lobby, /Best team/));
    expect(await fielded(table, ash)).not.toContain('Tyranitar');
    expect((await table.save(ash)).trainer.team).toEqual(ids.slice(0, 2));
  });

  test('says so when nobody is admitted, also to an old Challenge button', async () => {
    const { table, ash } = await withBox({ number: 248, cp: 3000 }, { number: 7, cp: 100 });
    const old = await lobbyOf(ash);
    await transferOne(ash, { species: '7', cp: 100 });
    const lobby = await pressAll(ash, old, 'Challenge');
    expect([text(lobby), button(lobby, 'Challenge')]).toEqual([expect.stringContaining('you have none'), undefined]);
    expect((await table.save(ash)).gym).toBeNull();
  });

  test("lets a battle that began with other regions' Pokémon play on to its badge", async () => {
    const { table, ash } = await withBox({ number: 9, cp: 3000 });
    const fight = await pressAll(ash, await lobbyOf(ash), 'Challenge');
    await table.as(ash, async ({ tx }) => {
      const { battle } = await tx.edit(gymBattles, ash.id);
      const [swampert] = gymTeam([260]);
      battle.opening.player = [swampert];
      battle.teams.player.first.value = { ...swampert, cp: 3000, health: 600, fullHealth: 600 };
    });
    expect(text(await fightToTheEnd(ash, fight))).toMatch(/Swampert.*You earned the.*Boulder Badge/s);
  });

  test("admits everybody, and is the only one, with an owner's species", async () => {
    const table = await openTable({ species: '1,Bulbasaur\n260,Swampert\n2000,Fakemon' });
    const ash = table.player();
    await table.give(ash, { number: 260, cp: 3000 }, { number: 2000, cp: 2000 });
    await setSpeciesCaught(table, ash, 900);
    const lobby = await lobbyOf(ash);
    expect([selects(lobby), JSON.stringify(lobby.embeds).includes('Kanto')]).toEqual([[], false]);
    expect(text(await challenge(ash, lobby))).toContain('You earned');
    expect(await fielded(table, ash)).toEqual(['Swampert', 'Fakemon']);
  });

  test('pays less for a rematch, and its lobby says what the taper leaves', async () => {
    const { table, ash } = await withBox({ number: 9, cp: 3000 });
    const brock = await lobbyOf(ash);
    await challenge(ash, brock);
    await challenge(ash, brock);
    expect(await earned(table, ash)).toMatchObject({ badge: 20, gym: 2 });
    await table.as(ash, (turn) => earnCoins(turn, 'trail', 400));
    const rematch = (await pickOption(ash, await lobbyOf(ash), /Brock/)).message;
    expect(text(rematch)).toContain('Another win pays 1 coin.');
    expect(text(await challenge(ash, rematch))).toMatch(/\+1\*\* coin, down from 2/);
  });

  test('keeps those who would fight in it out of a bulk transfer', async () => {
    const strongest = [248, 249, 250, 243, 244].map((number) => ({ number, cp: 3000 }));
    const pidgeys = [100, 200, 300, 400, 500, 600].map((cp) => ({ number: 16, cp }));
    const { table, ash } = await withBox(...strongest, ...pidgeys);
    const { count, highestCp } = await bulkTransfer(visitBy(table.game, ash), NO_FILTER);
    expect([count, highestCp]).toEqual([1, 100]);
  });
});

describe('the Hall of Fame', () => {
  async function champion(badges = 8) {
    const { table, ash } = await withBox(...KANTO_WINNERS);
    await giveBadges(table, ash, 'Kanto', badges);
    const lobby = await pressAll(ash, await lobbyOf(ash), /Best team/);
    return { table, ash, lobby, result: await challenge(ash, lobby) };
  }

  test("is the result of a champion's defeat, and keeps that team through later wins", async () => {
    const { table, ash, lobby, result } = await champion();
    expect(text(result)).toMatch(/Champion of Kanto.*Machamp.*\+500/s);
    expect(text(result)).toMatch(/Johto League\*\* opens when you have caught \d+ species/);
    table.world.pass(DAY);
    expect(text(await challenge(ash, lobby))).toMatch(/You won.*\+10\*/s);
    const again = await pressAll(ash, await lobbyOf(ash), 'Hall of Fame');
    expect(again.embeds[0].author.name).toContain('1 Jan 2030');
    expect(Buffer.from(again.files[0].data)).toEqual(Buffer.from(result.files[0].data));
    expect(await earned(table, ash)).toMatchObject({ badge: 500, gym: 10 });
  });

  test('takes in an earlier champion at their next win, without a second prize', async () => {
    const { table, ash, lobby, result } = await champion(9);
    expect(text(lobby)).toContain('Win once more');
    expect(text(result)).toContain('Champion of Kanto');
    expect((await earned(table, ash)).badge).toBeUndefined();
  });

  test('is posted with one press, once, as a message that no button replaces', async () => {
    const { table, ash, result } = await champion();
    const posted = await ash.press(result, 'Post');
    expect([posted.updated, isPrivate(posted.message), posted.message.files.length]).toEqual([false, false, 1]);
    expect(text(await pressAll(ash, result, 'Post'))).toContain('just shared');
    expect((await ash.press(posted.message, 'Take on the gyms')).updated).toBe(false);
    table.world.pass(MINUTE);
    expect(text(await pressAll(ash, result, 'Post'))).toContain('Champion of Kanto');
  });

  test('says so where Discord would show the post to nobody else', async () => {
    const { table, ash, result } = await champion();
    table.discord.changeGuild({ install: 'none', externalApps: false });
    expect(text(await pressAll(ash, result, 'Post'))).toContain('nobody else could see');
  });

  test('is exported, and goes with the account', async () => {
    const { table, ash, result } = await champion();
    expect((await table.save(ash)).leagues.hall).toMatchObject([{ region: 'Kanto', team: { length: 5 } }]);
    await deleteAccount(ash);
    expect(text(await pressAll(ash, result, 'Post'))).toContain('not in your Hall of Fame');
    await table.stop();
    expect((await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('league:'))).toEqual([]);
  });
});
