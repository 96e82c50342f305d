import { DEFAULT_STATE_FILE, lockStateFile } from './engine/state-file';
import { sandboxRoutes } from './http';
import { Sandbox } from './sandbox';

const stateFile = process.env.VALIDESK_STATE ?? DEFAULT_STATE_FILE;

export const lock = () => lockStateFile(stateFile);

/** What `npm run dev` serves beside the console. */
export const createRoutes = () => sandboxRoutes(new Sandbox({ stateFile }));
