// Keeps a few conversations going at once, with presses that are fresh, stale, doubled and other people's.
import { between, chance, pick } from '../../../src/engine/dice.ts';
import { ImpossibleGesture } from '../../../src/playground/stand-in/command-data.ts';
import { commandDeck, controlsOn, fillIn, optionsFor, pickControl } from '../gestures.ts';

export function createPresser(dice, discord, players, ledger, onOutcome) {
  const nextCommand = commandDeck(dice, [
    'trade',
    'pokemon',
    'search',
    'settings',
    'help',
    'profile trainer',
    'pokedex trainer',
    'account privacy',
    'account export',
    'account delete',
  ]);
  const threads = Array.from({ length: 3 }, () => ({ message: undefined, pressesLeft: 0 }));
  const drawn = [];
  const typed = new Set();
  const times = () => (chance(dice, 0.2) ? [1, 2] : [1]);

  function notice(outcome) {
    onOutcome(outcome);
    if (outcome.message && controlsOn(outcome.message).length > 0) drawn.push(outcome.message);
  }

  const isInServer = (channelId) => Object.values(discord.channels).includes(channelId);

  /** `channelId` is where the gesture is made. */
  async function settle(thread, player, channelId, making) {
    if (!isInServer(channelId)) ledger.outsideServer.add(making);
    const outcome = await making.catch((error) => {
      // Such as pressing in somebody else's DM, which Discord's app has no way to do.
      if (!(error instanceof ImpossibleGesture)) throw error;
    });
    ledger.outsideServer.delete(making);
    if (!outcome) return;
    notice(outcome);
    const { message, modal, updated } = outcome;
    if (message && (updated || !thread.message)) thread.message = message;
    const fields = modal && fillIn(dice, modal);
    if (modal) await Promise.all(times().map(() => settle(thread, player, channelId, player.submit(outcome, fields))));
  }

  function command(thread) {
    const name = nextCommand();
    typed.add(name.split(' ')[0]);
    const player = pick(dice, players).in(
      name !== 'settings' && chance(dice, 0.1) ? pick(dice, ['dm', 'private']) : 'server',
    );
    // One press is enough for a deletion, and most are only asked about: a trainer with nothing has little to lose.
    const pressesLeft = name === 'account delete' ? Number(chance(dice, 0.4)) : between(dice, 3, 24);
    Object.assign(thread, { message: undefined, pressesLeft });
    if (chance(dice, 0.1)) discord.stage({ repeatInteraction: true });
    const options = optionsFor(name, pick(dice, players));
    return [settle(thread, player, player.channelId, player.command(name.replace(' trainer', ''), options))];
  }

  function press(thread, message) {
    const { meantFor, use } = pickControl(dice, message, players, Object.values(discord.channels));
    const player = chance(dice, 0.05) ? pick(dice, players) : meantFor;
    return times().map(() => settle(thread, player, message.channelId, use(player)));
  }

  return {
    /** The commands that have been typed so far. */
    typed,
    /** Takes in an answer to somebody else, whose controls it may then press too. */
    notice,
    turnTo: (message) => Object.assign(threads[0], { message, pressesLeft: 4 }),
    /** Starts one gesture, perhaps doubled, and gives the promises of its answers. */
    act() {
      const thread = pick(dice, threads);
      if (drawn.length > 0 && chance(dice, 0.1)) return press({}, pick(dice, drawn.slice(-80)));
      const going = thread.pressesLeft-- > 0 && thread.message && controlsOn(thread.message).length > 0;
      return going ? press(thread, thread.message) : command(thread);
    },
  };
}
