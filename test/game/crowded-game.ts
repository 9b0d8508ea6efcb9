import { play } from '../../src/game/play.ts';
import { logDamageOnce } from '../../src/game/unreadable.ts';
import { createLog } from '../../src/log.ts';
import { createStore } from '../../src/store/store.ts';
import { inMemory, watched } from '../support/crowds.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

/** A game in memory whose reads, commits and log are watched. Two of them on the same `rows` stand for two processes. */
export function crowdedGame(rows = new Map()) {
  const { seen, database } = watched(inMemory(rows));
  const logs = [];
  const log = createLog('info', [], { write: (line) => logs.push(JSON.parse(line)) });
  const game = { ...memoryGame(1), store: createStore(database, undefined, logDamageOnce(log)), log };
  const visit = (id, serverId = null) => ({
    ...visitBy(game, { id, name: `Trainer ${id}` }),
    serverId,
    inCompany: true,
  });
  return {
    game,
    rows,
    seen,
    logs,
    visit,
    /** Gives one Pokémon of each species number. */
    give: (visiting, ...numbers) =>
      play(visiting, (turn) =>
        givePokemon(
          turn,
          numbers.map((number) => ({ number })),
        ),
      ),
    keysNaming: (id) => [...rows].filter(([key, text]) => (key + text).includes(id)).map(([key]) => key),
  };
}
