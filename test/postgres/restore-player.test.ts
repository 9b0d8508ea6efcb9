import { testRestoringAPlayer } from '../cli/restore-suite.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();

testRestoringAPlayer(async () => ({ DATABASE_URL: await server.newUrl() }));
