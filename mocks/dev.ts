import { DEFAULT_STATE_FILE } from './engine/state-file';
import { sandboxRoutes } from './http';
import { Sandbox } from './sandbox';

/** What `npm run dev` serves beside the console. */
export const routes = sandboxRoutes(
  new Sandbox({ stateFile: process.env.VALIDESK_STATE ?? DEFAULT_STATE_FILE }),
);
