import {
  type Answer,
  type Command,
  type Feature,
  here,
  readerFor,
  refuse,
  sharedReaderFor,
  show,
} from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { isRefused } from '../src/engine/refusal.ts';
import type { Visit } from '../src/game/game.ts';
import { makeMove, manageSquad } from '../src/modes/raid/moves/fight.ts';
import { collectReward, guessBoss } from '../src/modes/raid/moves/rewards.ts';
import { bringRaid, openLobby } from '../src/modes/raid/moves/start.ts';
import { unpackActionChoice } from '../src/modes/raid/screens/arguments.ts';
import { lobbyScreen } from '../src/modes/raid/screens/lobby.ts';
import { raidScreen } from '../src/modes/raid/screens/raid.ts';
import { prizeScreen, rewardsWaitingScreen } from '../src/modes/raid/screens/reward.ts';
import { squadScreen } from '../src/modes/raid/screens/squad.ts';
import { notice } from '../src/screens/notices.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** A raid is for the whole channel, even where the server prefers private replies. */
function inTheOpen(visit: Visit): 'public' | 'here' {
  return visit.answerIsPrivate ? 'public' : 'here';
}

async function post(visit: Visit, mayStart: boolean): Promise<Answer> {
  const view = await bringRaid(visit, mayStart);
  if (isRefused(view)) return refuse(visit, view);
  return { where: inTheOpen(visit), screen: raidScreen(view, sharedReaderFor(visit)) };
}

export const raidCommand: Command<VerbOf<'raid'>> = {
  definition: playerCommand('raid', 'raid.command'),
  audience: 'play',

  async run(visit) {
    const lobby = await openLobby(visit);
    const reader = readerFor(visit);
    if (!lobby.current || lobby.obstacle) return here(lobbyScreen(lobby, reader));
    return {
      where: inTheOpen(visit),
      screen: raidScreen(lobby.current, sharedReaderFor(visit)),
      aside: lobby.rewards > 0 ? rewardsWaitingScreen(lobby.rewards, reader) : undefined,
    };
  },

  presses: {
    open: (visit) => show(visit, openLobby(visit), lobbyScreen),
    start: (visit) => post(visit, true),
    show: (visit) => post(visit, false),
  },
};

/** The controls of a raid and its rewards. They work in any channel, since chat can bring a raid wherever spawns come. */
export const bossFeature: Feature<VerbOf<'boss'>> = {
  audience: 'public',
  anywhere: true,
  drawsCrowds: true,
  presses: {
    async move(visit, press) {
      const choice = unpackActionChoice(press.argument);
      if (!choice) return refuse(visit, { refused: 'bad-choice' });
      const view = await makeMove(visit, press, choice.round, choice.action);
      if (isRefused(view)) return refuse(visit, view);
      return {
        where: 'here',
        screen: raidScreen(view, sharedReaderFor(visit)),
        aside: view.note && notice(readerFor(visit), `raid.note.${view.note}`),
      };
    },
    squad: (visit, { activity }) => show(visit, manageSquad(visit, activity), squadScreen, 'private'),
    front: (visit, { activity, values }) => show(visit, manageSquad(visit, activity, Number(values[0])), squadScreen),
    collect: (visit, { activity, owner }) =>
      show(visit, collectReward(visit, activity || null), prizeScreen, owner ? 'here' : 'private'),
    guess: (visit, { activity, argument }) => show(visit, guessBoss(visit, activity, Number(argument)), prizeScreen),
  },
};
