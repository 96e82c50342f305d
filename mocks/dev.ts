import { sandboxRoutes } from './http';
import { Sandbox } from './sandbox';
import { DEFAULT_STATE_FILE } from './state-file';

/** What `npm run dev` serves beside the console. */
export const routes = sandboxRoutes(
  new Sandbox({ stateFile: process.env.VALIDESK_STATE ?? DEFAULT_STATE_FILE }),
);
