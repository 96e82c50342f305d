import type { Area } from '../../engine/area';
import { invoiceHandlers } from './handlers';

export const invoices: Area = {
  tag: 'invoices',
  handlers: [invoiceHandlers],
};
