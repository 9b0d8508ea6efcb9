// What a player might do next, chosen from what a screen really drew and with no idea of what it does.
import { ComponentType } from 'discord.js';
import { between, pick, pickWeighted, shuffled } from '../../src/engine/dice.ts';
import { parseControl } from '../../src/screens/control-id.ts';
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

/** `name` is a feature and a verb, and perhaps the start of an argument: `shop:item` or `shop:item:charm`. */
export function isControl({ custom_id }, name) {
  const { feature, verb, argument } = parseControl(custom_id);
  return `${feature}:${verb}:${argument}:`.startsWith(`${name}:`);
}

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

/** Ways out are pressed less often than ways on, or no game would get far. Any other control has a weight of 1. */
const APPEALS = [
  [10, /^market:(species|offer|buy|pick|ask-price|list|take-back):/],
  [6, /^\w+:(guess|attack|accept):|^boss:move:|^trail:(depart|.*travel:(west|north))/],
  [6, /^(battle:fill|gym:(challenge|challenge-best|fight-on)|profile:claim|search:open):/],
  [6, /^(pokemon:(evolve|power)|shop:(sell|start|buy-candy)|spawn:light|transfer:(undo|all)):/],
  [0.15, /^\w+:(cancel|decline|ask-forfeit):|^(duel:quit|settings:play):|^trail:(look:quit|.*travel:(east|south))/],
];

function appeal({ custom_id }) {
  const { feature, verb, argument } = parseControl(custom_id);
  return APPEALS.find(([, pattern]) => pattern.test(`${feature}:${verb}:${argument}`))?.[0] ?? 1;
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
