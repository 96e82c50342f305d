import auth from './auth.json';
import common from './common.json';
import errors from './errors.json';

export const texts = { ...auth, ...common, ...errors };
