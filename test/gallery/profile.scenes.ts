import { expect } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { hostOf } from '../support/host.ts';
import { catchOne } from '../support/moves.ts';
import { DEEDS } from '../support/progress.ts';

async function veteran(table) {
  const player = table.player({ name: 'Wilhelmina Featherstonehaugh III' });
  await table.give(player, { number: 740, cp: 2900, shiny: true });
  await table.as(player, async ({ trainer, now }) => {
    const day = dayOf(now);
    Object.assign(trainer, {
      speciesCaught: 540,
      guesses: 21_000,
      catches: 15_000,
      streak: 112,
      bestStreak: 340,
      bestCp: 3000,
      badges: 9,
      battlesWon: 1200,
      trailBest: 12_345,
      ratedDuels: 40,
      daily: { day: day - 1, rounds: 9, streak: 120, bestStreak: 150, solved: 300 },
      quests: { day, progress: Object.fromEntries(DEEDS.map((deed) => [deed, 50])), claimed: [], rank: 3, reached: 3 },
    });
  });
  return player;
}

const newcomer = (table) => table.player();

const typed = (command, seat) => async (table) => {
  const player = await seat(table);
  return { player, message: (await player.command(command)).message };
};

/** Types a command as the veteran, waits, and presses one of its buttons. */
const pressed =
  (command, label, wait = 0) =>
  async (table) => {
    const { player, message } = await typed(command, veteran)(table);
    table.world.pass(wait);
    return { player, message: (await player.press(message, label)).message };
  };

/** Claims everything as the veteran, and then presses these buttons in turn. */
const afterClaim =
  (...labels) =>
  async (table) => {
    let { player, message } = await pressed('profile', /Claim/)(table);
    for (const label of labels) ({ message } = await player.press(message, label));
    return { player, message };
  };

const helpOn = (topic) => async (table) => {
  const { player, message } = await typed('help', newcomer)(table);
  return { player, message: (await player.press(message, topic)).message };
};

export const scenes = {
  "a newcomer's Home": typed('profile', newcomer),
  'Home with quests to claim': typed('profile', veteran),
  'Home after a late claim': pressed('profile', /Claim/, DAY),
  'Home after a claim': pressed('profile', /Claim/),
  'Home with quests to do': async (table) => {
    const { player } = await pressed('profile', /Claim/)(table);
    table.world.pass(DAY);
    return { player, message: (await player.command('profile')).message };
  },
  'Home during an event': async (table) => {
    const { player } = await pressed('profile', /Claim/)(table);
    table.world.pass(DAY);
    await hostOf(table).command('host event', { featured: 'Fighting, Electric, 740, 662', shiny: 20, coins: 3 });
    return { player, message: (await player.command('profile')).message };
  },
  records: afterClaim('More…', 'Records'),
  'More…': pressed('profile', 'More…'),
  'achievements to claim': async (table) => {
    const { player, message } = await pressed('profile', 'More…')(table);
    return { player, message: (await player.press(message, 'Titles')).message };
  },
  'achievements for the Pokédex': afterClaim('More…', 'Titles'),
  'achievements for catching': afterClaim('More…', 'Titles', 'Catching'),
  'achievements for streaks': afterClaim('More…', 'Titles', 'Streaks'),
  'achievements for battles': afterClaim('More…', 'Titles', 'Battles'),
  'achievements for adventures': afterClaim('More…', 'Titles', 'More'),
  'a new achievement': async (table) => {
    const player = table.player();
    await table.as(player, async ({ trainer }) => Object.assign(trainer, { catches: 99, streak: 19 }));
    const { followUps } = await catchOne(player);
    await expect.poll(() => followUps).toHaveLength(1);
    return { player, message: followUps[0] };
  },
  'help on collecting': helpOn('Collect'),
  'help on playing': helpOn('Play'),
  'help on playing together': helpOn('Together'),
  'help on data': helpOn('Your data'),
  help: typed('help', newcomer),
  'the export': typed('account export', veteran),
  'the deletion question, asked again': pressed('account delete', /Delete/, DAY),
  'an account that was kept': pressed('account delete', 'Cancel'),
};
