import { DEFAULT_STATE_FILE, lockStateFile } from './engine/state-file';
import { sandboxRoutes } from './http';
import { nodeHome } from './node-home';
import { Sandbox } from './sandbox';

const stateFile = process.env.VALIDESK_STATE ?? DEFAULT_STATE_FILE;

export const lock = () => lockStateFile(stateFile);

/** What `npm run dev` serves beside the console. The switches and the log outlast a reload. */
export function start(previous?: Sandbox) {
  const sandbox = new Sandbox(nodeHome(stateFile));
  if (previous) {
    sandbox.switches = previous.switches;
    sandbox.log = previous.log;
  }
  return { sandbox, routes: sandboxRoutes(sandbox) };
}
