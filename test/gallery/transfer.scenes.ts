import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { addCandy } from '../../src/game/collection/dex.ts';
import { claimQuests, questsOn } from '../support/progress.ts';
import { speciesFor } from '../support/stand-ins.ts';
import { transferOne } from '../support/transfer.ts';

const CRABOMINABLE = 740;
const DEAR = { number: CRABOMINABLE, cp: 3000, nickname: 'W'.repeat(20), shiny: true, favourite: true, candies: 1200 };
const SPECIES = Array.from({ length: 30 }, (_, at) => CRABOMINABLE + at);

/** A trainer with several pages of duplicates and a dear one on the team, on a day with a quest for transfers. */
async function collector(table) {
  const noProgress = { day: 0, progress: {}, claimed: [] };
  const hasQuest = () => questsOn(noProgress, dayOf(table.world.now())).some(({ deed }) => deed === 'transfer');
  while (!hasQuest()) table.world.pass(DAY);
  const player = table.player();
  const others = SPECIES.flatMap((number) => [1000, 1001, 1002].map((cp) => ({ number, cp })));
  const [dearId] = await table.give(player, DEAR, ...others, { number: CRABOMINABLE, cp: 5, favourite: true });
  await table.as(player, async ({ trainer }) => trainer.team.push(dearId));
  return player;
}

/** A scene that runs a command and then presses these buttons in turn. A function among them is called instead. */
function after(command, options, ...steps) {
  return async (table) => {
    const player = await collector(table);
    let { message } = await player.command(command, options);
    for (const step of steps) {
      if (typeof step === 'function') await step(table, player);
      else ({ message } = await player.press(message, step));
    }
    return { player, message };
  };
}

const dear = { species: String(CRABOMINABLE), cp: DEAR.cp };
const sendAnother = (_, player) => player.command('transfer', { species: String(SPECIES[1]), cp: 1000 });
const claim = (table, player) => table.as(player, async ({ trainer, now }) => claimQuests(trainer.quests, dayOf(now)));
const spendCandy = (table, player) =>
  table.as(player, async (turn) => {
    for (const number of SPECIES.slice(1)) await addCandy(turn, speciesFor(number), -1);
  });
const clearing = [/duplicates/, /^Transfer/];

export const scenes = {
  'the menu of species': after('transfer', {}),
  'the menu of Pokémon': after('transfer', { cp: 1000 }),
  'a question': after('transfer', dear),
  'one sent': after('transfer', dear, sendAnother, /^Transfer/),
  'one brought back': after('transfer', dear, sendAnother, /^Transfer/, claim, 'Undo'),
  'a list that has changed': after('transfer', {}, /duplicates/, sendAnother, /^Transfer/),
  'many sent': after('transfer', {}, ...clearing),
  'many brought back': after('transfer', {}, ...clearing, claim, 'Undo'),
  'many sent while in debt': async (table) => {
    const { player } = await after('transfer', {}, ...clearing, claim, 'Undo')(table);
    await table.as(player, async ({ trainer }) => Object.assign(trainer.quests, { progress: {}, claimed: [] }));
    let { message } = await player.command('transfer');
    for (const label of clearing) ({ message } = await player.press(message, label));
    return { player, message };
  },
  'the candy is spent': after('transfer', {}, ...clearing, spendCandy, 'Undo'),
  'too late to undo': after('transfer', {}, ...clearing, (table) => table.world.pass(DAY), 'Undo'),
  'the latest transfers': after('transfer', {}, sendAnother, 'Undo…'),
  'a late Cancel': after('transfer', {}, sendAnother, 'Cancel'),
  async 'an empty box'(table) {
    const player = table.player();
    await table.give(player, { number: 25 });
    await transferOne(player, { species: '25', cp: 500 });
    return { player, message: (await player.command('transfer')).message };
  },
};
