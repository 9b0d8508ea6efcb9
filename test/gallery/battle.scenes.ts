import { startBattle } from '../../src/engine/battle/battle.ts';
import { enterHall } from '../../src/game/battle/hall-of-fame.ts';
import { leagues } from '../support/content.ts';
import { gymTeam } from '../support/fighters.ts';
import { challenge, giveBadges, KANTO_WINNERS, setSpeciesCaught } from '../support/leagues.ts';
import { attackToTheEnd, pickOption, pressAll } from '../support/moves.ts';
import { button } from '../support/player.ts';

const LONG_NAMES = ['Crabominable', 'Fletchinder', 'Corviknight', 'Barraskewda', 'Centiskorch'];
const LONG_NUMBERS = [740, 662, 823, 847, 851];
const MARKED = { nickname: 'Wolfgang Amadeus III', shiny: true };

/** A scene that a player reaches by these moves, which give a message. */
const reachedBy = (moves) => async (table) => {
  const player = table.player({ name: 'Professor Maximiliana Wintergrün' });
  return { player, message: await moves(player, table) };
};

const open = async (player, command, options) => (await player.command(command, options)).message;

async function pressWhileShown(player, first, label) {
  let message = first;
  while (button(message, label)) message = await pressAll(player, message, label);
  return message;
}

const classic = (player) => open(player, 'battle', { team: LONG_NAMES.join() });

async function typed(player, names) {
  const form = await player.press(await open(player, 'battle', { deal: 'random' }), 'Enter names');
  return (await player.submit(form, { names })).message;
}

/** A lobby in Kanto, for a trainer to whom every league is open, and whose strongest Pokémon it does not admit. */
async function lobby(player, table, cp, badges = 8) {
  await table.give(player, ...KANTO_WINNERS.map(({ number }) => ({ number, cp: cp - 1, ...MARKED })));
  await table.give(player, ...LONG_NUMBERS.slice(3).map((number) => ({ number, cp: 3000 })));
  await setSpeciesCaught(table, player, 905);
  await giveBadges(table, player, 'Kanto', badges);
  return open(player, 'gym');
}

/** The last screen of a win against Kanto's champion, for one who is Galar's already. */
async function fame(player, table) {
  const final = await pressAll(player, await lobby(player, table, 3000), /Best team/);
  const battle = startBattle(table.game.newId(), gymTeam(LONG_NUMBERS), []);
  if (leagues.length > 1) await table.as(player, (turn) => enterHall(turn, 'Galar', battle));
  return challenge(player, final);
}

const gym = async (player, table, cp, badges) => pressAll(player, await lobby(player, table, cp, badges), 'Challenge');
const dailyResult = async (player) => attackToTheEnd(player, await open(player, 'daily'));

export const options = {
  'a battle that cannot be won': {
    species: [...'ABCDEFGHIJ'].map((name, at) => `${at + 1},Crabominable ${name},Grass,Ground`).join('\n'),
  },
};

export const bundledOnly = {
  'a battle that cannot be won': 'its own species, in place of any pack’s',
  'the Hall of Fame': 'a second league',
};

export const scenes = {
  'an empty draft': reachedBy((player) => open(player, 'battle')),
  'a draft of four': reachedBy((player) => typed(player, LONG_NAMES.slice(1).join())),
  'a draft with a refused name': reachedBy(async (player) => {
    await typed(player, LONG_NAMES.slice(1).join());
    return typed(player, 'Nidoran');
  }),
  'the type cycle': reachedBy(async (player) => pressAll(player, await classic(player), 'Type cycle')),
  'a battle that cannot be won': reachedBy((player) => open(player, 'battle', { team: '1,2,3,4,5' })),
  "a battle's first round": reachedBy(classic),
  'a battle after Fight on': reachedBy(async (player) =>
    pressAll(player, await classic(player), 'Fight on', 'Fight on'),
  ),
  'a battle with a hint': reachedBy(async (player) => pressAll(player, await classic(player), 'Attack', 'Hint')),
  'a replacement with a hint': reachedBy(async (player) =>
    pressAll(player, await pressWhileShown(player, await classic(player), 'Attack'), 'Hint'),
  ),
  'a swap': reachedBy(async (player) => pressAll(player, await classic(player), 'Attack', 'Swap')),
  'both teams': reachedBy(async (player) => pressAll(player, await classic(player), 'Teams')),
  'a forfeit': reachedBy(async (player) => pressAll(player, await classic(player), 'Attack', 'Forfeit')),
  "a battle's result": reachedBy(async (player) => attackToTheEnd(player, await classic(player))),

  "a gym's lobby": reachedBy((player, table) => lobby(player, table, 1000)),
  'the best team for a gym': reachedBy(async (player, table) =>
    pressAll(player, await lobby(player, table, 3000), /Best team/),
  ),
  "a gym's first round": reachedBy((player, table) => gym(player, table, 3000)),
  'a gym battle after a knockout': reachedBy(async (player, table) =>
    pressAll(player, await gym(player, table, 3000), 'Fight on', 'Fight on'),
  ),
  'a replacement in a gym': reachedBy(async (player, table) =>
    pressAll(player, await gym(player, table, 2000), 'Fight on', 'Fight on'),
  ),
  'a swap in a gym': reachedBy(async (player, table) => pressAll(player, await gym(player, table, 3000), 'Swap')),
  'both teams in a gym': reachedBy(async (player, table) => pressAll(player, await gym(player, table, 3000), 'Teams')),
  "a gym's rules": reachedBy(async (player, table) => pressAll(player, await gym(player, table, 3000), 'Rules')),
  'a forfeit in a gym': reachedBy(async (player, table) => pressAll(player, await gym(player, table, 3000), 'Forfeit')),
  'a badge': reachedBy(async (player, table) => pressWhileShown(player, await gym(player, table, 3000, 2), 'Fight on')),
  'a lost gym battle': reachedBy(async (player, table) =>
    pressWhileShown(player, await gym(player, table, 1000), 'Fight on'),
  ),

  'a league with nobody to field': reachedBy(async (player, table) => {
    const { message } = await pickOption(player, await lobby(player, table, 1000), /Sinnoh/);
    return message;
  }),
  'records in every league': reachedBy(async (player, table) => {
    for (const [order, { region }] of leagues.entries()) await giveBadges(table, player, region, order < 3 ? 9 : 8);
    return pressAll(player, await open(player, 'profile'), 'More…', 'Records');
  }),
  'a new champion': reachedBy(fame),
  "a champion's lobby": reachedBy(async (player, table) => pressAll(player, await fame(player, table), /Gym/)),
  'the Hall of Fame': reachedBy(async (player, table) => {
    const { message } = await pickOption(player, await fame(player, table), /Galar/);
    return message;
  }),
  'a posted Hall of Fame': reachedBy(async (player, table) => pressAll(player, await fame(player, table), 'Post')),

  "the puzzle's result": reachedBy(dailyResult),
  'the daily puzzle': reachedBy((player) => open(player, 'daily')),
  'a replacement in the puzzle': reachedBy(async (player) =>
    pressWhileShown(player, await open(player, 'daily'), 'Attack'),
  ),
  'giving up the puzzle': reachedBy(async (player) =>
    pressAll(player, await open(player, 'daily'), 'Attack', 'Forfeit'),
  ),
  'a practice': reachedBy(async (player) => pressAll(player, await dailyResult(player), 'Practise')),
  "a practice's result": reachedBy(async (player) =>
    attackToTheEnd(player, await pressAll(player, await dailyResult(player), 'Practise')),
  ),
  'a shared result': reachedBy(async (player) => pressAll(player, await dailyResult(player), 'Share')),
};
