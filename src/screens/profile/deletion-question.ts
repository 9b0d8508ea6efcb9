// The question as a control's argument: `askedAt.held-speciesCaught`. Posted buttons carry it, so it is a promise.
import type { DeletionQuestion } from '../../game/profile/account.ts';

export function packDeletionQuestion({ askedAt, held, speciesCaught }: DeletionQuestion): string {
  return `${askedAt}.${held}-${speciesCaught}`;
}

export function unpackDeletionQuestion(argument: string): DeletionQuestion | undefined {
  const match = /^(\d+)\.(\d+)-(\d+)$/.exec(argument);
  if (!match) return undefined;
  const [, askedAt, held, speciesCaught] = match;
  return { askedAt: Number(askedAt), held: Number(held), speciesCaught: Number(speciesCaught) };
}
