// tallgrass doctor: a line for each thing that a start needs. It writes nothing, and never logs in to the gateway.

import { fetchApplication } from '../discord/application.ts';
import { fetchLoginAllowance } from '../discord/login.ts';
import { createSetupRest, explainFailure } from '../discord/setup-rest.ts';
import { DAY } from '../engine/calendar.ts';
import { withoutSecrets } from '../log.ts';
import { PackError } from '../packs/problems.ts';
import { AREAS } from '../setup.ts';
import { reasonOf } from '../setup-error.ts';
import { nameOf, sqlitePathOf } from '../store/address.ts';
import { backupFolderOf, newestBackupOf } from '../store/backup/folder.ts';
import { unreadableIn } from '../store/kinds.ts';
import { inspectDatabase, scanDatabase } from '../store/open.ts';
import type { UnreadableRecord } from '../store/record-kind.ts';
import { checkedSqlitePath } from '../store/sqlite/driver.ts';
import { loadCheckedContent } from './content.ts';
import { backupWarning } from './earlier-saves.ts';
import { modesOff } from './game.ts';
import { HOW_TO_CONNECT, misplacedTokens } from './missing-token.ts';
import { keepFirstLeague } from './packs-check.ts';
import { recordCount } from './saves.ts';
import { loadPacksFolder, loadSettings, type Settings, secretsOf } from './settings.ts';
import { checkAllSaves, describeChanges } from './species-check.ts';
import { durationOf } from './waiting.ts';

const MARKS = { fine: '✓', advice: '!', fault: '✗' };

interface Finding {
  verdict: keyof typeof MARKS;
  text: string;
}

/** A check may also throw, which is a fault. */
type Check = () => Finding[] | Promise<Finding[]>;

const fine = (text: string): Finding => ({ verdict: 'fine', text });
const advice = (text: string): Finding => ({ verdict: 'advice', text });
const fault = (text: string): Finding => ({ verdict: 'fault', text });

async function checkSpecies(speciesFile: string | undefined): Promise<Finding[]> {
  try {
    // The packs are checked even if another setting is wrong.
    const sources = { speciesFile, packsFolder: loadPacksFolder() };
    const { summary, warnings } = await loadCheckedContent(sources, Number.POSITIVE_INFINITY);
    return [fine(summary), ...warnings.map(advice)];
  } catch (error) {
    if (error instanceof PackError) return [...error.errors.map(fault), ...error.warnings.map(advice)];
    throw error;
  }
}

async function checkDriver({ databaseUrl }: Settings): Promise<Finding[]> {
  if (checkedSqlitePath(databaseUrl)) return [fine('sqlite3 loads')];
  await import('pg');
  return [fine('pg loads')];
}

const MOST_LISTED = 50;

function damageFindings(databaseUrl: string, unreadable: UnreadableRecord[]): Finding[] {
  const listed = unreadable.slice(0, MOST_LISTED);
  const partly = listed.length < unreadable.length ? ` The first ${listed.length} follow.` : '';
  return [
    fault(`${nameOf(databaseUrl)} has ${recordCount(unreadable.length)} that cannot be read.${partly}`),
    ...listed.map((error) => fault(`${error.message.replace(/\s+/g, ' ')}. ${error.remedy}`)),
  ];
}

async function checkDatabase({ databaseUrl }: Settings): Promise<Finding[]> {
  const records = await inspectDatabase(databaseUrl);
  if (records === undefined) {
    const warning = backupWarning(databaseUrl);
    return [warning ? fault(warning) : fine(`${nameOf(databaseUrl)} will be made at the first start`)];
  }
  const unreadable = await unreadableIn(AREAS, scanDatabase(databaseUrl));
  if (unreadable.length > 0) return damageFindings(databaseUrl, unreadable);
  const state = sqlitePathOf(databaseUrl) ? 'is whole' : 'can be read and written';
  return [fine(`${nameOf(databaseUrl)} ${state}, and has ${recordCount(records)}`)];
}

/** It says nothing of a database that is unmade or unusable, since another check has. */
async function checkSavedSpecies(settings: Settings): Promise<Finding[]> {
  const records = await inspectDatabase(settings.databaseUrl).catch(() => undefined);
  if (!records) return [];
  const { content } = await loadCheckedContent(settings, 0);
  const { confirmed, before } = await checkAllSaves(settings, content.catalog);
  keepFirstLeague(content, before.packs?.leagues);
  return [confirmed.length > 0 ? advice(describeChanges(confirmed)) : fine('They agree with the saves')];
}

