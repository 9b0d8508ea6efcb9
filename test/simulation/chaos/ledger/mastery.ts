// Only a right answer to a silhouette masters a species or brings an expert's coins.

/** The encounter that this commit answered rightly while it was hidden, if there is one. */
function silhouetteCaught({ before, after }, id) {
  const [asked, answered] = [before, after].map(({ trainers }) => trainers.get(id)?.encounter);
  const wasOpen = asked?.expert && !asked.outcome && asked.id === answered?.id;
  return wasOpen && answered.outcome?.caughtId ? answered : undefined;
}

const masteredIn = ({ candy: entries }, id) =>
  entries.filter(({ owner, mastered }) => owner === id && mastered).map(({ number }) => number);

export function* auditMastery(change) {
  const { before, after, ids, earned, count } = change;
  for (const id of ids) {
    const caught = silhouetteCaught(change, id);
    const expected = new Set([...masteredIn(before, id), ...(caught ? [caught.wild.number] : [])]);
    const mastered = masteredIn(after, id);
    const isExpected = mastered.length === expected.size && mastered.every((number) => expected.has(number));
    if (!isExpected) yield 'a mastery was lost, or came from nowhere';
    if ((after.trainers.get(id).speciesMastered ?? 0) !== mastered.length) yield 'masteries were miscounted';

    const full = caught?.outcome.streak >= 5 ? 2 : 1;
    if (caught && caught.mastery.full !== full) yield 'a silhouette was worth the wrong coins';
    if (earned(id, 'expert') !== (caught?.mastery.paid ?? 0)) yield "an expert's coins do not add up";
    count('silhouettesCaught', caught !== undefined);
  }
}
