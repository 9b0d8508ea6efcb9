/** Half of the time to acknowledge. An upload that takes longer is too likely to miss it. */
const SLOW_UPLOAD_MS = 1500;

/** Whether uploads to Discord are slow at present. One slow upload makes it so, and one quick upload ends that. */
export interface UploadLine {
  isSlow(): boolean;
  timed(upload: Promise<void>): Promise<void>;
}

export function createUploadLine(slowMs = SLOW_UPLOAD_MS): UploadLine {
  let isSlow = false;
  let newestJudged = Number.NEGATIVE_INFINITY;

  /** An upload that was caught in a bad spell says nothing once a later one has gone through. */
  function judge(startedAt: number, wasSlow: boolean): void {
    if (startedAt < newestJudged) return;
    newestJudged = startedAt;
    isSlow = wasSlow;
  }

  return {
    isSlow: () => isSlow,
    async timed(upload) {
      const startedAt = performance.now();
      const timer = setTimeout(judge, slowMs, startedAt, true);
      await upload.finally(() => clearTimeout(timer));
      judge(startedAt, performance.now() - startedAt >= slowMs);
    },
  };
}
