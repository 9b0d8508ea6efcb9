import { DAY } from '../../src/engine/calendar.ts';
import { botPerson, newId, wireUser } from '../../src/playground/stand-in/world.ts';

/** Ids that were made at one moment would pack better than real ones. Each server is packed alone, so all share these. */
const IDS = Array.from({ length: 25 + 40 }, () => newId(Date.now() - Math.random() * 3000 * DAY));

/** A server of middling size: 25 roles, and 40 channels with two overwrites each. The first has `channelId`. */
export function middlingServer(id = newId(), channelId = newId()) {
  const roles = Array.from({ length: 25 }, (_, position) => ({
    id: position === 0 ? id : IDS[position],
    name: `role ${position}`,
    permissions: '1071698660929',
    position,
    colors: { primary_color: 0 },
  }));
  const overwrite = (role) => ({ id: role.id, type: 0, allow: '1024', deny: '2048' });
  const channels = Array.from({ length: 40 }, (_, position) => ({
    id: position === 0 ? channelId : IDS[25 + position],
    type: 0,
    name: `channel-${position}`,
    position,
    permission_overwrites: [overwrite(roles[0]), overwrite(roles[1 + (position % 24)])],
  }));
  const members = [{ user: wireUser(botPerson), roles: [] }];
  return { id, name: 'A server', owner_id: newId(), roles, channels, members, features: [], emojis: [] };
}
