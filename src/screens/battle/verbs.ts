/** The controls of the battle screen, which /battle, /gym and /daily share. */
export type FightVerb = 'moves' | 'teams' | 'ask-swap' | 'ask-forfeit' | 'attack' | 'fight-on' | 'swap' | 'forfeit';

declare module '../verbs.ts' {
  interface Verbs {
    battle:
      | FightVerb
      | 'open'
      | 'rules'
      | 'hint'
      | 'page'
      | 'jump'
      | 'pick'
      | 'ask-names'
      | 'set-names'
      | 'undo'
      | 'fill';
    gym:
      | FightVerb
      | 'open'
      | 'rules'
      | 'visit'
      | 'lobby'
      | 'best'
      | 'challenge'
      | 'challenge-best'
      | 'hall'
      | 'pick-hall'
      | 'post-hall';
  }
}
