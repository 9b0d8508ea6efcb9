// The stored records, sorted into the shapes that the auditors read.

export const sum = (items, amount = (item) => item) => [...items].reduce((total, item) => total + amount(item), 0);
export const byId = (all) => new Map(all.map((one) => [one.id, one]));

function groupByKind(records) {
  const groups = new Map();
  for (const [key, value] of records) {
    const [kind, owner, part] = key.split(':');
    if (!groups.has(kind)) groups.set(kind, []);
    groups.get(kind).push({ owner, part, value });
  }
  return groups;
}

/** `records` maps each stored key to its value. */
export function booksOf(records) {
  const groups = groupByKind(records);
  const ofKind = (kind) => groups.get(kind) ?? [];
  const byOwner = (kind) => new Map(ofKind(kind).map(({ owner, value }) => [owner, value]));
  const itemsOf = (kind, listIn = (value) => value) =>
    ofKind(kind).flatMap(({ owner, value }) => listIn(value).map((one) => ({ owner, ...one })));
  const listings = itemsOf('stall', (stall) => stall.listings);

  return {
    /** Each record's kind, and the first part of its id. */
    filed: [...groups].flatMap(([kind, group]) => group.map(({ owner }) => ({ kind, owner }))),
    trainers: byOwner('trainer'),
    /** Those in a box or on sale. */
    pokemon: [...itemsOf('box'), ...listings.map(({ pokemon, owner }) => ({ owner, listed: true, ...pokemon }))],
    withProfessor: ofKind('sent').flatMap(({ owner, part, value }) =>
      value.map((one) => ({ owner, transferId: part, ...one })),
    ),
    transfers: itemsOf('transfers', (log) => log.open),
    candy: itemsOf('dex'),
    boxPages: ofKind('box'),
    boxSummaries: byOwner('box-summary'),
    wallets: byOwner('wallet'),
    bags: byOwner('bag'),
    allowances: byOwner('allowances'),
    residues: byOwner('residue'),
    gifts: itemsOf('gifts'),
    listings,
    deals: itemsOf('stall', (stall) => stall.deals),
    offers: itemsOf('shelf', (page) => page.offers ?? []),
    directory: ofKind('directory').flatMap(({ value }) => value.counts),
    trades: byOwner('trade'),
    duels: byOwner('duel'),
    battles: byOwner('battle'),
    gyms: byOwner('gym'),
    dailies: byOwner('daily'),
    leagues: byOwner('league'),
    achievements: byOwner('achievements'),
    searchLogs: byOwner('searches'),
    trails: byOwner('trail'),
    raids: byOwner('raid'),
    victories: byOwner('victory'),
    raiders: byOwner('raider'),
    spawns: byOwner('spawn'),
    pingServers: byOwner('ping-servers'),
    pingLists: byOwner('ping-list'),
    incenses: byOwner('incense'),
    tallies: byOwner('tally'),
    showcases: byOwner('showcase'),
    /** The `owner` of a line is its server. */
    lines: itemsOf('standings'),
    sharedLines: itemsOf('scores'),
    moderations: byOwner('moderation'),
    actionLogs: byOwner('actions'),
  };
}
