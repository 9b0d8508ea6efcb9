// What the owner is told when PostgreSQL cannot be used.
import { codeOf, Outage, reasonOf, SetupError } from '../../setup-error.ts';
import { nameOf } from '../address.ts';

export const MAKE_OWNER = 'Make the user in DATABASE_URL the owner of that database.';
export const USE_PRIMARY = 'Point DATABASE_URL at the primary server, which can be written to.';
const CHECK_ADDRESS = 'Check that PostgreSQL is running, and the host, port, user and password in DATABASE_URL.';
const TRUST_CERTIFICATE =
  "The server's certificate is signed by nobody that Node.js knows. Get the CA certificate from your host, and end " +
  'DATABASE_URL with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem. To encrypt without checking who answers, ' +
  'end it with ?sslmode=no-verify.';

/** By PostgreSQL's error code, or by Node's for a certificate. */
const REMEDIES: Record<string, string> = {
  '28000': 'Check the user in DATABASE_URL, that pg_hba.conf lets it in, and whether it needs ?sslmode=verify-full.',
  '28P01': 'Check the user and password in DATABASE_URL.',
  '3D000': 'Create it with createdb, or mend its name in DATABASE_URL.',
  '42501': MAKE_OWNER,
  '25006': USE_PRIMARY,
  DEPTH_ZERO_SELF_SIGNED_CERT: TRUST_CERTIFICATE,
  SELF_SIGNED_CERT_IN_CHAIN: TRUST_CERTIFICATE,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: TRUST_CERTIFICATE,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: TRUST_CERTIFICATE,
  ERR_TLS_CERT_ALTNAME_INVALID: "In DATABASE_URL, use the host name that is on the server's certificate.",
  CERT_HAS_EXPIRED: "Renew the server's certificate, or check this machine's clock.",
};

/** The network is down, or the server is starting (57P03) or full (53300). A refusal more often means a wrong port. */
const OUTAGE_CODES = ['EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH', 'ETIMEDOUT', 'ECONNRESET', '57P03', '53300'];

function isOutage(error: unknown): boolean {
  // The driver gives no code to a connection that timed out or was dropped.
  return OUTAGE_CODES.includes(codeOf(error)) || reasonOf(error).startsWith('Connection terminated');
}

export function cannotOpen(url: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const cause = `The database ${nameOf(url)} cannot be opened (${reasonOf(error)}).`;
  if (isOutage(error)) return new Outage(cause, CHECK_ADDRESS);
  return new SetupError(cause, REMEDIES[codeOf(error)] ?? CHECK_ADDRESS);
}
