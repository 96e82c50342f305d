import type { Area } from '../../engine/area';
import { figureHandlers } from './handlers/figures';
import { requestHandlers } from './handlers/requests';

export const statistics: Area = {
  tag: 'statistics',
  handlers: [figureHandlers, requestHandlers],
  refusedExamples: { 404: ['getValidationRequest'] },
};
