import { between, seededDice } from '../../src/engine/dice.ts';

/** A clock that moves only when told to, and dice and ids that follow from the seed. */
export function seededWorld(seed) {
  const seeds = seededDice(seed);
  let time = Date.UTC(2030, 0, 1, 12);
  let ids = 0;
  return {
    now: () => time,
    pass(milliseconds) {
      time += milliseconds;
    },
    /** Gives a function that puts the clock, the dice and the ids back as they are now. */
    remember() {
      const saved = { time, ids, seeds: [...seeds] };
      return () => {
        ({ time, ids } = saved);
        Object.assign(seeds, saved.seeds);
      };
    },
    newDice: () => seededDice(between(seeds, 0, 2 ** 32 - 1)),
    newId: () => `${seed.toString(36)}x${(ids++).toString(36)}`.padStart(12, '_'),
  };
}

/** A visit from a DM, for calling use cases without Discord. */
export function visitBy(game, { id, name }) {
  const place = {
    language: 'en',
    discordLanguage: 'en',
    sharedLanguage: 'en',
    serverId: null,
    channelId: '',
    inCompany: false,
    forcedPrivate: false,
    answerIsPrivate: false,
    botIsMember: false,
    manager: false,
    problemIn() {},
  };
  return { game, interactionId: game.newId(), user: { id, name }, ...place };
}
