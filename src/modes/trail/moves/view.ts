import { type Species, speciesOf } from '../../../engine/species.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import type { Turn } from '../../../game/turn.ts';
import type { Led, Tombstone } from '../records.ts';
import { type Expedition, type Sight, sightOf } from '../rules/expedition.ts';
import { type Forecast, forecastsOf } from '../rules/forecast.ts';
import { legalActions, type TrailAction } from '../rules/legal-moves.ts';
import { ridersOf, withRidersHidden } from '../rules/muster.ts';
import { type ThemeData, themeOf } from '../themes.ts';
import { tombstonePassed } from './tombstones.ts';

export interface TrailView extends Led {
  sight: Sight;
  theme: ThemeData;
  actions: TrailAction[];
  forecasts: Forecast[];
  /** Whether there are riders to vote on the choices. */
  takesVotes: boolean;
  /** The species of the wild Pokémon in the way. */
  species: Species | undefined;
  /** The tombstone in the news, unless it has since been removed. */
  tombstone: Tombstone | undefined;
  /** Set when the pressed control was drawn for an earlier state, and so did nothing. */
  stale: boolean;
  /** Set when this very move ended the expedition, and that finished a quest of the leader's. */
  questDone?: boolean;
}

export async function viewOf(turn: Turn, expedition: Expedition, leaderId = turn.trainer.id): Promise<TrailView> {
  const theme = themeOf(turn.game, expedition.theme);
  const sight = withRidersHidden(sightOf(expedition), theme, (riderId) => !mayPlay(turn, riderId));
  const actions = legalActions(sight, theme);
  return {
    sight,
    theme,
    actions,
    forecasts: forecastsOf(sight, theme, actions),
    leaderId,
    takesVotes: ridersOf(sight.vehicle.party).length > 0,
    species: sight.halt?.kind === 'wild' ? speciesOf(turn.game.catalog, sight.halt.wild) : undefined,
    tombstone: await tombstonePassed(turn, expedition),
    stale: false,
  };
}
