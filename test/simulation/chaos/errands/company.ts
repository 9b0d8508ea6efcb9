// Errands for several trainers: a trade, a spawn and the end of a trail.

import { noteRide } from '../../../../src/modes/trail/moves/riders.ts';
import { expeditions } from '../../../../src/modes/trail/records.ts';
import { takeAction } from '../../../../src/modes/trail/rules/moves.ts';
import { addRider, newExpedition } from '../../../../src/modes/trail/rules/muster.ts';
import { themes } from '../../../support/content.ts';
import { findControls, together } from '../hands.ts';
import { giveCoins, givePokemon } from './supplies.ts';

export const tradeForCoins = {
  reaches: ['pokemonTraded', 'coinsTraded'],
  async run(scene, [seller, buyer]) {
    const { hands } = scene;
    await givePokemon(scene, seller);
    await giveCoins(scene, buyer, 25);
    const joined = await hands.tap(buyer, await hands.command(seller, 'trade', { trainer: buyer }), 'trade:join');
    const offered = await hands.tap(seller, joined, 'trade:mon', /^add:/);
    const priced = await hands.fillIn(buyer, offered, 'trade:amounts', { coins: '25' });
    await together([seller, buyer].map((player) => hands.tap(player, priced, 'trade:accept')));
  },
};

const MOST_LOOKS = 10;

/** The announcement follows the answer, and after a failure there is none. A command passes the time between looks. */
async function announcedIncense({ hands, table }, player) {
  const offersNext = (message) => findControls(player, [message], 'spawn:next').length > 0;
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const announcement = table.discord.messagesIn(player.channelId).findLast(offersNext);
    if (announcement) return [announcement];
    await hands.command(player, 'help');
  }
  return [];
}

/** Three players each try another of the three numbers, so one is right. */
export const raceForSpawn = {
  reaches: ['incenseLit', 'incenseSpawns', 'spawnsWon', 'pingsAskedFor', 'pingsEnded'],
  async run(scene, [lighter, ...guessers]) {
    const { hands, manager } = scene;
    await hands.tap(manager, await hands.command(manager, 'settings'), 'settings:spawn', [lighter.channelId]);
    for (const player of [lighter, ...guessers]) await hands.follow(player, ['track'], 'track:ping:on', 'track:pick');
    await hands.follow(lighter, ['track'], 'track:ping:off');
    await giveCoins(scene, lighter, 100);
    const offer = await hands.follow(lighter, ['shop'], 'shop:item:incense');
    await hands.tap(lighter, offer, 'spawn:light');
    // Incense that is burning already is shown in place of the offer.
    const lit = [...offer, ...(await announcedIncense(scene, lighter))];
    const spawn = await hands.tap(lighter, lit, 'spawn:next');
    await together(guessers.map((player, place) => hands.tap(player, spawn, `spawn:guess:${place}`)));
  },
};

export async function stageLastMove(turn, riders) {
  const { game, tx, trainer } = turn;
  const [theme] = themes;
  const expedition = newExpedition(game.newId(), game.newDice(), theme, trainer.name);
  for (const rider of riders) {
    addRider(expedition, theme, rider.id, rider.name);
    await noteRide(await turn.involve(rider), trainer.id);
  }
  for (const move of [{ kind: 'profession', choice: 'banker' }, { kind: 'load' }, { kind: 'depart' }]) {
    takeAction(expedition, theme, move);
  }
  expedition.vehicle.cell = 1;
  tx.set(expeditions, trainer.id, expedition);
}

/** One rider's vote is in before the leader moves, and the others race the leader. */
export const arriveTogether = {
  reaches: ['voted', 'sharesPaid'],
  async run({ hands }, [leader, ...riders]) {
    const west = `trail:choose:${leader.id}:travel:west`;
    await hands.stage(leader, (turn) => stageLastMove(turn, riders));
    const [early, ...late] = riders;
    const voted = await hands.tap(early, await hands.command(leader, 'trail'), west);
    await together([...late, leader].map((player) => hands.tap(player, voted, west)));
  },
};
