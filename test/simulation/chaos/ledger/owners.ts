// Whatever can be owned has a stored trainer, and a deletion leaves nothing of theirs.

/** A newcomer can have other records before they are stored, such as a part in a raid or a chosen language. */
const POSSESSIONS = ['box', 'box-summary', 'dex', 'sent', 'transfers', 'stall', 'wallet', 'bag', 'league', 'gifts'];

export function* auditOwners({ before, after, count }) {
  for (const { kind, owner } of after.filed) {
    if (POSSESSIONS.includes(kind) && !after.trainers.has(owner)) yield `a ${kind} record has no owner`;
  }
  if (after.lines.some(({ id }) => !after.trainers.has(id))) yield "a board's line has no owner";

  for (const [id, { speciesSeen }] of before.trainers) {
    // Somebody who has met no Pokémon may only have been forgotten along with an invitation.
    if (after.trainers.has(id) || speciesSeen === 0) continue;
    count('deleted', 1);
    for (const { kind, owner } of after.filed) {
      if (owner.includes(id)) yield `a ${kind} record outlived its trainer`;
    }
  }
}
