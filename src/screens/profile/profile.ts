import { dailyStreak } from '../../engine/battle/daily-record.ts';
import { DAY } from '../../engine/calendar.ts';
import { type Deed, isDue, QUEST_CANDY, type Quest } from '../../engine/profile/quests.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { ProfileView } from '../../game/profile/profile.ts';
import { english } from '../../words/language.ts';
import { nextRegionLine } from '../catching/pokedex.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { candies, counted, door, figure } from '../legacy.ts';
import { COLOURS, colourOf } from '../looks.ts';
import { portrait } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { bar, fromNow, lines, plain } from '../text.ts';

const TASKS: Record<Deed, (goal: number) => string> = {
  catch: (goal) => `Catch ${goal} Pokémon`,
  streak: (goal) => `Reach a streak of ${goal}`,
  transfer: (goal) => `Transfer ${goal} Pokémon`,
  'power-up': () => 'Power up a Pokémon',
  battle: () => 'Fight a `/battle` to the end',
  gym: () => 'Fight a gym battle to the end',
  daily: () => 'Play the daily puzzle to the end',
};

function questLine(quest: Quest): string {
  const task = TASKS[quest.deed](quest.goal);
  if (quest.claimed) return `✅ ${task}`;
  return isDue(quest) ? `🎁 **${task}**` : `▫️ ${task} (${quest.progress}/${quest.goal})`;
}

function records(
  { guesses, catches, bestCp, battlesWon, daily, trailBest, rating, ratedDuels }: Trainer,
  day: number,
): string {
  return lines(
    guesses > 0 && `🎯 ${Math.round((100 * catches) / guesses)}% right in ${counted(guesses, 'guess', 'guesses')}`,
    bestCp > 0 && `💪 Strongest catch: CP ${figure(bestCp)}`,
    battlesWon > 0 && `⚔️ ${counted(battlesWon, 'battle')} won`,
    daily.solved > 0 &&
      `🧩 ${counted(daily.solved, 'puzzle')} solved · streak ${dailyStreak(daily, day)}, best ${daily.bestStreak}`,
    trailBest > 0 && `🧭 Best trail score: ${figure(trailBest)}`,
    ratedDuels > 0 && `🤺 Duel rating: ${figure(rating)}`,
  );
}

export function profileScreen(
  { trainer, day, gates, gyms, quests, buddy, claimed }: ProfileView,
  owner: string,
): Screen {
  const reach = gates.reduce((total, { open, region }) => total + (open ? region.species.length : 0), 0);
  const kind = buddy ? plain(buddy.species.name) : undefined;
  const due = quests.filter(isDue).length;
  const best = records(trainer, day);
  return {
    embed: {
      title: `🪪 ${plain(trainer.name)}`,
      description: lines(
        claimed > 0 && `🎉 You claimed **${candies(claimed, kind)}**.\n`,
        `📕 ${bar(trainer.speciesCaught, reach)} **${trainer.speciesCaught}** of ${reach} species`,
        `🎒 ${figure(heldBy(trainer))} Pokémon held`,
        nextRegionLine(gates, trainer.speciesCaught),
        `🔥 Streak **${trainer.streak}** · best ${trainer.bestStreak}`,
        `🏅 Badges: ${
          gyms
            .slice(0, trainer.badges)
            .map(({ emoji }) => emoji)
            .join(' ') || 'none yet'
        }`,
      ),
      fields: [
        {
          name: "Today's quests",
          value: lines(
            ...quests.map(questLine),
            `-# Each pays ${candies(QUEST_CANDY, kind)}, for your team's lead. New ones ${fromNow((day + 1) * DAY)}.`,
          ),
        },
        ...(best ? [{ name: 'Records', value: best }] : []),
      ],
      color: buddy ? colourOf(buddy.species) : COLOURS.grass,
    },
    ...(buddy && { picture: portrait(english, 'posing', buddy.species, buddy.shiny) }),
    rows: [
      row(
        due > 0 &&
          button(controlsOf('profile', owner)('claim'), `Claim ${candies(due * QUEST_CANDY)}`, {
            style: 'success',
            emoji: '🎁',
          }),
      ),
      row(door('search', owner, { style: due > 0 ? 'plain' : 'success' }), door('gym', owner), door('daily', owner)),
    ],
  };
}
