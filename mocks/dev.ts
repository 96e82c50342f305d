import { sandboxRoutes } from './http';
import { DEFAULT_STATE_FILE } from './state-file';
import { Sandbox } from './sandbox';

/** What `npm run dev` serves beside the console. */
export const routes = sandboxRoutes(new Sandbox({ stateFile: DEFAULT_STATE_FILE }));
