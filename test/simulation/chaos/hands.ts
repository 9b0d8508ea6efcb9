// How an errand is played. Controls are found by their ids, so that a screen may be in any language. Any gesture may
// fail or be doubled, so each gives a list of the screens that it drew, and does nothing where its control is missing.
import { chance } from '../../../src/engine/dice.ts';
import { parseControl } from '../../../src/screens/control-id.ts';
import { controlsOn, isControl } from '../gestures.ts';
import { isInjected } from './faulty-database.ts';

const MOST_TRIES = 2;

/** Every control of this name that the player may use on these screens, those of the latest step first. */
export function findControls(player, screens, name) {
  const drawn = screens.flatMap((message) =>
    controlsOn(message).map((control) => ({ message, control, ...parseControl(control.custom_id) })),
  );
  const usable = drawn.filter(({ control, owner }) => isControl(control, name) && ['', player.id].includes(owner));
  return usable.sort((a, b) => b.step - a.step);
}

/** A menu that lacks the wanted option gives its first. */
function valuesIn({ options }, wanted) {
  if (!options) return wanted;
  return [(options.find(({ value }) => wanted.test(value)) ?? options[0]).value];
}

/** Waits for gestures that were made at once, and gives all that they drew. */
export const together = async (gestures) => (await Promise.all(gestures)).flat();

/** `crowd()` starts whatever else happens during a gesture, and gives its promises. */
export function createHands(dice, table, { onOutcome, crowd, failuresMet }) {
  /** After a failure it tries again as a player would, not knowing whether the first try was saved. */
  async function outcomesOf(gesture, mayDouble = false) {
    const outcomes = [];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const failuresBefore = failuresMet();
      const taps = mayDouble && chance(dice, 0.5) ? [gesture(), gesture()] : [gesture()];
      const [answers] = await Promise.all([Promise.all(taps), Promise.all(crowd())]);
      outcomes.push(...answers);
      if (failuresMet() === failuresBefore) break;
    }
    for (const outcome of outcomes) onOutcome(outcome);
    return outcomes;
  }

  async function screensOf(gesture, mayDouble) {
    const outcomes = await outcomesOf(gesture, mayDouble);
    return outcomes.flatMap(({ message }) => message ?? []);
  }

  const hands = {
    command: (player, name, options) => screensOf(() => player.command(name, options)),

    /** `wanted` is for a menu: a pattern for the value of an option, or a list of channels. */
    async tap(player, screens, name, wanted = /./) {
      const [found] = findControls(player, screens, name);
      if (!found) return [];
      const { message, control } = found;
      const use = () =>
        control.label ? player.press(message, control) : player.choose(message, valuesIn(control, wanted), control);
      return screensOf(use, true);
    },

    /** Taps these controls in turn, each on what the last one drew. */
    async tapAll(player, first, ...names) {
      let screens = first;
      for (const name of names) screens = await hands.tap(player, screens, name);
      return screens;
    },

    /** Types a command, and goes on from its screen by these controls. */
    async follow(player, [command, options], ...names) {
      return hands.tapAll(player, await hands.command(player, command, options), ...names);
    },

    /** Opens a form and submits it. */
    async fillIn(player, screens, name, fields) {
      const [found] = findControls(player, screens, name);
      if (!found) return [];
      const outcomes = await outcomesOf(() => player.press(found.message, found.control));
      const opened = outcomes.find(({ modal }) => modal);
      return opened ? screensOf(() => player.submit(opened, fields), true) : [];
    },

    /** Changes the store directly, to save a long way round. The ledger audits it like any move. */
    async stage(player, work) {
      await table.as(player, work).catch((error) => {
        if (!isInjected(error)) throw error;
      });
    },
  };
  return hands;
}
