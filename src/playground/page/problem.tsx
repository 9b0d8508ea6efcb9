import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSeat } from './seat.ts';

/** Why the last action failed. It is forgotten when the playground comes back, which sends the world anew. */
export function useProblem(): [string | undefined, (problem: string | undefined) => void] {
  const { world } = useSeat();
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => setProblem(undefined), [world]);
  return [problem, setProblem];
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
