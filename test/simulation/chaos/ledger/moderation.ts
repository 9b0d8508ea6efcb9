// Each of a member's marks is as the latest action about it says, and whoever is off the boards has no line.
import { memberMarksOf } from '../../../../src/game/policy/moderation.ts';

const MARKS = ['barred', 'unranked', 'hidden'];

function* auditMember({ after }, serverId, id) {
  const marks = memberMarksOf(after.moderations.get(serverId), serverId, id);
  const hasLine = after.lines.some((line) => line.owner === serverId && line.id === id);
  if (marks.includes('unranked') && hasLine) yield 'a member who is off the boards has a line';
  const log = after.actionLogs.get(serverId) ?? [];
  for (const mark of MARKS) {
    const latest = log.find(({ to, deed }) => to?.id === id && deed.mark === mark);
    const agrees = !latest || (latest.deed.kind === 'marked') === marks.includes(mark);
    if (!agrees) yield `the log and the ${mark} list differ`;
  }
}

export function* auditModeration(change) {
  for (const serverId of change.after.moderations.keys()) {
    for (const id of change.ids) yield* auditMember(change, serverId, id);
  }
}
