// What /mod's subcommands share, those that modes add too.
import { isRefused, type Refusal } from '../engine/refusal.ts';
import type { Visit } from '../game/game.ts';
import type { Done, ServerVisit } from '../game/mod/act.ts';
import { actionPost, deedWords } from '../screens/mod/log.ts';
import type { Screen } from '../screens/screen.ts';
import { bold } from '../screens/text.ts';
import { type Answer, readerFor, refuse, sharedReaderFor } from './command.ts';

/** The dispatcher has checked for a manager, and only a server has those. */
export function inServer(visit: Visit): ServerVisit {
  const { serverId } = visit;
  if (serverId === null) throw new Error('/mod was reached outside a server');
  return { ...visit, serverId };
}

/** Says what was done, above the screen that follows from it, and has it posted if the server wants that. */
export async function report(
  visit: Visit,
  acting: Promise<Done | Refusal>,
  next: (visit: Visit) => Promise<Screen>,
): Promise<Answer> {
  const done = await acting;
  if (isRefused(done)) return refuse(visit, done);
  const { action, logChannel } = done;
  const content = deedWords(action, bold(action.to?.name ?? ''), readerFor(visit));
  const copy = logChannel ? { channelId: logChannel, embed: actionPost(action, sharedReaderFor(visit)) } : undefined;
  return { where: 'here', screen: { ...(await next(visit)), content }, copy };
}
