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

  function takeGroup(): Waiting<Entry>[] {
    let commits = 0;
    let entries = 0;
    for (const waiting of queue) {
      if (entries >= MOST_ENTRIES) break;
      commits += 1;
      entries += waiting.entries.length;
    }
    return queue.splice(0, commits);
  }

  async function drain(): Promise<void> {
    writing = true;
    while (queue.length > 0) {
      const group = takeGroup();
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
