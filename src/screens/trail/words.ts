import type { ThemeText } from '../../content/trail.ts';
import type { Sight } from '../../engine/trail/expedition.ts';
import { GOODS, type Good } from '../../engine/trail/goods.ts';
import type { Depot, Terrain } from '../../engine/trail/map.ts';
import { NAME_LENGTH } from '../../engine/trail/muster.ts';
import { helper, type Perk } from '../../engine/trail/perks.ts';
import type { Person } from '../../engine/trail/person.ts';
import type { Effect } from '../../engine/trail/theme.ts';
import { counted, figure } from '../legacy.ts';
import { clip, plain } from '../text.ts';

/** What nearly every line is worded from. */
export interface Telling {
  sight: Sight;
  theme: ThemeText;
}

export const TERRAIN_LOOKS: Record<Terrain, { emoji: string; colour: number }> = {
  plains: { emoji: '🌾', colour: 0x9ccb5a },
  forest: { emoji: '🌲', colour: 0x3f8f4a },
  mountains: { emoji: '⛰️', colour: 0x9a8f94 },
  desert: { emoji: '🌵', colour: 0xe6c377 },
  river: { emoji: '🌊', colour: 0x4f9be0 },
};

export const dollars = (amount: number): string => `$${figure(amount)}`;
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const days = (count: number): string => counted(count, 'day');
export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const sign = (change: number): string => (change < 0 ? '−' : '+');

/** Safe for markdown. */
export const nameOf = (member: Person | undefined): string => plain(clip(member?.name ?? 'Somebody', NAME_LENGTH));

export const depotName = ({ depots }: ThemeText, { name }: Depot): string => depots[name % depots.length] ?? '';

export function amountOf({ goods }: ThemeText, good: Good, quantity: number): string {
  return counted(quantity, goods[good].one, goods[good].many);
}

/** Fills the blanks in a theme's text. */
export function tell({ sight, theme }: Telling, text: string, member = 0, perk?: Perk): string {
  const { party, type } = sight.vehicle;
  const blanks: Record<string, string> = {
    name: `**${nameOf(party[member])}**`,
    helper: `**${nameOf(perk && helper(party, perk))}**`,
    vehicle: type,
    ox: theme.goods.oxen.one,
    oxen: theme.goods.oxen.many,
  };
  return text.replace(/\{(\w+)\}/g, (_, blank: string) => blanks[blank] ?? blank);
}

/** Such as "2 days, −1 spare part"; empty when nothing changes. */
export function effectWords({ sight, theme }: Telling, effect: Effect, member?: number): string {
  const { money, health, everyone } = effect;
  const who = member === undefined ? 'one of you' : nameOf(sight.vehicle.party[member]);
  const goods = GOODS.map((good) => effect[good] && sign(effect[good]) + amountOf(theme, good, Math.abs(effect[good])));
  return [
    effect.days && days(effect.days),
    money && sign(money) + dollars(Math.abs(money)),
    ...goods,
    everyone && `${sign(everyone)}${Math.abs(everyone)} health each`,
    health && `${sign(health)}${Math.abs(health)} health for ${who}`,
    effect.ill && (health ? 'now ill' : `${who} falls ill`),
    effect.scout && 'more of the map',
  ]
    .filter(Boolean)
    .join(', ');
}
