import type { VNode } from 'preact';
import type { Person } from '../protocol.ts';

const colours = ['#b8860b', '#d9485a', '#5865f2', '#c74aa6'];

export function Avatar({ person }: { person: Person }): VNode {
  if (person.bot) return <img class="avatar" src="/icon.svg" alt="" />;
  const background = colours[Number(person.id.slice(-2)) % colours.length];
  return <span class="avatar" style={{ background }} data-initial={person.name[0]} aria-hidden="true" />;
}
