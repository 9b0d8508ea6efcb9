import { wholeNumberIn } from '../../../engine/player-text.ts';
import { isRefused } from '../../../engine/refusal.ts';
import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import { countDeed } from '../../../game/quests/quests.ts';
import { isCurrent, type Prompt, type Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { expeditions } from '../records.ts';
import type { Deal } from '../rules/depot.ts';
import { type Draft, type Expedition, isMustering } from '../rules/expedition.ts';
import type { Good } from '../rules/goods.ts';
import { findAction, legalActions, type TrailAction } from '../rules/legal-moves.ts';
import { advanceStep, takeAction } from '../rules/moves.ts';
import { addRider, dropRider, type Names, newExpedition, rename } from '../rules/muster.ts';
import type { TrailRefusal } from '../rules/refusals.ts';
import { isLost, scoreOf } from '../rules/score.ts';
import type { Theme } from '../rules/theme.ts';
import { spotsWild } from '../rules/wildlife.ts';
import { themeOf } from '../themes.ts';
import { catchWild, haltForWild, payCandy, seatTeam } from './pokemon.ts';
import { payParty } from './reward.ts';
import { disband, forgetRide, noteRide } from './riders.ts';
import { bury, chooseGraves } from './tombstones.ts';
import { type TrailView, viewOf } from './view.ts';

export type TrailResult = Promise<TrailView | TrailRefusal>;
type Outcome = Pick<TrailView, 'questDone'>;
type Change = (turn: Turn, expedition: Expedition, theme: Theme) => Promise<TrailRefusal | Outcome | undefined>;

/** Resumes the trainer's expedition, or starts one in the theme that they played last. */
export function openTrail(visit: Visit): TrailResult {
  return play(visit, async (turn) => {
    const { game, tx, trainer } = turn;
    const last = await tx.get(expeditions, trainer.id);
    if (last && !last.ending) return viewOf(turn, last);
    if (last) await disband(turn, last);
    const theme = themeOf(turn.game, last?.theme);
    const expedition = newExpedition(game.newId(), game.newDice(), theme, trainer.name);
    await seatTeam(turn, expedition, theme);
    tx.set(expeditions, trainer.id, expedition);
    return viewOf(turn, expedition);
  });
}

/** Changes the expedition that a control was drawn for. A later one is never shown in its place. */
function changeExpedition(
  visit: Visit,
  prompt: Prompt,
  work: (turn: Turn, expedition: Expedition) => TrailResult,
): TrailResult {
  return play(visit, async (turn): TrailResult => {
    const expedition = await turn.tx.edit(expeditions, turn.trainer.id);
    if (expedition?.id !== prompt.activity) return { refused: 'no-expedition' };
    return work(turn, expedition);
  });
}

/** Makes a change if its control was drawn for the present state, and shows the present state either way. */
function press(visit: Visit, prompt: Prompt, change?: Change): TrailResult {
  return changeExpedition(visit, prompt, async (turn, expedition) => {
    if (!isCurrent(prompt, expedition)) return { ...(await viewOf(turn, expedition)), stale: true };
    const outcome = await change?.(turn, expedition, themeOf(turn.game, expedition.theme));
    if (outcome && 'refused' in outcome) return outcome;
    return { ...(await viewOf(turn, expedition)), ...outcome };
  });
}

/** Saves what was typed if the form was refused. A refused move saves nothing, so this is a move of its own. */
async function keepingDraft(visit: Visit, prompt: Prompt, draft: Draft, sent: TrailResult): TrailResult {
  const result = await sent;
  if (!isRefused(result)) return result;
  await play(visit, async ({ tx, trainer }) => {
    const expedition = await tx.edit(expeditions, trainer.id);
    if (expedition?.id === prompt.activity) expedition.draft = draft;
  });
  return result;
}

export const look = (visit: Visit, prompt: Prompt): TrailResult => press(visit, prompt);

async function settleEnding(turn: Turn, expedition: Expedition, theme: Theme): Promise<Outcome> {
  const { ending } = expedition;
  if (!ending) return {};
  ending.formerBest = turn.trainer.trailBest;
  turn.trainer.trailBest = Math.max(ending.formerBest, scoreOf(expedition).total);
  if (ending.fate === 'arrived' && theme.pokemon) ending.candy = await payCandy(turn, expedition);
  await payParty(turn, expedition, ending);
  if (isLost(expedition)) await bury(turn, expedition);
  if (ending.fate === 'gave-up') return {};
  return { questDone: countDeed(turn, 'trail') };
}

export function takeMove(visit: Visit, prompt: Prompt, kind: TrailAction['kind'], choice: string): TrailResult {
  return press(visit, prompt, async (turn, expedition, theme) => {
    const { halt } = expedition;
    const action = findAction(legalActions(expedition, theme), kind, choice);
    if (!action) return { refused: 'not-now' };
    if (action.kind === 'depart') {
      await seatTeam(turn, expedition, theme);
      await chooseGraves(turn, expedition, visit.serverId ?? turn.trainer.id);
    }
    const refusal = takeAction(expedition, theme, action);
    if (refusal) return refusal;
    if (action.kind === 'guess' && halt?.kind === 'wild') return catchWild(turn, expedition, halt.wild, action.choice);
    if (spotsWild(expedition, theme)) await haltForWild(turn, expedition);
    return settleEnding(turn, expedition, theme);
  });
}

export function tradeGoods(visit: Visit, prompt: Prompt, deal: Deal, good: Good, typed: string): TrailResult {
  const sent = press(visit, prompt, async (_, expedition, theme) => {
    const quantity = wholeNumberIn(typed);
    if (quantity === undefined) return { refused: 'bad-quantity' };
    return takeAction(expedition, theme, { kind: deal, choice: good, quantity });
  });
  return keepingDraft(visit, prompt, { form: deal, good, quantity: typed }, sent);
}

export function switchTheme(visit: Visit, prompt: Prompt, id: string): TrailResult {
  return press(visit, prompt, async (turn, expedition) => {
    if (expedition.phase !== 'muster') return { refused: 'not-now' };
    await seatTeam(turn, expedition, themeOf(turn.game, id));
    advanceStep(expedition);
    return undefined;
  });
}

/** Names are taken until departure, even from a form that was opened some moves ago. */
export function giveNames(visit: Visit, prompt: Prompt, names: Names, typed: Draft): TrailResult {
  const sent = changeExpedition(visit, prompt, async (turn, expedition) => {
    const refusal = rename(expedition, themeOf(turn.game, expedition.theme), names);
    if (refusal) return refusal;
    advanceStep(expedition);
    return viewOf(turn, expedition);
  });
  return keepingDraft(visit, prompt, typed, sent);
}

/** Joining and leaving keep the step, so that they spoil no press or open form of the leader's. */
export function ride(visit: Visit, leaderId: string, expeditionId: string, joining: boolean): TrailResult {
  return play(visit, async (turn): TrailResult => {
    const { id, name } = turn.trainer;
    if (id === leaderId) return { refused: 'leads-this-party' };
    if (joining && !mayPlay(turn, leaderId)) return { refused: 'leader-cannot-play' };
    const expedition = await unlessUnreadable(turn.game, turn.tx.edit(expeditions, leaderId));
    if (!expedition) return { refused: 'party-gone' };
    if (expedition.id !== expeditionId || !isMustering(expedition)) return { refused: 'already-left' };
    const theme = themeOf(turn.game, expedition.theme);
    const refusal = joining ? addRider(expedition, theme, id, name) : dropRider(expedition, theme, id);
    if (refusal) return refusal;
    if (joining) await noteRide(turn, leaderId);
    else await forgetRide(turn, id, leaderId);
    return viewOf(turn, expedition, leaderId);
  });
}
