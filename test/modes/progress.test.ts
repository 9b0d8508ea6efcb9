import { expect, test } from 'vitest';
import { dayOf } from '../../src/engine/calendar.ts';
import { boardsOf } from '../../src/game/boards/leaderboard.ts';
import { play } from '../../src/game/play.ts';
import { openAchievements } from '../../src/game/profile/achievements.ts';
import { claimRewards, openProfile } from '../../src/game/profile/profile.ts';
import { switchedOff } from '../../src/game/switches.ts';
import { crowdedGame } from '../game/crowded-game.ts';

const ASH = '900000000000001001';
const isPuzzles = ({ measure }) => measure.startsWith('puzzle');

test.each([
  ['switched off', (game) => switchedOff(game, ['daily']), ['puzzler']],
  ['deleted', ({ areas }) => ({ areas: areas.filter(({ name }) => name !== 'daily') }), []],
])('a mode that is %s takes its goals with it, and leaves the title that it gave', async (_, change, listed) => {
  const scene = crowdedGame();
  const { game, visit } = scene;
  await scene.give(visit(ASH), 1);
  await play(visit(ASH), async ({ trainer, now }) => Object.assign(trainer.daily, { day: dayOf(now), bestStreak: 7 }));
  const { coins } = await claimRewards(visit(ASH), null);
  const { areas, areasOn = areas } = change(game);
  Object.assign(game, { areas, areasOn });

  expect(await openProfile(visit(ASH))).toMatchObject({ title: 'puzzler', coins });
  const { achievements } = await openAchievements(visit(ASH), 'adventures');
  expect(achievements.filter(isPuzzles).map(({ id }) => id)).toEqual(listed);
  expect(boardsOf(game).map(({ id }) => id)).not.toContain('daily');
  for (let day = 0; day < 20; day++) {
    game.pass(86_400_000);
    const { quests } = await openProfile(visit(ASH));
    expect(quests.map(({ deed }) => deed)).not.toContain('daily');
  }
});
