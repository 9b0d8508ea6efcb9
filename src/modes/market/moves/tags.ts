// Shelves and other trainers' deals know a trainer only by a random alias, which no id can be matched to. It leads to a
// tag, which is a hash of their id, and the tag leads to the trainer. Deleting those two records cuts every link, even
// if the stall cannot be read. Neither is ever put in a message.

import type { Game } from '../../../game/game.ts';
import { shortHash } from '../../../game/hashes.ts';
import type { Turn } from '../../../game/turn.ts';
import { keyOf } from '../../../store/record-kind.ts';
import type { Transaction } from '../../../store/transaction.ts';
import { marketAliases, marketTags } from '../records.ts';

const TAG_LENGTH = 12;

/** A transaction's `get`, or the store's `peek`. */
type ReadRecord = Transaction['get'];

export function tagOf(trainerId: string): string {
  return shortHash(`market:${trainerId}`, TAG_LENGTH, 'base64url');
}

/**
 * Undefined once that trainer has deleted their account, even if they have come back since. An offer that was shelved
 * or posted by 0.1.0 has the tag in the place of the alias.
 */
export async function trainerIdBehind(read: ReadRecord, alias: string): Promise<string | undefined> {
  const aliased = await read(marketAliases, alias);
  const tagged = await read(marketTags, aliased?.tag ?? alias);
  return tagged?.trainerId;
}

/** The ids of the records of one kind that hold this text. It searches the whole store, so it is only for repairs. */
export async function idsHolding(game: Game, kindName: string, text: string): Promise<string[]> {
  const prefix = `${kindName}:`;
  const found = await game.store.search(text);
  return found.filter(({ key }) => key.startsWith(prefix)).map(({ key }) => key.slice(prefix.length));
}

/** If the tag's record cannot be read, the alias is found by the tag that it holds. */
export async function storedAliasOf({ game, tx, trainer }: Turn): Promise<string | undefined> {
  const tag = tagOf(trainer.id);
  const known = await tx.get(marketTags, tag);
  if (known || !tx.unreadable.has(keyOf(marketTags, tag))) return known?.alias;
  const [alias] = await idsHolding(game, marketAliases.name, tag);
  return alias;
}

/** The trainer's alias, which it makes lead to them. Their first listing or purchase makes it. */
export async function aliasOf(turn: Turn): Promise<string> {
  const { game, tx, trainer } = turn;
  const tag = tagOf(trainer.id);
  const stored = await storedAliasOf(turn);
  const alias = stored ?? game.newId();
  const tagged = await tx.get(marketTags, tag);
  if (tagged?.alias !== alias) tx.set(marketTags, tag, { trainerId: trainer.id, alias });
  const aliased = stored && (await tx.get(marketAliases, alias));
  if (!aliased) tx.set(marketAliases, alias, { tag });
  return alias;
}
