import { describe, expect, test } from 'vitest';
import { bestAction } from '../../src/engine/battle/solver.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { toArray } from '../../src/engine/linked-list.ts';
import { gymBattles } from '../../src/store/records/battle.ts';
import { damage } from '../support/damage.ts';
import { solved } from '../support/fighters.ts';
import { fightToTheEnd } from '../support/leagues.ts';
import { attackToTheEnd, pickOption, pressAll } from '../support/moves.ts';
import { button, buttons, isPrivate, selects, text } from '../support/player.ts';
import { openTable, withBox, withPair } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';

const forfeit = async (player, message) =>
  (await player.press((await player.press(message, 'Forfeit')).message, 'Yes, forfeit')).message;

async function swapTo(player, message, slot) {
  const menu = selects(message).length > 0 ? message : (await player.press(message, 'Swap')).message;
  return (await player.choose(menu, [String(slot)])).message;
}

describe('/battle', () => {
  test('a draft takes picks from menus and by name, and fills the rest at random', async () => {
    const { table, ash } = await withBox();
    const start = (await ash.command('battle')).message;
    const picked = (await ash.choose(start, ['1', '4'], /Pick/)).message;
    expect(selects(picked)[0].options.map(({ value }) => value)).not.toContain('4');
    expect(text((await ash.choose(start, ['7'], /Pick/)).message)).toContain('2 of 5');
    const far = (await pickOption(ash, picked, /#905/, /Jump/)).message;
    const form = await ash.press((await pickOption(ash, far, /Enamorus/, /Pick/)).message, 'Enter names');
    const typed = (await ash.submit(form, { names: 'Bulbasaur, Charmander, Enamorus, mew, 25' })).message;
    const { battle } = await table.save(ash);
    expect(battle.opening.player.map(({ number }) => number)).toEqual([1, 4, 905, 151, 25]);
    expect(buttons(typed).map(({ label }) => label)).toEqual([
      'Fight on',
      'Attack',
      'Swap',
      'Hint',
      'Teams',
      'Type cycle',
      'Forfeit',
    ]);
    const again = await ash.press(await forfeit(ash, typed), 'New battle');
    expect(text((await ash.press(again.message, 'Random team')).message)).toContain('Round 1');
  });

  test('a bad team is refused privately, and autocomplete finishes the last name', async () => {
    const { ash } = await withBox();
    for (const [team, words] of [
      ['1,2,3', 'You gave 3'],
      ['1,2,3,4,Bulbasaur', 'only once'],
      ['1,2,3,4,nidoran', 'Nidoran♀'],
    ]) {
      const { message } = await ash.command('battle', { team });
      expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining(words)]);
    }
    expect((await ash.suggest('battle', 'team', { team: '1, pikac' })).choices[0].value).toBe('Bulbasaur, Pikachu');
  });

  test('the form opens with the team so far, and keeps what was refused', async () => {
    const { ash } = await withBox();
    const typedIn = ({ modal }) => modal.components[0].component.value;
    const picked = (await ash.choose((await ash.command('battle')).message, ['1', '4'], /Pick/)).message;
    const form = await ash.press(picked, 'Enter names');
    expect(typedIn(form)).toBe('Bulbasaur, Charmander');
    const { message } = await ash.submit(form, { names: 'Bulbasaur, Mew, Nidoran' });
    expect(text(message)).toMatch(/2 of 5.*Nidoran♀/s);
    expect(typedIn(await ash.press(message, 'Enter names'))).toBe('Bulbasaur, Mew, Nidoran');
  });

  test('the CPU draws again until the player can win, unless the deal is random', async () => {
    const { ash } = await withBox();
    const hopeless = { fair: 0, random: 0 };
    for (const deal of Array(6).fill(['fair', 'random']).flat()) {
      const { message } = await ash.command('battle', { team: '1,4,7,25,63', ...(deal === 'random' && { deal }) });
      const cannotWin = text(await pressAll(ash, message, 'Hint')).includes('no way to win');
      expect(text(message).includes('cannot win')).toBe(cannotWin);
      hopeless[deal] += Number(cannotWin);
      await forfeit(ash, message);
    }
    expect(hopeless.fair).toBe(0);
    expect(hopeless.random).toBeGreaterThan(0);
  });

  test("a team that no draw lets win is told so, and the type cycle does not explain an owner's own types", async () => {
    const table = await openTable({
      species: [...'ABCDEFGHIJ'].map((name, at) => `${at + 1},Mon${name},Fire,Water`).join('\n'),
    });
    const ash = table.player();
    const { message } = await ash.command('battle', { team: '1,2,3,4,5' });
    expect(text(message)).toContain('cannot win this one, though the CPU drew 20 times');
    expect(text(await pressAll(ash, message, 'Type cycle'))).toContain('own species list');
  });

  test('the type cycle is explained privately', async () => {
    const { ash } = await withBox();
    const cycle = await pressAll(ash, (await ash.command('battle')).message, 'Type cycle');
    expect([isPrivate(cycle), text(cycle)]).toEqual([
      true,
      expect.stringMatching(/Grass › \S+\sGround › \S+\sPoison › \S+\sGrass/),
    ]);
  });

  test('an old draft or battle never shows a later one, and an out-of-date press says so', async () => {
    const { table, ash } = await withBox();
    const draft = (await ash.command('battle')).message;
    const first = await pressAll(ash, draft, 'Random team');
    await pressAll(ash, first, 'Attack');
    expect(text(await pressAll(ash, first, 'Forfeit'))).toContain('did not count');
    await forfeit(ash, (await ash.command('battle')).message);
    await ash.command('battle', { team: '1,2,3,4,5' });
    for (const refused of [await pressAll(ash, first, 'Attack'), await pressAll(ash, draft, 'Random team')]) {
      expect([isPrivate(refused), text(refused)]).toEqual([true, expect.stringContaining('an earlier battle')]);
    }
    expect((await table.save(ash)).battle.rounds).toBe(0);
  });

  test('a win pays coins once, a hint halves them, a loss pays a little and a forfeit nothing', async () => {
    const table = await openTable({
      species: [...'ABCDEFGHIJ']
        .map((name, at) => `${at + 1},Mon${name},${at < 5 ? 'Water,Fire' : 'Fire,Ice'}`)
        .join('\n'),
    });
    const ash = table.player();
    const start = async (team) => (await ash.command('battle', { team })).message;
    const first = await start('1,2,3,4,5');
    expect(text(await attackToTheEnd(ash, first))).toContain('+20');
    expect(text(await pressAll(ash, first, 'Attack'))).toContain('+20');
    expect(text(await attackToTheEnd(ash, await pressAll(ash, await start('1,2,3,4,5'), 'Hint')))).toContain('+10');
    expect(text(await attackToTheEnd(ash, await start('6,7,8,9,10')))).toContain('+2*');
    expect(text(await pressAll(ash, await start('1,2,3,4,5'), 'Forfeit', 'Yes, forfeit'))).not.toContain('coin');
    expect((await table.save(ash)).wallet.earned.battle).toBe(32);
  });

  test('a finishing blow is forecast to draw no hit', async () => {
    const table = await openTable({
      species: [...'ABCDEFGHIJ'].map((name, at) => `${at + 1},Mon${name},Ghost,Ghost`).join('\n'),
    });
    const ash = table.player();
    const { message } = await ash.command('battle', { team: '1,2,3,4,5' });
    expect(text(message)).toContain('You hit for 5 and take 5.');
    expect(text((await ash.press(message, 'Attack')).message)).toContain('You hit for 5 and knock it out.');
  });

  test('a double press plays one round, /battle resumes, and a forfeit asks first', async () => {
    const { table, ash } = await withBox();
    const { message } = await ash.command('battle', { team: '1,2,3,4,5' });
    await Promise.all([1, 2].map(() => ash.press(message, 'Attack')));
    await ash.press((await ash.press((await ash.command('battle')).message, 'Forfeit')).message, 'Keep fighting');
    await table.restart();
    const resumed = (await ash.command('battle', { team: '6,7,8,9,10' })).message;
    expect(text(resumed)).toMatch(/Round 2.*still on.*Bulbasaur/s);
    expect(text(await forfeit(ash, resumed))).toContain('CPU won');
  });

  test.each([
    ['Water,Fire', 'Fire,Ice', 'can win in 10 more rounds', /You won in round 10.*Perfect/s],
    ['Grass,Ground', 'Water,Fire', 'no way to win', /CPU won in round 18.*could not have been won/s],
  ])('%s against %s: the hint and the verdict', async (mine, theirs, hint, verdict) => {
    const table = await openTable({
      species: [...'ABCDEFGHIJ'].map((name, at) => `${at + 1},Mon${name},${at < 5 ? mine : theirs}`).join('\n'),
    });
    const ash = table.player();
    const { message } = await ash.command('battle', { team: '1,2,3,4,5' });
    expect(text((await ash.press(message, 'Hint')).message)).toContain(hint);
    expect(text(await attackToTheEnd(ash, message))).toMatch(verdict);
    expect(await table.save(ash)).toMatchObject({ pokemon: [], pokedex: [] });
  });
});

