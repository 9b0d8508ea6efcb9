import { daysToWinter } from '../../engine/trail/conditions.ts';
import type { Ending, Fate, Sight } from '../../engine/trail/expedition.ts';
import { countAlive } from '../../engine/trail/party.ts';
import { isLost, type Score, scoreOf } from '../../engine/trail/score.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { button, row } from '../controls.ts';
import { allOf, candies, door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { newsOf } from './news.ts';
import { controlOf, paragraphs } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { partyAtAGlance } from './status.ts';
import { days, nameOf } from './words.ts';

function verdict({ theme }: TrailView, fate: Fate): [title: string, text: string, colour: number] {
  if (fate === 'arrived') return [`🏁 You reached ${theme.finish}!`, theme.arrival, COLOURS.gold];
  if (fate === 'winter') return ['❄️ Winter has come', 'The snow closes the passes, and then the rest.', COLOURS.blue];
  if (fate === 'perished') return ['🪦 The party is lost', 'Nobody is left to go on.', COLOURS.red];
  return ['🏳️ You turned back', 'Home is just as you left it, and somebody has your chair.', COLOURS.grey];
}

function breakdown(sight: Sight, { parts, multiplier, total }: Score, profession: string): string {
  const { party } = sight.vehicle;
  const labels = {
    distance: 'for distance',
    survivors: `for ${countAlive(party)} of ${party.length} standing`,
    health: 'for health',
    time: `for ${days(daysToWinter(sight))} to spare`,
    supplies: 'for money and supplies',
  };
  return lines(
    `**Score: ${figure(total)}**`,
    ...parts.map((part) => `+${figure(part.points)} ${labels[part.for]}`),
    `×${multiplier} as a ${profession}`,
  );
}

export function endingScreen(view: TrailView, { fate, formerBest, candy, epitaph }: Ending): Screen {
  const { sight, theme, leaderId } = view;
  const { party, miles, name } = sight.vehicle;
  const [title, text, color] = verdict(view, fate);
  const [score, lost] = [scoreOf(sight), isLost(sight)];
  const record =
    formerBest > 0
      ? `🏆 **A new personal best!** It was ${figure(formerBest)}.`
      : '🏆 **Your first score on the trail!**';
  return {
    embed: {
      author: { name: [name, `Day ${sight.vehicle.days}`, `${figure(miles)} miles`].filter(Boolean).join(' · ') },
      title,
      color,
      description: paragraphs(
        lines(newsOf(view), text, fate === 'arrived' && partyAtAGlance(party)),
        lost &&
          lines(
            `Here lies the party of **${nameOf(party[0])}**`,
            `“${plain(epitaph ?? theme.epitaph)}”`,
            '-# Later parties may pass this tombstone.',
          ),
        breakdown(sight, score, theme.professions[sight.profession]),
        lines(
          score.total > formerBest ? record : formerBest > 0 && `Your best is ${figure(formerBest)}.`,
          candy.length > 0 && `🍬 ${allOf(candy.map((one) => `+${candies(one.amount, plain(one.name))}`))}`,
          lost && party.some(({ pokemon }) => pokemon) && 'Your Pokémon are safe in your box.',
        ),
      ),
    },
    picture: mapPicture(view),
    rows: [
      row(
        lost && button(controlOf(view)('ask-epitaph'), 'Write epitaph', { style: 'primary', emoji: '🪦' }),
        door('trail', leaderId, { label: 'Play again', style: 'success' }),
      ),
    ],
  };
}
