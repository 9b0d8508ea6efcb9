// Errands in which a trainer is banned or barred in the middle of everything, and the others try to carry on.
import { together } from '../hands.ts';
import { stageLastMove } from './company.ts';
import { list } from './market.ts';
import { giveCoins, givePokemon } from './supplies.ts';

/** Gives the screens of a gift that only the partner has yet to accept, a duel under way, a purchase and a trail. */
async function getInvolved(scene, [trainer, partner, buyer, leader]) {
  const { hands } = scene;
  await together([trainer, partner].map((player) => givePokemon(scene, player)));
  const { number, stall } = await list(scene, trainer);
  await giveCoins(scene, buyer, 60);
  const purchase = await hands.follow(buyer, ['market', { species: String(number) }], 'market:offer');
  const duel = await hands.tap(partner, await hands.command(trainer, 'duel', { trainer: partner }), 'duel:accept');
  const opened = await hands.command(trainer, 'trade', { trainer: partner });
  const trade = await hands.tap(trainer, await hands.tap(trainer, opened, 'trade:mon', /^add:/), 'trade:accept');
  await hands.stage(leader, (turn) => stageLastMove(turn, [trainer]));
  return { stall, purchase, duel, trade, trail: await hands.command(leader, 'trail') };
}

function shutOutBy(command) {
  return {
    reaches: ['tradeLeftWhileOut', 'duelLeftWhileOut', 'unlistedWhileOut'],
    async run(scene, players) {
      const { hands, table } = scene;
      const [trainer, partner, buyer, leader] = players;
      const { stall, purchase, duel, trade, trail } = await getInvolved(scene, players);
      await command(scene, trainer, '');
      table.world.pass(1000);

      const west = `trail:choose:${leader.id}:travel:west`;
      await together([
        hands.tap(partner, trade, 'trade:accept'),
        hands.tap(buyer, purchase, 'market:buy'),
        hands.tap(trainer, trail, west),
        hands.tap(trainer, duel, 'duel:attack'),
      ]);
      await together([
        hands.tap(leader, trail, west),
        hands.tapAll(partner, duel, 'duel:quit', 'duel:yield'),
        hands.tap(trainer, trade, 'trade:cancel'),
        hands.tap(trainer, stall, 'market:take-back'),
      ]);
      await command(scene, trainer, 'un');
    },
  };
}

export const banMidway = shutOutBy(({ hands, host }, trainer, prefix) =>
  hands.command(host, `host ${prefix}ban`, { trainer, reason: 'Scripting' }),
);

export const barMidway = shutOutBy(({ hands, manager }, member, prefix) =>
  hands.command(manager, `mod ${prefix}bar`, { member }),
);
