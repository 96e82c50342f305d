import type { Collections } from '../records';
import type { Dataset } from '../scenarios';
import { seedCustomers, seedInvoiceProfiles } from './customers';
import { seedOrders } from './orders';
import { seedProducts } from './products';
import { seedProjects } from './projects';
import { seedRoles, seedStaff } from './staff';
import { seedCreditPackages, seedTariffs } from './tariffs';

const SIZES = {
  default: { customers: 400, projects: 600, orders: 1500 },
  empty: { customers: 0, projects: 0, orders: 0 },
  large: { customers: 100_000, projects: 90_000, orders: 200_000 },
} satisfies Record<Dataset, object>;

/** Seeds the collections that `saved` lacks, each from the ones before it, so that they agree. */
export function seedCollections(
  dataset: Dataset,
  now: Date,
  saved: Partial<Collections> = {},
): Collections {
  const size = SIZES[dataset];
  const customers = saved.customers ?? seedCustomers(size.customers, now);
  const invoiceProfiles = saved.invoiceProfiles ?? seedInvoiceProfiles(customers);
  const products = saved.products ?? (dataset === 'empty' ? [] : seedProducts());
  const projects = saved.projects ?? seedProjects(size.projects, now, customers);
  const orders =
    saved.orders ??
    seedOrders(size.orders, now, { customers, invoiceProfiles, products, projects });

  return {
    sessions: [],
    translations: [],
    logs: [],
    ...saved,
    roles: saved.roles ?? seedRoles(),
    staff: saved.staff ?? seedStaff(now),
    customers,
    invoiceProfiles,
    products,
    projects,
    orders,
    tariffs: saved.tariffs ?? seedTariffs({ products, projects, orders }),
    creditPackages: saved.creditPackages ?? seedCreditPackages({ products, orders }),
  };
}
