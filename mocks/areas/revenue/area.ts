import type { Area } from '../../engine/area';
import { revenueHandlers } from './handlers';

export const revenue: Area = { tag: 'revenue', handlers: [revenueHandlers] };
