// Trainers who catch and trade without pause, from two places at once, and remember all that they were shown.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { parseControl } from '../../src/screens/control-id.ts';
import { offerGift, rightGuess } from '../support/moves.ts';
import { button, text } from '../support/player.ts';

/** With two shards, these reach different ones. */
const PLACES = ['server', 'private'];
const INTERRUPTED = Symbol('no screen came, or only an apology');

export const saveOf = async (player) => JSON.parse((await player.command('account export')).message.files[0].data);

export function gatherCrowd(newPlayer, pairCount) {
  const pairs = Array.from({ length: pairCount }, () => [newPlayer({ name: 'Red' }), newPlayer({ name: 'Blue' })]);
  const trainers = pairs.flat();
  /** Who may hold each Pokémon that was shown: two trainers while a trade's end is unknown. */
  const holders = new Map();
  const encountersAnswered = new Set();
  const unfinishedTrades = new Set();
  const shown = { catches: 0, trades: 0 };
  const watchers = new Set();
  const announce = (event) => [...watchers].map((watcher) => watcher(event));

  /** The trainer's hands, which give up on a move once play is over or a step shows no screen of the game. */
  function handsOf(trainer, place, round) {
    const guarded =
      (gesture) =>
      async (...given) => {
        if (round.over) throw INTERRUPTED;
        const outcome = await trainer.in(place)[gesture](...given);
        if (!outcome.message?.embeds.length) throw INTERRUPTED;
        return outcome;
      };
    return { ...trainer, command: guarded('command'), press: guarded('press'), choose: guarded('choose') };
  }

  async function catchOnce(hands) {
    const { message } = await hands.command('search');
    const answer = rightGuess(message);
    encountersAnswered.add(answer.custom_id);
    announce('guess');
    const card = button((await hands.press(message, answer)).message, 'View');
    const id = card && parseControl(card.custom_id).activity;
    if (!id || holders.has(id)) return;
    holders.set(id, [hands.id]);
    shown.catches++;
    announce('caught');
  }

  async function giveOnce(pair, round) {
    const [giver, taker] = Math.random() < 0.5 ? pair : pair.toReversed();
    const [id] = [...holders].findLast(([, ids]) => ids.join() === giver.id) ?? [];
    if (!id) return sleep(10);
    const [giving, taking] = [handsOf(giver, PLACES[0], round), PLACES.map((place) => handsOf(taker, place, round))];
    const open = async (hands, other) => (await hands.command('trade', { trainer: other })).message;
    if (unfinishedTrades.has(pair)) await giving.press(await open(giving, taker), 'Cancel');
    unfinishedTrades.add(pair);
    const screens = [(await offerGift(giving, taker, id)).message, await open(taking[1], giver)];
    holders.set(id, [giver.id, taker.id]);
    announce('accept');
    let complete = false;
    // Each answer is noted as it comes. The other press may be given up seconds later, when the Pokémon has moved on.
    async function accept(hands, at) {
      const { message } = await hands.press(screens[at], 'Accept');
      if (complete || !text(message).includes('Trade complete')) return;
      complete = true;
      holders.set(id, [taker.id]);
      unfinishedTrades.delete(pair);
      shown.trades++;
      announce('traded');
    }
    await Promise.allSettled(taking.map(accept));
  }

  return {
    shown,
    /** Resolves at the next `guess` or `accept` about to be pressed, or `caught` or `traded` shown. */
    next: (wanted) =>
      new Promise((resolve) => {
        const watcher = (event) => event === wanted && watchers.delete(watcher) && resolve();
        watchers.add(watcher);
      }),
    /** The function returned stops play, and resolves once every move has been answered or given up. */
    play() {
      const round = { over: false };
      async function repeat(move) {
        while (!round.over) await move().catch((error) => (error === INTERRUPTED ? sleep(50) : Promise.reject(error)));
      }
      const playing = Promise.all([
        ...trainers.flatMap((one) => PLACES.map((place) => repeat(() => catchOnce(handsOf(one, place, round))))),
        ...pairs.map((pair) => repeat(() => giveOnce(pair, round))),
      ]);
      return () => {
        round.over = true;
        return playing;
      };
    },
    /** Checks the saves against what was shown, while no move is under way. Gives the number of Pokémon held. */
    async audit() {
      const found = new Map();
      let catches = 0;
      for (const trainer of trainers) {
        const save = await saveOf(trainer);
        catches += save.trainer.catches;
        expect(save.pokedex.reduce((sum, { candies }) => sum + candies, 0)).toBe(3 * save.trainer.catches);
        for (const { id } of save.pokemon) found.set(id, [...(found.get(id) ?? []), trainer.id]);
      }
      const doubled = [...found].filter(([, ids]) => ids.length > 1);
      const lost = [...holders.keys()].filter((id) => !found.has(id));
      const misplaced = [...found].filter(([id, [holder]]) => holders.get(id)?.includes(holder) === false);
      expect({ doubled, lost, misplaced }).toEqual({ doubled: [], lost: [], misplaced: [] });
      expect(found.size).toBe(catches);
      expect(catches).toBeLessThanOrEqual(encountersAnswered.size);
      for (const [id, ids] of found) holders.set(id, ids);
      return found.size;
    },
  };
}
