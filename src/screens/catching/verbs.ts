export {};

declare module '../verbs.ts' {
  interface Verbs {
    search: 'open' | 'guess' | 'clue' | 'name' | 'expert';
    track: 'open' | 'start' | 'pick' | 'stop' | 'ping';
    pokedex: 'open' | 'page' | 'region' | 'ask-page' | 'jump' | 'entry';
  }
}
