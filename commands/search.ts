import { type Answer, type Command, type Press, readerFor, show } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { askName, guess, takeClue } from '../src/game/catching/answer.ts';
import { switchExpert } from '../src/game/catching/expert.ts';
import { suggestRegions } from '../src/game/catching/regions.ts';
import { search } from '../src/game/catching/search.ts';
import type { Visit } from '../src/game/game.ts';
import { searchScreen } from '../src/screens/catching/encounter.ts';
import { switchedLine } from '../src/screens/catching/expert.ts';
import { regionChoice } from '../src/screens/catching/suggestions.ts';
import { lines } from '../src/screens/text.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

function searchAgain(visit: Visit, { activity, argument }: Press): Promise<Answer> {
  // The button may be older than the owner's species file, and name a region that is gone.
  const isListed = visit.game.catalog.regions.some(({ name }) => name === argument);
  return show(visit, search(visit, isListed ? argument : null, activity), searchScreen);
}

/** The switch is a move of its own, so that it holds, and is confirmed, even if the search is refused. */
async function afterSwitch(visit: Visit, on: boolean, searching: () => Promise<Answer>): Promise<Answer> {
  await switchExpert(visit, on);
  const answer = await searching();
  if (!('screen' in answer)) return answer;
  const content = lines(switchedLine(readerFor(visit), on), answer.screen.content);
  return { ...answer, screen: { ...answer.screen, content } };
}

export const searchCommand: Command<VerbOf<'search'>> = {
  definition: playerCommand('search', 'search.command')
    .addStringOption(suggested('region', 'search.option.region'))
    .addBooleanOption((option) => described(option, 'expert', 'expert.option')),
  audience: 'play',
  run(visit, options) {
    const searching = (): Promise<Answer> => show(visit, search(visit, options.getString('region')), searchScreen);
    const expert = options.getBoolean('expert');
    return expert === null ? searching() : afterSwitch(visit, expert, searching);
  },
  async suggest(visit, options) {
    const gates = await suggestRegions(visit, options.getFocused());
    return gates.map((gate) => regionChoice(readerFor(visit), gate));
  },
  presses: {
    open: searchAgain,
    expert: (visit, press) => afterSwitch(visit, true, () => searchAgain(visit, press)),
    guess: (visit, { activity, argument }) => show(visit, guess(visit, activity, Number(argument)), searchScreen),
    name: (visit, { activity }) => show(visit, askName(visit, activity), searchScreen),
    clue: (visit, { activity }) => show(visit, takeClue(visit, activity), searchScreen),
  },
};
