// Random presses seldom win a raid, so now and then everybody fights one together, at once and with double taps.
import { chance, pick } from '../../src/engine/dice.ts';
import { guesses } from '../support/moves.ts';
import { button } from '../support/player.ts';
import { isWon, suggestedMove } from '../support/raids.ts';

const MOST_VOLLEYS = 8;

/** Any press may fail, so it uses only what it is shown. It leaves the raid's message to the `presser`. */
export async function rally(dice, table, players, presser, onOutcome) {
  async function shown(making) {
    const outcome = await making;
    onOutcome(outcome);
    return outcome.message;
  }
  const offers = (message, label) => message && button(message, label);
  const tap = (player, message, control) =>
    Promise.all((chance(dice, 0.3) ? [1, 2] : [1]).map(() => shown(player.press(message, control))));

  const host = pick(dice, players);
  let raid = await shown(host.command('raid'));
  if (offers(raid, 'Start a raid')) raid = await shown(host.press(raid, 'Start a raid'));
  if (!offers(raid, 'Attack')) return;

  for (let volley = 0; volley < MOST_VOLLEYS && offers(raid, 'Attack'); volley++) {
    await Promise.all(players.map((player) => tap(player, raid, suggestedMove(raid))));
    raid = table.discord.messages().find(({ id }) => id === raid.id) ?? raid;
  }
  presser.turnTo(raid);
  if (!isWon(raid)) return;

  // The first leaves their reward for later.
  await Promise.all(
    players.slice(1).map(async (player) => {
      const [prize] = await tap(player, raid, 'Collect reward');
      if (prize && guesses(prize).length > 0) await tap(player, prize, pick(dice, guesses(prize)));
    }),
  );
}
