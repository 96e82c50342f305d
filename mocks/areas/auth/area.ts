import type { Area } from '../../engine/area';
import { authHandlers } from './handlers';

export const auth: Area = {
  tag: 'auth',
  handlers: [authHandlers],
  refusedExamples: { 401: ['signInWithGoogle', 'refreshTokens'] },
};