async function checkBackups({ databaseUrl, dailyBackups }: Settings): Promise<Finding[]> {
  const database = sqlitePathOf(databaseUrl);
  if (!database) return [advice('The bot makes none of PostgreSQL. Run tallgrass backup or pg_dump from a timer.')];
  const { checkIntegrity, checkWritable } = await import('../store/sqlite/inspect.ts');
  const folder = backupFolderOf(database);
  const findings: Finding[] = [];
  if (dailyBackups) checkWritable(folder);
  else findings.push(advice('DAILY_BACKUPS is 0. Run tallgrass backup from a timer, or remove that setting.'));

  const newest = newestBackupOf(database);
  if (!newest) return dailyBackups ? [fine(`None yet. They will be made in ${folder} once there are saves`)] : findings;
  try {
    const records = await checkIntegrity(newest.path);
    findings.push(fine(`The newest, ${newest.path}, is whole, and has ${recordCount(records)}`));
  } catch {
    findings.push(fault(`The newest, ${newest.path}, is damaged or cannot be read. Make another: tallgrass backup`));
  }
  const days = Math.floor((Date.now() - newest.madeAt.getTime()) / DAY);
  if (days >= 2) findings.push(advice(`The newest is ${days} days old. Make another: tallgrass backup`));
  return findings;
}

async function checkToken(settings: Settings): Promise<Finding[]> {
  const { token } = settings;
  if (!token) return [fault(`DISCORD_TOKEN is not set. ${HOW_TO_CONNECT}`), ...misplacedTokens().map(advice)];
  const rest = createSetupRest({ ...settings, token });
  const { remaining, total, waitMs } = await fetchLoginAllowance(rest, settings.shards).catch(explainFailure);
  const logins = `${remaining} of the day's ${total} logins are left`;
  if (waitMs === 0) return [fine(`Discord accepts it, and ${logins}`)];
  return [fault(`Only ${logins}, so a start will wait ${durationOf(waitMs)}. Find out what keeps restarting the bot.`)];
}

async function checkPortal(settings: Settings, token: string): Promise<Finding[]> {
  const application = await fetchApplication(createSetupRest({ ...settings, token })).catch(explainFailure);
  const { name, problems, inviteLink } = application;
  const hosts = hostsFinding([...application.ownerIds, ...(settings.hostIds ?? [])]);
  if (problems.length === 0) return [fine(`${name} is set up as it should be. Invite it with ${inviteLink}`), hosts];
  return [...problems.map(({ isFault, text }) => (isFault ? fault(text) : advice(text))), hosts];
}

function hostsFinding(hostIds: readonly string[]): Finding {
  if (hostIds.length === 0)
    return advice('Discord names no owner, so nobody can use /host. Put your user id in HOST_IDS.');
  return fine(`/host is for the users with these ids: ${[...new Set(hostIds)].join(', ')}`);
}

export async function runDoctor(speciesFile?: string): Promise<void> {
  let settings: Settings | undefined;

  /** Prints the check's lines, and gives whether it passed. */
  async function report(subject: string, check: Check): Promise<boolean> {
    const findings = await Promise.resolve()
      .then(check)
      .catch((error: unknown) => [fault(reasonOf(error))]);
    const secrets = settings ? secretsOf(settings) : [];
    for (const { verdict, text } of findings) {
      console.log(`${MARKS[verdict]} ${subject}: ${withoutSecrets(text, secrets).replaceAll('\n', ' ')}`);
    }
    const passed = findings.every(({ verdict }) => verdict !== 'fault');
    if (!passed) process.exitCode = 1;
    return passed;
  }

  // main.ts has already refused a Node.js that is too old.
  await report('Node.js', () => [fine(process.versions.node)]);
  await report('Settings', () => {
    settings = loadSettings(speciesFile);
    const off = modesOff(settings);
    return [fine(off.length > 0 ? `Every value is valid. Switched off: ${off.join(', ')}` : 'Every value is valid')];
  });
  const hasSpecies = await report('Species', () => checkSpecies(speciesFile));
  if (!settings) return console.log('The other checks need the settings. Mend them, and run this again.');

  const valid = settings;
  const hasDriver = await report('Driver', () => checkDriver(valid));
  if (hasDriver) {
    await report('Database', () => checkDatabase(valid));
    if (hasSpecies) await report('Species', () => checkSavedSpecies(valid));
    await report('Backups', () => checkBackups(valid));
  }
  const isAccepted = await report('Token', () => checkToken(valid));
  const { token } = valid;
  if (isAccepted && token) await report('Portal', () => checkPortal(valid, token));
}
