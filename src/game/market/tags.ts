// Shared records and other people's buttons know a trainer only by a tag, which is a hash of their id. One record leads
// from the tag back to the trainer, so deleting that record cuts every such link, even if the stall cannot be read.
// Other trainers' deals outlive a deletion, so they hold a random alias instead, which no id can be matched to.

import { marketAliases, marketTags } from '../../store/records/market.ts';
import { shortHash } from '../hashes.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

const TAG_LENGTH = 12;

export function tagOf(trainerId: string): string {
  return shortHash(`market:${trainerId}`, TAG_LENGTH, 'base64url');
}

/** Undefined once that trainer has deleted their account. */
export async function trainerIdOf({ game, tx }: Turn, tag: string): Promise<string | undefined> {
  const found = await unlessUnreadable(game, tx.get(marketTags, tag));
  return found?.trainerId;
}

/** Makes the trainer's tag lead to them. */
export async function registerTag(turn: Turn): Promise<void> {
  const trainerId = turn.trainer.id;
  const tag = tagOf(trainerId);
  if ((await trainerIdOf(turn, tag)) !== trainerId) turn.tx.set(marketTags, tag, { trainerId });
}

/** The trainer's alias. Their first deal makes it. */
export async function aliasOf({ game, tx, trainer }: Turn): Promise<string> {
  const tag = tagOf(trainer.id);
  const known = await unlessUnreadable(game, tx.get(marketTags, tag));
  const alias = known?.alias ?? game.newId();
  if (alias === known?.alias) return alias;
  tx.set(marketTags, tag, { trainerId: trainer.id, alias });
  tx.set(marketAliases, alias, { tag });
  return alias;
}

/** Undefined once that trainer has deleted their account, even if they have come back since. */
export async function trainerIdBehind(turn: Turn, alias: string): Promise<string | undefined> {
  const found = await unlessUnreadable(turn.game, turn.tx.get(marketAliases, alias));
  return found && trainerIdOf(turn, found.tag);
}

export async function eraseTag({ game, tx, trainer }: Turn): Promise<void> {
  const tag = tagOf(trainer.id);
  const known = await unlessUnreadable(game, tx.get(marketTags, tag));
  if (known?.alias !== undefined) tx.delete(marketAliases, known.alias);
  tx.delete(marketTags, tag);
}
