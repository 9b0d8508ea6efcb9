export {};

declare module '../verbs.ts' {
  interface Verbs {
    leaderboard: 'open';
    settings: 'play' | 'spawn' | 'rate' | 'replies' | 'retry' | 'mend' | 'page' | 'regions' | 'role';
    spawn: 'guess' | 'incense' | 'light' | 'next';
  }
}
