// The one list of modes.
export { daily } from './daily/mode.ts';
export { duel } from './duel/mode.ts';
export { market } from './market/mode.ts';
export { raid } from './raid/mode.ts';
export { showcase } from './showcase/mode.ts';
export { trade } from './trade/mode.ts';
export { trail } from './trail/mode.ts';
