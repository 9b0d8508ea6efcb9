/** Half of the time to acknowledge. An upload that takes longer is too likely to miss it. */
const SLOW_UPLOAD_MS = 1500;

/** Whether uploads to Discord are slow at present. One slow upload makes it so, and one quick upload ends that. */
export interface UploadLine {
  isSlow(): boolean;
  timed(upload: Promise<void>): Promise<void>;
}

export function createUploadLine(slowMs = SLOW_UPLOAD_MS): UploadLine {
  let isSlow = false;
  return {
    isSlow: () => isSlow,
    async timed(upload) {
      const timer = setTimeout(() => {
        isSlow = true;
      }, slowMs);
      const startedAt = performance.now();
      await upload.finally(() => clearTimeout(timer));
      isSlow = performance.now() - startedAt >= slowMs;
    },
  };
}
