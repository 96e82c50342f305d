import auth from './auth.json';
import common from './common.json';
import shell from './shell.json';

export const texts = { ...auth, ...common, ...shell };
