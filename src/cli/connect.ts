// The steps of a start that talk to Discord, in order. Each outlasts an outage.
import type { Client } from 'discord.js';
import { type Application, fetchApplication } from '../discord/application.ts';
import { type Connection, createClient } from '../discord/client.ts';
import type { Command } from '../discord/command.ts';
import { fetchLoginAllowance, logIn } from '../discord/login.ts';
import { register } from '../discord/registration.ts';
import { createSetupRest, explainFailure } from '../discord/setup-rest.ts';
import type { Log } from '../log.ts';
import type { Words } from '../words/words.ts';
import { durationOf, outlastOutages, sleep, waitFor } from './waiting.ts';

function askDiscord<T>(subject: string, log: Log, request: () => Promise<T>): Promise<T> {
  return outlastOutages(subject, log, () => request().catch(explainFailure));
}

/** It logs whatever is set wrongly in the Developer Portal. */
export async function checkApplication(connection: Connection, log: Log): Promise<Application> {
  const rest = createSetupRest(connection);
  const application = await askDiscord('Discord', log, () => fetchApplication(rest));
  for (const { isFault, text } of application.problems) {
    if (isFault) log.error(text);
    else log.warn(text);
  }
  return application;
}

/** Gives whether an earlier start had registered commands. */
export async function registerCommands(
  connection: Connection,
  application: Application,
  commands: readonly Command[],
  words: Words,
  log: Log,
): Promise<boolean> {
  // Commands belong to the whole bot. Only one process registers them, so two versions never undo each other's.
  if (connection.shards && !connection.shards.ids.includes(0)) return false;
  const rest = createSetupRest(connection);
  return askDiscord('Discord to register the commands', log, () => register(rest, application, commands, words, log));
}

async function waitForLoginAllowance(connection: Connection, log: Log): Promise<void> {
  const rest = createSetupRest(connection);
  const allowance = await askDiscord('Discord', log, () => fetchLoginAllowance(rest, connection.shards));
  if (allowance.waitMs === 0) return;
  log.warn(
    `Only ${allowance.remaining} of the day's ${allowance.total} logins are left, and Discord resets the token when ` +
      `they run out. Waiting ${durationOf(allowance.waitMs)} to log in. Find out what keeps restarting the bot.`,
  );
  await waitFor('the time to log in', log, sleep(allowance.waitMs));
}

/** `listen` is called before each attempt, with a new client, because discord.js cannot reuse one whose login failed. */
export async function connectGateway(
  connection: Connection,
  log: Log,
  listen: (client: Client) => void,
): Promise<Client> {
  await waitForLoginAllowance(connection, log);
  return askDiscord("Discord's gateway", log, async () => {
    const client = createClient(connection, log);
    listen(client);
    try {
      await logIn(client, connection.token);
      return client;
    } catch (error) {
      await client.destroy();
      throw error;
    }
  });
}
