// Erases a server's records in small commits. Each leaves the store consistent, so the work can stop and go on later.

import { kindsOf } from '../../store/kinds.ts';
import { keepsDamagedCopy, type RecordKind } from '../../store/record-kind.ts';
import { boards, standingPages } from '../../store/records/boards.ts';
import type { Transaction } from '../../store/transaction.ts';
import { lanesOf, PAGE_SIZE, pageIdOf, placesIn } from '../boards/layout.ts';
import type { Game } from '../game.ts';
import { personalDataIn } from '../personal-data.ts';
import { forgetSomePings } from '../server/pings.ts';
import { changeSettings, readSettings } from '../server/settings.ts';
import { orUnreadable, unlessUnreadable } from '../unreadable.ts';
import { readServerUsage } from '../usage/server-usage.ts';
import { takeOffBoards } from './boards.ts';

const CHANNELS_PER_COMMIT = 25;

/** With the copy that was set aside if the record was ever damaged. */
function erase(tx: Transaction, kind: RecordKind<unknown>, id: string): void {
  tx.delete(kind, id);
  if (keepsDamagedCopy(kind)) tx.delete({ ...kind, name: `damaged:${kind.name}` }, id);
}

/** Takes the trainers of a lane's last page off the boards, and says whether pages remain. */
async function eraseLastPage(game: Game, tx: Transaction, serverId: string, lane: string): Promise<boolean> {
  const stored = await orUnreadable(game, tx.get(boards, lane));
  if (stored === undefined) return false;
  const places = await placesIn(game, lane, tx.get(boards, lane));
  const page = Math.max(0, Math.ceil(places / PAGE_SIZE) - 1);
  const lines = (await unlessUnreadable(game, tx.get(standingPages, pageIdOf(lane, page)))) ?? [];
  for (const { id } of lines) await takeOffBoards(game, tx, serverId, id);
  tx.delete(standingPages, pageIdOf(lane, page));
  if (page === 0) tx.delete(boards, lane);
  else tx.set(boards, lane, { places: page * PAGE_SIZE });
  return page > 0;
}

/** It yields before each commit. What the managers chose goes last, so a server that comes back meanwhile still has it. */
export async function* eraseServer(game: Game, serverId: string): AsyncGenerator<void> {
  const { store } = game;
  for (const lane of lanesOf(serverId)) {
    do yield;
    while (await store.transact((tx) => eraseLastPage(game, tx, serverId, lane)));
  }
  do yield;
  while (await store.transact((tx) => forgetSomePings(game, tx, serverId)));
  const { spawnChannels } = await readSettings(game, serverId);
  const { channels } = await readServerUsage(game, serverId);
  const channelIds = [...new Set([...spawnChannels, ...channels])];
  while (channelIds.length > 0) {
    yield;
    const some = channelIds.splice(0, CHANNELS_PER_COMMIT);
    await store.transact(async (tx) => {
      for (const kind of kindsOf(game.areas, 'channel')) for (const id of some) erase(tx, kind, id);
    });
  }
  yield;
  await changeSettings(game, serverId, async (tx) => {
    for (const area of personalDataIn(game)) await area.beforeErasingServer?.(tx, serverId);
    for (const kind of kindsOf(game.areas, 'server')) erase(tx, kind, serverId);
  });
}
