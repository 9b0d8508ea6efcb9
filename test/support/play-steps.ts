// A program that starts the bot on a stand-in, and plays its arguments. See source-copy.ts.
import { startBot } from '../../src/cli/bot.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { createLog } from '../../src/log.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { buttons, createPlayer, text } from './player.ts';
import { seededWorld } from './world.ts';

const MOST_SEARCHES = 40;

const discord = await startStandIn();
const settings = readSettings([{ DISCORD_API_URL: discord.apiUrl, SEARCH_COOLDOWN_SECONDS: '0', DOUBLE_TAP_MS: '0' }]);
const errors = [];
const log = createLog('error', [], { write: (line) => errors.push(line) });
const bot = await startBot({ ...settings, token: discord.token }, { world: seededWorld(1), log });
const player = createPlayer(discord);

/** Guesses the first number until it is right. */
async function catchOne() {
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const { message } = await player.command('search');
    const outcome = await player.press(message, buttons(message)[0]);
    if (text(outcome.message).includes('You caught')) return outcome;
  }
  throw new Error('Nothing was caught');
}

function take(step, last) {
  if (step === 'catch') return catchOne();
  return step.startsWith('/') ? player.command(step.slice(1)) : player.press(last, new RegExp(`^${step}`));
}

const shown = [];
let last;
for (const step of process.argv.slice(2)) {
  last = (await take(step, last)).message;
  const saveFile = last.files.find(({ name }) => name.endsWith('.json'));
  shown.push(saveFile ? String(saveFile.data) : text(last));
}
const commands = discord.commands.map(({ name }) => name);
await bot.stop();
await discord.stop();
console.log(JSON.stringify({ commands, shown, faults: [...discord.faults, ...errors] }));
