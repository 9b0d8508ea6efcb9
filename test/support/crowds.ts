// Saves with very many trainers, servers or partners, written as storage format 1 had them. `rows` maps keys to text.

import { standingOf } from '../../src/engine/boards/standings.ts';
import { pairOf } from '../../src/engine/meeting.ts';
import { newTrainer } from '../../src/engine/trainer.ts';
import { laneOf, PAGE_SIZE, pageIdOf } from '../../src/game/boards/layout.ts';
import { trades } from '../../src/modes/trade/records.ts';
import { openTrade } from '../../src/modes/trade/rules/trade.ts';
import { decode, encode } from '../../src/store/record-kind.ts';
import { trainers } from '../../src/store/records/trainer.ts';

export const crowdId = (index) => String(3n * 10n ** 17n + BigInt(index));

const stored = (value) => JSON.stringify({ v: 1, value });

function changeTrainer(rows, id, change) {
  const trainer = decode(trainers, id, rows.get(`trainer:${id}`));
  change(trainer);
  rows.set(`trainer:${id}`, encode(trainers, trainer));
}

/** Lines for trainers who have caught from 1 to 151 species. */
export function rivals(count) {
  const blank = standingOf(newTrainer('', ''));
  return Array.from({ length: count }, (_, at) => ({
    ...blank,
    id: crowdId(at),
    name: `Rival ${at}`,
    pokedex: 1 + (at % 151),
  }));
}

/** Writes a server's whole board. Gives each trainer's page, by id. */
export function writeBoard(rows, serverId, lines) {
  const lanes = new Map();
  const pages = new Map();
  for (const line of lines) {
    const lane = laneOf(serverId, line.id);
    if (!lanes.has(lane)) lanes.set(lane, []);
    pages.set(line.id, Math.floor(lanes.get(lane).length / PAGE_SIZE));
    lanes.get(lane).push(line);
  }
  for (const [lane, inLane] of lanes) {
    rows.set(`board:${lane}`, stored({ places: inLane.length }));
    for (let at = 0; at < inLane.length; at += PAGE_SIZE) {
      rows.set(`standings:${pageIdOf(lane, at / PAGE_SIZE)}`, stored(inLane.slice(at, at + PAGE_SIZE)));
    }
  }
  return pages;
}

/** Puts a stored trainer on the boards of these servers, which must be empty, after the `others`. */
export function enterOnBoards(rows, id, serverIds, others = []) {
  changeTrainer(rows, id, (trainer) => {
    for (const serverId of serverIds) {
      trainer.boards[serverId] = writeBoard(rows, serverId, [...others, standingOf(trainer)]).get(id);
    }
  });
}

/** Gives a stored trainer `count` partners, each with a trade that was opened at `metAt`. */
export function addPartners(rows, id, count, metAt) {
  changeTrainer(rows, id, (trainer) => {
    for (let at = 0; at < count; at++) {
      const partner = { ...newTrainer(crowdId(at), `Partner ${at}`), partners: { [id]: metAt } };
      trainer.partners[partner.id] = metAt;
      rows.set(`trainer:${partner.id}`, encode(trainers, partner));
      rows.set(`trade:${pairOf(id, partner.id)}`, encode(trades, openTrade(`trade${at}`, trainer, partner, metAt)));
    }
  });
}

/** The reads and commits of a database that is kept in `rows`. */
export function inMemory(rows) {
  return {
    read: async (keys) => keys.map((key) => rows.get(key)),
    async commit({ writes }) {
      for (const [key, text] of writes) {
        if (text === null) rows.delete(key);
        else rows.set(key, text);
      }
      return true;
    },
  };
}

/** Wraps a database, and notes each read's keys and each commit's writes. */
export function watched(database) {
  const seen = { reads: [], commits: [] };
  const wrapped = {
    ...database,
    read(keys) {
      seen.reads.push(keys);
      return database.read(keys);
    },
    commit(commit) {
      if (commit.writes.size > 0) seen.commits.push(commit.writes);
      return database.commit(commit);
    },
  };
  return { seen, database: wrapped };
}

export function bytesIn(writes) {
  return [...writes].reduce((total, [key, text]) => total + Buffer.byteLength(key + (text ?? '')), 0);
}
