// Errands that see a fight through to its end.
import { raids } from '../../../../src/modes/raid/records.ts';
import { findControls, together } from '../hands.ts';
import { givePokemon } from './supplies.ts';

const MOST_GYM_TAPS = 20;
/** An attack fails when the boss strikes, which it never does three rounds running. */
const ROUNDS_TO_LAND_A_HIT = 3;

/** The first player starts with eight badges, and a team that wins the ninth. */
export const challengeGym = {
  reaches: ['badgesWon', 'hallEntries'],
  async run({ hands }, [player]) {
    await hands.follow(player, ['gym'], 'gym:challenge', ...Array(MOST_GYM_TAPS).fill('gym:fight-on'));
  },
};

export const duel = {
  reaches: ['duelled'],
  async run(scene, [host, rival]) {
    const { hands } = scene;
    await together([host, rival].map((player) => givePokemon(scene, player)));
    const begun = await hands.tap(rival, await hands.command(host, 'duel', { trainer: rival }), 'duel:accept');
    const fought = await together([host, rival].map((player) => hands.tap(player, begun, 'duel:attack')));
    await hands.tapAll(host, fought, 'duel:quit', 'duel:yield');
  },
};

/** Leaves the boss one point of health, and the damage that it has taken as it was. */
async function weakenBoss(tx, channelId) {
  const boss = (await tx.edit(raids, channelId))?.boss;
  if (!boss?.health) return;
  boss.fullHealth -= boss.health - 1;
  boss.health = 1;
}

/** A newcomer fights too. The first player leaves their reward for later. */
export const winRaid = {
  reaches: ['raidTurns', 'raidsWon', 'raidRewards', 'raidGuesses'],
  async run({ hands, newcomer }, players) {
    const [first] = players;
    const party = [...players, newcomer];
    const volley = (screens) => together(party.map((player) => hands.tap(player, screens, 'boss:move')));
    const isOn = (screens) => findControls(first, screens, 'boss:move').length > 0;
    const lobby = await hands.command(first, 'raid');
    let raid = await volley(isOn(lobby) ? lobby : await hands.tap(first, lobby, 'raid:start'));
    await hands.stage(first, ({ tx }) => weakenBoss(tx, first.channelId));
    for (let round = 0; round < ROUNDS_TO_LAND_A_HIT && isOn(raid); round++) raid = await volley(raid);
    await together(party.slice(1).map((player) => hands.tapAll(player, raid, 'boss:collect', 'boss:guess')));
  },
};
