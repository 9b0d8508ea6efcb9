import type { PersonalData } from '../personal-data.ts';

export const transferData: PersonalData = { kinds: [], export: async () => ({}), erase: async () => {} };
