import type { Person } from './stand-in/world.ts';

/** Robin owns the playground's application, and so may use `/host`. */
export const hostId = '300000000000000001';

/** The ids are fixed, so that each finds their trainer again after a restart. */
export const players: Person[] = [
  { id: hostId, name: 'Robin', manager: true },
  { id: '300000000000000002', name: 'Juniper' },
  { id: '300000000000000003', name: 'Kai' },
  { id: '300000000000000004', name: 'Noor' },
  { id: '300000000000000005', name: 'Sol' },
];
