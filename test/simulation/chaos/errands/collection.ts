// Errands that a trainer runs alone: catching, shopping, transfers and rewards.

import { dayOf } from '../../../../src/engine/calendar.ts';
import { METER_LENGTH } from '../../../../src/engine/catching/tracking.ts';
import { editSearchLog } from '../../../../src/game/catching/search-log.ts';
import { learn } from '../../../support/expert.ts';
import { questsOn, recordDeed } from '../../../support/progress.ts';
import { together } from '../hands.ts';
import { giveCoins, givePokemon } from './supplies.ts';

export const catchWithCharm = {
  reaches: ['itemsBought', 'itemSearches', 'caught'],
  async run(scene, [player]) {
    const { hands, ledger } = scene;
    await giveCoins(scene, player, 150);
    await hands.follow(player, ['shop'], 'shop:item:charm', 'shop:start');
    const encounter = await hands.command(player, 'search');
    const wild = ledger.books.trainers.get(player.id)?.encounter?.wild;
    await hands.tap(player, encounter, `search:guess:${wild?.choices.indexOf(wild.number)}`);
  },
};

export const answerSilhouette = {
  reaches: ['silhouettesCaught'],
  needsPictures: true,
  async run({ hands, ledger, catalog }, [player]) {
    const [{ name, species }] = catalog.regions;
    await hands.stage(player, (turn) => learn(turn, species));
    // The first may be one that was waiting, or a shiny, which comes by name.
    for (let searches = 0; searches < 3; searches++) {
      const screens = await hands.command(player, 'search', { expert: true, region: name });
      const { wild, expert } = ledger.books.trainers.get(player.id)?.encounter ?? {};
      await hands.tap(player, screens, `search:guess:${wild?.choices.indexOf(wild.number)}`);
      if (expert) return;
    }
  },
};

export const huntShiny = {
  reaches: ['hunted'],
  async run(scene, [player]) {
    const { hands, ledger, catalog } = scene;
    await givePokemon(scene, player);
    await hands.stage(player, async (turn) => {
      turn.trainer.encounter = null;
      (await editSearchLog(turn)).tracking.points = METER_LENGTH.legendary;
    });
    await hands.command(player, 'track', { species: String(catalog.all[0].number) });
    const encounter = await hands.command(player, 'search');
    const wild = ledger.books.trainers.get(player.id)?.encounter?.wild;
    await hands.tap(player, encounter, `search:guess:${wild?.choices.indexOf(wild.number)}`);
    await hands.follow(player, ['track'], 'track:stop');
  },
};

export const dealInCandy = {
  reaches: ['candyBought', 'candySpent', 'candySold'],
  async run(scene, [player]) {
    const { hands, catalog } = scene;
    const { id } = await givePokemon(scene, player);
    await giveCoins(scene, player, 40);
    await hands.follow(player, ['shop', { candy: String(catalog.all[0].number) }], 'shop:buy-candy');
    await hands.follow(player, ['pokemon', { pokemon: id }], 'pokemon:power');
    await hands.follow(player, ['shop'], 'shop:professor', 'shop:sell');
  },
};

export const transferAndUndo = {
  reaches: ['sent', 'undone', 'undoneInBulk'],
  async run(scene, [player]) {
    const { hands } = scene;
    const [{ id }] = await together([1, 2, 3].map(() => givePokemon(scene, player)));
    await hands.follow(player, ['pokemon', { pokemon: id }], 'transfer:send', 'transfer:send', 'transfer:undo');
    await hands.follow(player, ['caught'], 'transfer:bulk', 'transfer:all', 'transfer:undo');
  },
};

export const claimRewards = {
  reaches: ['questCoins', 'candyPaid', 'achievementCoins'],
  async run({ hands }, [player]) {
    await hands.stage(player, async ({ trainer, now }) => {
      const [{ deed, goal }] = questsOn(trainer.quests, dayOf(now));
      recordDeed(trainer.quests, dayOf(now), deed, goal);
    });
    await hands.follow(player, ['profile'], 'profile:claim');
  },
};

export const showOffAndHide = {
  reaches: ['posted', 'cardsPosted', 'hid'],
  async run(scene, [player]) {
    const { id } = await givePokemon(scene, player, { shiny: true });
    await scene.hands.follow(player, ['pokemon', { pokemon: id }], 'showcase:post');
    await scene.hands.follow(player, ['profile'], 'profile:more', 'profile:open:card', 'profile:post-card');
    await scene.hands.follow(player, ['account privacy'], 'privacy:hide', 'privacy:reveal');
  },
};
