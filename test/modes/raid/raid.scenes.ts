import { fighterOf } from '../../../src/engine/battle/fighter.ts';
import { MINUTE } from '../../../src/engine/calendar.ts';
import { TURNS_EACH } from '../../../src/modes/raid/rules/raid.ts';
import { rightGuess, wrongGuess } from '../../support/moves.ts';
import { changeRaid, eachMoves, startRaid, untilBoss, winRaid } from '../../support/raids.ts';
import { speciesFor } from '../../support/stand-ins.ts';

const LONG_NAME = 'Professor Maximiliana Wintergrün';
/** It has seven weaknesses, and no species has more. */
const EXEGGUTOR = 103;

async function gather(table) {
  const party = Array.from({ length: 4 }, () => table.player({ name: LONG_NAME }));
  for (const [at, player] of party.entries()) {
    const team = [[6, 143, 9, 3, 149], [94], [130], [25]][at];
    await table.give(player, ...team.map((number) => ({ number, cp: 3000, nickname: 'Sir Reginald Fluffer' })));
  }
  return party;
}

/** A crowded raid, in which the first member has just attacked. */
async function fight(table, words) {
  const party = await gather(table);
  const [player, ...friends] = party;
  const first = await startRaid(player);
  const boss = fighterOf(speciesFor(EXEGGUTOR), 0, 60_000);
  await changeRaid(table, (raid) => Object.assign(raid, { boss: { ...boss, health: 34_567 }, stars: 3, members: 200 }));
  const bracing = await untilBoss(table, first, 'is bracing');
  const resting = await untilBoss(table, await eachMoves(friends, bracing), 'is resting');
  return { player, message: await untilBoss(table, await eachMoves([player], resting), words) };
}

async function victory(table) {
  const party = await gather(table);
  await winRaid(table, party);
  return { player: party[0], message: await winRaid(table, party) };
}

async function after(scene, choose) {
  const { player, message } = await scene;
  return { player, message: (await player.press(message, choose(message))).message };
}

const prize = (table) => after(victory(table), () => 'Collect reward');

export const scenes = {
  async 'the lobby'(table) {
    const { player } = await prize(table);
    const friend = table.player();
    await winRaid(table, [friend, player]);
    table.world.pass(24 * 60 * MINUTE);
    return { player, message: (await player.command('raid')).message };
  },
  async 'the lobby while a raid is on'(table) {
    const player = table.player();
    await startRaid(player);
    const more = after({ player, message: (await player.command('profile')).message }, () => 'More…');
    return after(more, () => 'Raids');
  },
  async 'a boss appears'(table) {
    const player = table.player();
    return { player, message: await startRaid(player) };
  },
  'the boss rests': (table) => fight(table, 'is resting'),
  'the boss braces': (table) => fight(table, 'is bracing'),
  'the boss strikes': (table) => fight(table, 'about to strike'),
  'my team': (table) => after(fight(table, 'about to strike'), () => 'My team'),
  async 'the party is out of turns'(table) {
    const scene = await fight(table, 'is resting');
    await changeRaid(table, (raid) => Object.assign(raid, { step: raid.members * TURNS_EACH - 1 }));
    const { message } = await scene.player.command('raid');
    return after({ ...scene, message }, () => 'Attack');
  },
  async 'the boss has fled'(table) {
    const scene = await fight(table, 'is resting');
    table.world.pass(10 * MINUTE);
    return after(scene, () => 'Attack');
  },
  'a victory': victory,
  'a guess at the boss': prize,
  'the boss caught': (table) => after(prize(table), rightGuess),
  'the boss missed': (table) => after(prize(table), wrongGuess),
};
