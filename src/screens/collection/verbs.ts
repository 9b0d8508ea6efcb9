export {};

declare module '../verbs.ts' {
  interface Verbs {
    caught: 'open' | 'page' | 'filter' | 'ask-page' | 'jump' | 'evolutions' | 'evolve-all';
    pokemon:
      | 'open'
      | 'pick'
      | 'grow'
      | 'branch'
      | 'evolve'
      | 'power'
      | 'star'
      | 'unstar'
      | 'rename'
      | 'retype'
      | 'name';
    team: 'open' | 'page' | 'best' | 'add' | 'remove' | 'lead';
  }
}
