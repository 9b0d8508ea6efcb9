interface Waiting<Entry> {
  entries: Entry[];
  resolve(): void;
  reject(error: unknown): void;
}

const MOST_ENTRIES = 2000;

/** Commits that arrive while the disk is busy share the next write, and with it one flush. None is ever split. */
export function groupCommits<Entry>(
  write: (entries: Entry[]) => Promise<unknown>,
): (entries: Entry[]) => Promise<void> {
  const queue: Waiting<Entry>[] = [];
  let writing = false;

  async function drain(): Promise<void> {
    writing = true;
    while (queue.length > 0) {
      let taken = 0;
      for (let entries = 0; taken < queue.length && entries < MOST_ENTRIES; taken++)
        entries += queue[taken]?.entries.length ?? 0;
      const group = queue.splice(0, taken);
      try {
        await write(group.flatMap(({ entries }) => entries));
        for (const { resolve } of group) resolve();
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    writing = false;
  }

  return (entries) =>
    new Promise((resolve, reject) => {
      queue.push({ entries, resolve, reject });
      if (!writing) void drain();
    });
}
