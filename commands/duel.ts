import { type Answer, type Command, here, type Press, refuse } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { inviteeOf } from '../src/discord/visit.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { type DuelAction, pressDuel, startDuel } from '../src/game/duel/duel.ts';
import type { Visit } from '../src/game/game.ts';
import { duelAside, duelScreen } from '../src/screens/duel/duel.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function act(visit: Visit, press: Press, action: DuelAction, askingToForfeit = false): Promise<Answer> {
  const view = await pressDuel(visit, press.argument, press, action);
  if (isRefused(view)) return refuse(visit, view);
  return {
    ...here(duelScreen(view, askingToForfeit)),
    aside: duelAside(view, action.kind === 'choose' ? action.choice : undefined),
  };
}

export const duelCommand: Command<VerbOf<'duel'>> = {
  definition: legacyCommand('duel', 'Challenge another trainer, team against team')
    .addUserOption((option) => option.setName('trainer').setDescription('Who to challenge').setRequired(true))
    .addBooleanOption((option) => option.setName('level').setDescription('Give every Pokémon the same CP')),
  audience: 'public',
  notYours: 'shared.refused.notYourSeat',
  run(visit, options) {
    const started = startDuel(visit, inviteeOf(options.getUser('trainer', true)), options.getBoolean('level') ?? false);
    return legacyShow(visit, started, (view) => duelScreen(view));
  },
  presses: {
    accept: (visit, press) => act(visit, press, { kind: 'accept' }),
    decline: (visit, press) => act(visit, press, { kind: 'decline' }),
    attack: (visit, press) => act(visit, press, { kind: 'choose', choice: 'attack' }),
    swap: (visit, press) => act(visit, press, { kind: 'choose', choice: Number(press.values[0]) }),
    claim: (visit, press) => act(visit, press, { kind: 'claim' }),
    quit: (visit, press) => act(visit, press, { kind: 'look' }, true),
    look: (visit, press) => act(visit, press, { kind: 'look' }),
    yield: (visit, press) => act(visit, press, { kind: 'forfeit' }),
  },
};