describe('/gym', () => {
  test('the best team turns a forecast loss into a win, and leaves /team alone', async () => {
    const { table, ash } = await withBox(
      ...Array(5).fill({ number: 16, cp: 650 }),
      ...Array(5).fill({ number: 7, cp: 600 }),
    );
    const lobby = (await ash.command('gym')).message;
    expect(text(lobby)).toContain('Forecast: a loss');
    const lost = await fightToTheEnd(ash, await pressAll(ash, lobby, 'Challenge'));
    expect(text(lost)).toContain('Brock won');
    expect(text(lost)).toContain('Try again with **Best team here**');

    const best = await pressAll(ash, lobby, /Best team/);
    const [, standing] = text(best).match(/Forecast: a win\*\* with (\d)/);
    const end = await fightToTheEnd(ash, await pressAll(ash, best, 'Challenge'));
    expect([text(end), button(end, 'Home')]).toEqual([expect.stringContaining('Boulder Badge'), expect.anything()]);
    const { gym, trainer } = await table.save(ash);
    expect(toArray(gym.battle.teams.player)).toHaveLength(Number(standing));
    expect(trainer).toMatchObject({ badges: 1, team: [] });
  });

  test('a loss does not advise the best team when that would lose too', async () => {
    const { ash } = await withBox({ number: 10, cp: 10 });
    const lost = await fightToTheEnd(ash, await pressAll(ash, (await ash.command('gym')).message, 'Challenge'));
    expect(text(lost)).toContain('Catch, evolve and power up, then try again');
    expect(text(lost)).not.toContain('Best team');
  });

  test('a battle can be lost although the box has become unreadable', async () => {
    const table = await openTable({ expectErrors: true });
    const ash = table.player();
    await table.give(ash, { number: 10, cp: 10 });
    const fight = await pressAll(ash, (await ash.command('gym')).message, 'Challenge');
    await damage(table, 'box:%');
    expect(text(await pressAll(ash, fight, 'Fight on'))).toContain('Brock won');
  });

  test("a rematch's Try again opens the same leader", async () => {
    const { table, ash } = await withBox({ number: 10, cp: 10 });
    await table.as(ash, async ({ trainer }) => {
      trainer.badges = 3;
    });
    const rematch = (await pickOption(ash, (await ash.command('gym')).message, /Misty/)).message;
    const lost = await fightToTheEnd(ash, await pressAll(ash, rematch, 'Challenge'));
    expect((await pressAll(ash, lost, 'Try again')).embeds[0].title).toBe('Misty');
  });

  test('the save has slots in its news, and the export still has names', async () => {
    const { table, ash } = await withBox({ number: 143, cp: 800, nickname: 'Snoozy' });
    await pressAll(ash, (await ash.command('gym')).message, 'Challenge', 'Attack');
    const stored = await table.as(ash, ({ tx }) => tx.get(gymBattles, ash.id));
    expect(JSON.stringify(stored.battle.news)).not.toMatch(/Snoozy|Geodude/);
    const { battle } = (await table.save(ash)).gym;
    expect(battle.news[0]).toMatchObject({ kind: 'hit', side: 'player', name: 'Snoozy', target: 'Geodude' });
    expect(battle.opening.player[0]).toMatchObject({ name: 'Snoozy', species: 'Snorlax' });
  });

  test('a team of one wins a badge and its candy once, although it was transferred meanwhile', async () => {
    const { table, ash } = await withBox({ number: 9, cp: 3000, nickname: 'Shelly' });
    const lobby = (await ash.command('gym')).message;
    const fight = (await ash.press(lobby, 'Challenge')).message;
    await transferOne(ash, { species: '9', cp: 3000 });
    expect(text(await attackToTheEnd(ash, fight))).toMatch(/You won.*Boulder Badge/s);
    expect(text((await ash.command('gym')).message)).toContain('at least one Pokémon');
    await table.give(ash, { number: 9, cp: 3000 });
    await attackToTheEnd(ash, (await ash.press(lobby, 'Challenge')).message);
    expect(await table.save(ash)).toMatchObject({
      trainer: { badges: 1 },
      pokedex: [{ name: 'Blastoise', candies: 3 }],
    });
    expect(text((await ash.command('gym')).message)).toContain('Misty');
  });

  test('a loss earns nothing, and a later gym is shut', async () => {
    const { table, ash } = await withBox({ number: 10, cp: 10 });
    const lobby = (await ash.command('gym')).message;
    const challenge = button(lobby, 'Challenge');
    expect(
      text(
        (await ash.press(lobby, { ...challenge, custom_id: challenge.custom_id.replace(/brock$/, 'blue') })).message,
      ),
    ).toContain('Beat the leaders');
    expect(text(await attackToTheEnd(ash, (await ash.press(lobby, challenge)).message))).toContain('Brock won');
    expect((await table.save(ash)).trainer.badges).toBe(0);
  });
});

