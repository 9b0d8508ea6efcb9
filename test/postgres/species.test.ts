import { testChangingSpecies } from '../cli/species-suite.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();

testChangingSpecies(async () => ({ DATABASE_URL: await server.newUrl() }));
