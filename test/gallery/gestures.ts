// A scene is staged by English labels. To see it in another language, its gestures are noted and made again.
import { findPlace } from '../../src/playground/stand-in/world.ts';

const GESTURES = ['command', 'suggest', 'use', 'submit'];

/** Notes each gesture on a table, with the way back to the moment before it, until `stop` is called. */
export function recordGestures(table, rememberStore) {
  const { discord, world } = table;
  const actAs = discord.as;
  const made = [];
  let isRecording = true;
  // Other settings may offer other commands, so what was typed before them cannot be typed again.
  let firstSinceRestart = 0;
  const { restartWith } = table;
  table.restartWith = (settings) => {
    firstSinceRestart = made.length;
    return restartWith(settings);
  };
  let answered = 0;

  function noting(person, channelId, name) {
    return async (...given) => {
      const gesture = { person, channelId, name, given };
      if (isRecording) made.push(Object.assign(gesture, { rewinds: [rememberStore(), world.remember()] }));
      gesture.outcome = await actAs(person, channelId)[name](...given);
      answered++;
      return gesture.outcome;
    };
  }

  discord.as = (person, channelId) => ({
    ...actAs(person, channelId),
    ...Object.fromEntries(GESTURES.map((name) => [name, noting(person, channelId, name)])),
  });

  /** Makes a gesture again from the moment before it, with the player's Discord and the server's set to `locale`. */
  function repeat({ person, channelId, name, given, rewinds }, locale) {
    for (const rewind of rewinds) rewind();
    if (discord.guilds[0].locale !== locale) discord.changeGuild({ locale });
    return discord.as({ ...person, locale }, channelId)[name](...given);
  }

  /** Those whose channel the scene has not deleted since. */
  function repeatable() {
    return made
      .slice(firstSinceRestart)
      .filter(({ person, channelId }) => findPlace(discord.guilds, person, channelId));
  }

  /** Gives the message as it reads in that language, or undefined for one that no gesture drew, such as a spawn. */
  async function redraw(message, locale) {
    const gesture = repeatable().findLast(({ outcome }) => outcome?.message === message);
    return gesture && (await repeat(gesture, locale)).message;
  }

  function stop() {
    isRecording = false;
  }
  return { made, repeatable, repeat, redraw, stop, answered: () => answered };
}
