import type { Person } from './stand-in/world.ts';

/** The ids are fixed, so that each finds their trainer again after a restart. */
export const players: Person[] = [
  { id: '300000000000000001', name: 'Robin', manager: true },
  { id: '300000000000000002', name: 'Juniper' },
  { id: '300000000000000003', name: 'Kai' },
];
