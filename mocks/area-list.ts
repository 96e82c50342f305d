import { affiliates } from './areas/affiliates/area';
import { auth } from './areas/auth/area';
import { communication } from './areas/communication/area';
import { customers } from './areas/customers/area';
import { invoices } from './areas/invoices/area';
import { logs } from './areas/logs/area';
import { orders } from './areas/orders/area';
import { pricing } from './areas/pricing/area';
import { products } from './areas/products/area';
import { projects } from './areas/projects/area';
import { queues } from './areas/queues/area';
import { roles } from './areas/roles/area';
import { staff } from './areas/staff/area';
import { statistics } from './areas/statistics/area';
import { translations } from './areas/translations/area';
import type { Area } from './engine/area';

export const AREAS: Area[] = [
  affiliates,
  auth,
  communication,
  customers,
  invoices,
  logs,
  orders,
  pricing,
  products,
  projects,
  queues,
  roles,
  staff,
  statistics,
  translations,
];
