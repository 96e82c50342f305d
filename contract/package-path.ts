import { fileURLToPath } from 'node:url';

/** This file and the built command both lie one folder below the package's root. */
export const packagePath = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const CONTRACT_FILE = packagePath('mocks/generated/openapi.json');
