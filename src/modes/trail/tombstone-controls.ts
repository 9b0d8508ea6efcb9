import { SlashCommandSubcommandBuilder } from 'discord.js';
import { redrawable } from '../../discord/auto-mod.ts';
import { type Extension, type Handler, here, readerFor, refuse, show } from '../../discord/command.ts';
import { described } from '../../discord/definition.ts';
import { inServer, report } from '../../discord/mod-answers.ts';
import type { Visit } from '../../game/game.ts';
import { checkModeration } from '../../game/mod/act.ts';
import type { Screen } from '../../screens/screen.ts';
import { findTombstone, listTombstones, removeTombstone } from './moves/tombstone-removal.ts';
import { removalQuestion, type TombstoneVerb, tombstonesScreen } from './screens/tombstone-removal.ts';

async function list(visit: Visit, page: number): Promise<Screen> {
  return redrawable(await listTombstones(inServer(visit), page), readerFor(visit), tombstonesScreen);
}

export const modTombstones: Extension = {
  command: 'mod',
  option: described(new SlashCommandSubcommandBuilder(), 'tombstones', 'mod.sub.tombstones'),
  async run(visit) {
    const damage = await checkModeration(inServer(visit));
    return damage ? refuse(visit, damage) : here(await list(visit, 0));
  },
  presses: {
    stones: async (visit, { argument }) => here(await list(visit, Number(argument))),
    stone: (visit, { argument, values: [id = ''] }) =>
      show(visit, findTombstone(inServer(visit), id), (stone, reader) =>
        removalQuestion(stone, reader, Number(argument)),
      ),
    remove: (visit, { activity, argument }) =>
      report(visit, removeTombstone(inServer(visit), activity), () => list(visit, Number(argument))),
  } satisfies Record<TombstoneVerb, Handler>,
};
