import type { BattleRefusal } from './battle/refusals.ts';
import type { CatchingRefusal } from './catching/refusals.ts';
import type { CollectionRefusal } from './collection/refusals.ts';
import type { DuelRefusal } from './duel/refusals.ts';
import type { HostRefusal } from './host/refusals.ts';
import type { MarketRefusal } from './market/refusals.ts';
import type { ModRefusal } from './mod/refusals.ts';
import type { PowerRefusal } from './powers/powers.ts';
import type { ProfileRefusal } from './profile/refusals.ts';
import type { RaidRefusal } from './raid/refusals.ts';
import type { ServerRefusal } from './server/refusals.ts';
import type { ShopRefusal } from './shop/refusals.ts';
import type { ShowcaseRefusal } from './showcase/refusals.ts';
import type { SpeciesRef } from './species.ts';
import type { TradeRefusal } from './trade/refusals.ts';
import type { TrailRefusal } from './trail/refusals.ts';
import type { TransferRefusal } from './transfer/refusals.ts';

/** Why a move was not made. Whatever work led up to a refusal is never saved. */
export interface Refused<Reason extends string = string> {
  refused: Reason;
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === 'object' && result !== null && 'refused' in result;
}

/** The refusals that belong to no one area. */
export type SharedRefusal =
  | { refused: 'nothing-open' }
  | { refused: 'already-done' }
  | { refused: 'bad-choice' }
  | { refused: 'bad-page'; typed: string }
  | { refused: 'not-yours' }
  | { refused: 'needs-company' }
  | { refused: 'forced-private' }
  | { refused: 'with-yourself' }
  | { refused: 'with-a-bot' }
  | { refused: 'too-few-species'; needed: number; listed: number }
  | { refused: 'unknown-species'; typed: string; suggestions: SpeciesRef[] };

/** Each area lists its own in its `refusals.ts`. A reason's name is used by one area only. */
export type Refusal =
  | SharedRefusal
  | PowerRefusal
  | HostRefusal
  | CatchingRefusal
  | CollectionRefusal
  | TransferRefusal
  | BattleRefusal
  | TradeRefusal
  | MarketRefusal
  | DuelRefusal
  | RaidRefusal
  | ServerRefusal
  | ModRefusal
  | ShopRefusal
  | ShowcaseRefusal
  | TrailRefusal
  | ProfileRefusal;
