import { row } from '../controls.ts';
import { door } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

const SECTIONS = {
  '🌿 Collect': [
    '`/search` meets a wild Pokémon',
    '`/pokedex` and `/caught` list yours',
    '`/pokemon` evolves and powers up',
    '`/transfer` swaps one for a candy',
    '`/profile` has badges and daily quests',
  ],
  '⚔️ Play': [
    '`/battle` drafts any five against the CPU',
    '`/daily` is the puzzle of the day',
    '`/team` and `/gym` win you badges',
    '`/trail` leads a party across the map',
  ],
  '🤝 Together': [
    '`/trade` and `/duel` with a friend',
    '`/leaderboard` ranks this server',
    '`/settings` is for its managers',
  ],
  '🔒 Your data': [
    'The bot stores your Discord id, your name and your game, and never reads what you write in chat. `/account export` shows it all, and `/account delete` erases it. Report problems to whoever runs this bot.',
  ],
};

/** Its buttons have no owner, so each opens in a new message and the help stays. */
export const helpScreen: Screen = {
  embed: {
    title: 'How to play Tallgrass',
    description:
      'Press **Search**, then pick the wild Pokémon’s Pokédex number to catch it. A wrong guess teaches you the right one.',
    fields: Object.entries(SECTIONS).map(([name, items]) => ({ name, value: lines(...items) })),
    color: COLOURS.grass,
    footer: { text: 'An unofficial fan project. Pokémon belongs to Nintendo, Creatures and GAME FREAK.' },
  },
  rows: [row(door('search', '', { style: 'success' }), door('battle', ''), door('trail', ''))],
};
