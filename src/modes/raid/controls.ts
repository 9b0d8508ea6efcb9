import { redrawable } from '../../discord/auto-mod.ts';
import {
  type Answer,
  type Command,
  type Feature,
  here,
  readerFor,
  refuse,
  sharedReaderFor,
  show,
} from '../../discord/command.ts';
import { isRefused } from '../../engine/refusal.ts';
import type { Visit } from '../../game/game.ts';
import { notice } from '../../screens/notices.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import { makeMove, manageSquad } from './moves/fight.ts';
import { collectReward, guessBoss } from './moves/rewards.ts';
import { bringRaid, openLobby } from './moves/start.ts';
import { unpackActionChoice } from './screens/arguments.ts';
import { lobbyScreen } from './screens/lobby.ts';
import { raidScreen } from './screens/raid.ts';
import { prizeScreen, rewardsWaitingScreen } from './screens/reward.ts';
import { squadScreen } from './screens/squad.ts';

/** A raid is for the whole channel, even where the server prefers private replies. */
function inTheOpen(visit: Visit): 'public' | 'here' {
  return visit.answerIsPrivate ? 'public' : 'here';
}

async function post(visit: Visit, mayStart: boolean): Promise<Answer> {
  const view = await bringRaid(visit, mayStart);
  if (isRefused(view)) return refuse(visit, view);
  return { where: inTheOpen(visit), screen: redrawable(view, sharedReaderFor(visit), raidScreen) };
}

export const raidControls: Omit<Command<VerbOf<'raid'>>, 'definition'> = {
  audience: 'play',

  async run(visit) {
    const lobby = await openLobby(visit);
    const reader = readerFor(visit);
    if (!lobby.current || lobby.obstacle) return here(redrawable(lobby, reader, lobbyScreen));
    return {
      where: inTheOpen(visit),
      screen: redrawable(lobby.current, sharedReaderFor(visit), raidScreen),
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
  presses: {
    async move(visit, press) {
      const choice = unpackActionChoice(press.argument);
      if (!choice) return refuse(visit, { refused: 'bad-choice' });
      const view = await makeMove(visit, press, choice.round, choice.action);
      if (isRefused(view)) return refuse(visit, view);
      return {
        where: 'here',
        screen: redrawable(view, sharedReaderFor(visit), raidScreen),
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
