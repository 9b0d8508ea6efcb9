// Discord's inline markdown. It is built as elements, never as HTML, so text always stays text.
import type { ComponentChild, VNode } from 'preact';
import { useSeat } from '../seat.ts';
import { Timestamp } from './timestamp.tsx';

function Mention({ sign, id }: { sign: string; id: string }): VNode {
  const { world } = useSeat();
  const known = sign === '#' ? world.channels : [...world.players, world.bot, ...world.roles];
  return <span class="mention">{sign + (known.find((one) => one.id === id)?.name ?? 'unknown')}</span>;
}

export const link = (href: string, label: ComponentChild): VNode => (
  <a href={href} target="_blank" rel="noreferrer">
    {label}
  </a>
);

/** Tried in order at each position. A drawing takes its pattern's groups. */
const rules: [RegExp, (...groups: string[]) => ComponentChild][] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(.+?)\1(?!`)/sy, (_ticks, code) => <code>{code}</code>],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (inner) => <strong>{inline(inner)}</strong>],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (inner) => <u>{inline(inner)}</u>],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, (inner) => <em>{inline(inner)}</em>],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, (inner) => <em>{inline(inner)}</em>],
  [/~~((?:\\.|[^\\])+?)~~/sy, (inner) => <s>{inline(inner)}</s>],
  [
    /\|\|((?:\\.|[^\\])+?)\|\|/sy,
    (inner) => (
      <button type="button" class="spoiler" onClick={(event) => event.currentTarget.classList.add('revealed')}>
        <span>{inline(inner)}</span>
      </button>
    ),
  ],
  [/<([@#])[!&]?(\d+)>/y, (sign, id) => <Mention sign={sign} id={id} />],
  [/<(\/[^:<>]+):\d+>/y, (command) => <span class="mention">{command}</span>],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (seconds, style = 'f') => <Timestamp ms={+seconds * 1000} style={style} />],
  [/\[([^[\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (label, href) => link(href, inline(label))],
  [/<(https?:\/\/[^\s>]+)>/y, (href) => link(href, href)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (href) => link(href, href)],
];

const plainRun = /.[^\\`*_~|<[h]*/sy;

function tokenAt(text: string, position: number): [length: number, drawn: ComponentChild] {
  for (const [pattern, draw] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [match[0].length, draw(...match.slice(1))];
  }
  plainRun.lastIndex = position;
  const plain = plainRun.exec(text)?.[0] ?? text.slice(position);
  return [plain.length, plain];
}

export function inline(text: string): ComponentChild[] {
  const children: ComponentChild[] = [];
  for (let position = 0; position < text.length; ) {
    const [length, drawn] = tokenAt(text, position);
    const last = children.at(-1);
    if (typeof last === 'string' && typeof drawn === 'string') children[children.length - 1] = last + drawn;
    else children.push(drawn);
    position += length;
  }
  return children;
}
