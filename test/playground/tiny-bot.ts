import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { createPlayer } from '../support/player.ts';

const option = (name, type, more = {}) => ({ name, description: name, type, ...more });

export const commands = [
  { name: 'go', description: 'Go' },
  { name: 'admin', description: 'Manage', contexts: [0], default_member_permissions: '32' },
  {
    name: 'give',
    description: 'Give',
    options: [
      option('berry', 1, {
        options: [
          option('kind', 3, { required: true, autocomplete: true }),
          option('count', 4, { min_value: 1, required: false }),
          option('wrapped', 5),
          option('to', 6),
          option('where', 7),
          option('size', 3, { choices: [{ name: 'Large one', value: 'large' }] }),
        ],
      }),
    ],
  },
];

export const row = (...components) => ({ type: 1, components });
export const aButton = (custom_id, more = {}) => ({ type: 2, style: 1, label: custom_id, custom_id, ...more });
export const aSelect = (values, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: value, value })),
  ...more,
});
export const aField = (custom_id, more = {}) => ({
  type: 18,
  label: 'Name',
  component: { type: 4, style: 1, custom_id, ...more },
});
export const aModal = (more = {}) => ({ custom_id: 'form', title: 'Form', components: [aField('name')], ...more });

export async function connect(standIn, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: standIn.apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  return client;
}

/** A stand-in, a real discord.js client with no handlers, and a player. */
export async function startTinyBot(standInOptions = {}, clientOptions = {}) {
  const standIn = await startStandIn({ defersAfterMs: 0, ...standInOptions });
  onTestFinished(() => standIn.stop());
  const client = await connect(standIn, clientOptions);
  await client.rest.put(Routes.applicationCommands(standIn.applicationId), { body: commands });
  const player = createPlayer(standIn);

  /** Returns the interaction as the client received it, and the outcome that the player is waiting for. */
  async function receive(act = () => player.command('go')) {
    const arrival = once(client, Events.InteractionCreate);
    const outcome = act();
    const [interaction] = await arrival;
    return { interaction, outcome };
  }

  async function show(reply) {
    const { interaction, outcome } = await receive();
    await interaction.reply(reply);
    return (await outcome).message;
  }

  return { standIn, client, player, receive, show };
}
