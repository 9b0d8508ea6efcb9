import { Locale } from 'discord.js';
import { z } from 'zod';

export const words = (max: number): z.ZodString => z.string().min(1).max(max);

/** Discord trims these fields first, so that white space alone counts as empty. */
export const visibleWords = (max: number): z.ZodString => words(max).regex(/\S/, 'must not be blank');

/** The same text in other languages, which obeys the same limit. */
export const translations = (max: number) => z.partialRecord(z.enum(Locale), words(max)).nullish();

export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

export const totalLength = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length, 0);

export const snowflakeSchema = z.string().regex(/^\d{17,20}$/);