describe('/daily', () => {
  async function solve(table, player, first) {
    let message = first;
    while (button(message, 'Forfeit')) {
      const { daily } = await table.save(player);
      const { action } = solved(bestAction(daily.practice ?? daily.battle));
      message =
        action.kind === 'attack'
          ? (await player.press(message, 'Attack')).message
          : await swapTo(player, message, action.slot);
    }
    return message;
  }

  test('everyone gets the same private puzzle, with no hints, until the day turns', async () => {
    const { table, ash, misty } = await withPair([], []);
    const [first, second] = await Promise.all([ash.command('daily'), misty.command('daily')]);
    expect([isPrivate(first.message), button(first.message, 'Hint'), text(second.message)]).toEqual([
      true,
      undefined,
      text(first.message),
    ]);
    await table.restart();
    expect(text((await table.player().command('daily')).message)).toBe(text(first.message));
    table.world.pass(DAY);
    expect((await ash.command('daily')).message.embeds[0].description).not.toEqual(first.message.embeds[0].description);
  });

  test('a win keeps a streak, and is shared once in public without spoilers', async () => {
    const { table, ash } = await withBox();
    await solve(table, ash, (await ash.command('daily')).message);
    table.world.pass(DAY);
    const end = await solve(table, ash, (await ash.command('daily')).message);
    const shared = (await ash.press(end, 'Share')).message;
    expect([isPrivate(shared), shared.embeds]).toEqual([false, []]);
    expect(shared.content).toMatch(
      /^🧩 \*\*Ash\*\* · Tallgrass daily · 2 Jan 2030\n🟩🟩🟩🟩🟩 \d+ rounds, on par ⭐ · 🔥 2 days$/,
    );
    expect(isPrivate((await ash.press(end, 'Share')).message)).toBe(true);
    expect(text((await ash.command('leaderboard', { board: 'daily' })).message)).toContain('You are **no. 1**');
  });

  test('Share posts the first attempt during a practice, from either screen, and never a later puzzle', async () => {
    const { table, ash } = await withBox();
    const lost = await attackToTheEnd(ash, (await ash.command('daily')).message);
    const practice = await pressAll(ash, lost, 'Practise', 'Attack');
    for (const message of [lost, practice]) {
      const shared = await pressAll(ash, message, 'Share');
      expect([isPrivate(shared), shared.content]).toEqual([false, expect.stringContaining('unsolved')]);
      table.world.pass(DAY);
    }
    await forfeit(ash, (await ash.command('daily')).message);
    expect(text(await pressAll(ash, lost, 'Share'))).toContain('an earlier puzzle');
  });

  test('a puzzle and a result from a clock that was far ahead give way to today', async () => {
    const { table, ash } = await withBox();
    table.world.pass(400 * DAY);
    await pressAll(ash, await solve(table, ash, (await ash.command('daily')).message), 'Share');
    table.world.pass(-400 * DAY);
    const today = (await ash.command('daily')).message;
    expect(text(today)).toMatch(/Round 1.*1 Jan 2030|1 Jan 2030.*Round 1/s);
    const shared = await pressAll(ash, await solve(table, ash, today), 'Share');
    expect(shared.content).toMatch(/1 Jan 2030.*2 days/s);
    expect(text((await ash.command('leaderboard', { board: 'daily' })).message)).toContain('no. 1');
  });

  test('the first attempt pays by how it went, and a practice pays nothing', async () => {
    const { table, ash, misty } = await withPair([], []);
    expect(text(await solve(table, ash, (await ash.command('daily')).message))).toContain('+60');
    const lost = await attackToTheEnd(misty, (await misty.command('daily')).message);
    expect(text(lost)).toContain('+10');
    expect(text(await solve(table, misty, await pressAll(misty, lost, 'Practise')))).not.toContain('coins');
    expect((await table.save(misty)).wallet.earned.daily).toBe(10);
  });

  test('a damaged puzzle is replaced', async () => {
    const table = await openTable({ expectErrors: true });
    await table.player().command('daily');
    await damage(table, 'puzzle:%');
    expect(text((await table.player().command('daily')).message)).toContain('Round 1');
  });

  test('only the first attempt counts', async () => {
    const { table, ash } = await withBox();
    const lost = await attackToTheEnd(ash, (await ash.command('daily')).message);
    const practised = await solve(table, ash, (await ash.press(lost, 'Practise')).message);
    expect(text(practised)).toMatch(/You won.*That was practice.*🟥.*unsolved/s);
    expect((await table.save(ash)).trainer.daily).toMatchObject({ rounds: null, streak: 0, solved: 0 });
  });
});
