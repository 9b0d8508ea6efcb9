// What a player might do next, chosen from what a screen really drew and with no idea of what it does.
import { ComponentType } from 'discord.js';
import { between, pick, pickWeighted, shuffled } from '../../src/engine/dice.ts';
import { buttons, selects } from '../support/player.ts';

const GAMES = [
  'search',
  'pokedex',
  'track',
  'caught',
  'pokemon',
  'transfer',
  'shop',
  'profile',
  'battle',
  'daily',
  'team',
  'gym',
  'trail',
  'trade',
  'market',
  'duel',
  'raid',
  'leaderboard',
];
const TYPED = [
  '1',
  '2',
  '3',
  '40',
  '0',
  '-1',
  '999999',
  'x',
  '*'.repeat(200),
  '@everyone <@1> [a](http://b.cd)',
  '😀'.repeat(100),
];

export const controlsOn = (message) =>
  [...buttons(message), ...selects(message)].filter(({ disabled, url }) => !disabled && !url);

/** Deals out command names so that each comes up once before any comes up again. */
export function commandDeck(dice, extras) {
  let deck = [];
  return () => {
    if (deck.length === 0) deck = shuffled(dice, [...GAMES, ...extras]);
    return deck.pop();
  };
}

export const optionsFor = (name, trainer) =>
  ['trade', 'duel', 'profile trainer', 'pokedex trainer'].includes(name) ? { trainer } : {};

/** Ways out are pressed less often than ways on, or no game would get far. */
function appeal({ label = '', custom_id }) {
  if (/^1:market:(species|offer|buy|pick|ask-price|list|take-back):/.test(custom_id)) return 10;
  if (
    /^(Accept|Attack|Fight on|West|North|Set out|Challenge|Claim \d|Random|Fill|Evolve|Power up|Search again|Sell$|Buy for|Use one|\d+ for |Undo$|Transfer \d$|#)/.test(
      label,
    )
  )
    return 6;
  return /^(Cancel|Decline|Forfeit|Give up|East|South|Transfer \d\d)/.test(label) || custom_id.includes('settings:play')
    ? 0.15
    : 1;
}

/** A control on the message, who it is meant for, and `use(player)` to press it or choose from it. */
export function pickControl(dice, message, players, channels) {
  const control = pickWeighted(dice, controlsOn(message), appeal);
  const owners = players.filter(({ id }) => control.custom_id.includes(`:${id}:`));
  const involved = players.filter(({ id }) => control.custom_id.includes(id));
  // Such a control names the party's leader, and is for the others too.
  const namesLeader = /^1:trail:(join|leave|choose):/.test(control.custom_id);
  const offered =
    control.options?.map(({ value }) => value) ?? (control.type === ComponentType.RoleSelect ? [] : channels);
  const values = shuffled(dice, offered).slice(0, between(dice, control.min_values ?? 1, control.max_values ?? 1));
  return {
    control,
    meantFor: pick(
      dice,
      [owners, namesLeader ? [] : involved, players].find((some) => some.length > 0),
    ),
    use: (player) => (control.label ? player.press(message, control) : player.choose(message, values, control)),
  };
}

export function fillIn(dice, modal) {
  // An even length never cuts an emoji in half.
  const typed = ({ component: { custom_id, max_length = 100 } }) => [
    custom_id,
    pick(dice, TYPED).slice(0, max_length & ~1),
  ];
  return Object.fromEntries(modal.components.map(typed));
}
