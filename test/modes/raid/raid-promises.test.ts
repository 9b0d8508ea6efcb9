import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/engine/calendar.ts';
import { hostOf } from '../../support/host.ts';
import { buttons, text } from '../../support/player.ts';
import { changeRaid, eachMoves, startRaid, storedRaid, winRaid } from '../../support/raids.ts';
import { openTable } from '../../support/table.ts';

const labels = (message) => buttons(message).map(({ label }) => label);

describe('a raid whose party is out of turns', () => {
  async function spendRaid() {
    const table = await openTable();
    const ash = table.player();
    const message = await eachMoves([ash, ash, ash, ash, ash], await startRaid(ash));
    return { table, ash, message };
  }

  test('offers no move to its members, and a newcomer brings it back', async () => {
    const { table, message } = await spendRaid();
    expect(labels(message)).toEqual(['Join the fight', 'Raids', 'Home']);
    await changeRaid(table, ({ boss }) => Object.assign(boss, { health: 9000, fullHealth: 9000 }));
    const { message: revived } = await table.player().press(message, 'Join the fight');
    expect(text(revived)).toContain('4 turns left');
    expect(labels(revived)).toContain('Attack');
    expect((await storedRaid(table)).deeds[0].damage).toBeGreaterThan(0);
  });

  test('frees the channel at once', async () => {
    const { table, ash, message } = await spendRaid();
    expect(text(await startRaid(ash))).toContain('Be the first');
    const { message: refusal } = await table.player().press(message, 'Join the fight');
    expect(text(refusal)).toContain('That raid is over');
  });
});

describe('a won raid pays the coins that it names', () => {
  async function collect(table, player, victory) {
    const named = Number(text(victory).match(/up to \*\*(\d+)\*\* coins/)[1]);
    const { stars } = await storedRaid(table);
    await player.press(victory, 'Collect reward');
    expect((await table.save(player)).wallet.earned.raid).toBe(named);
    return named / { 1: 20, 2: 30, 3: 45 }[stars];
  }

  test('during a coin event, and after it has ended', async () => {
    const table = await openTable();
    const party = [table.player(), table.player()];
    await hostOf(table).command('host event', { coins: 2, hours: 1 });
    const victory = await winRaid(table, party);
    expect(await collect(table, party[0], victory)).toBe(2);
    table.world.pass(2 * HOUR);
    expect(await collect(table, party[1], victory)).toBe(2);
  });

  test('when an event begins before it is collected', async () => {
    const table = await openTable();
    const ash = table.player();
    const victory = await winRaid(table, [ash]);
    await hostOf(table).command('host event', { coins: 3 });
    expect(await collect(table, ash, victory)).toBe(1);
  });
});
