import { seedCommissions } from './areas/affiliates/seed/commissions';
import { seedClicks, seedPartners } from './areas/affiliates/seed/partners';
import { seedEmails, seedSms } from './areas/communication/seed';
import {
  seedCustomers,
  seedInvoiceProfiles,
  seedPaymentProfiles,
} from './areas/customers/seed/customers';
import { seedRegistrations } from './areas/customers/seed/registrations';
import { seedNotes, seedReferrals } from './areas/customers/seed/relationships';
import { seedLogs } from './areas/logs/seed';
import { seedOrders } from './areas/orders/seed/orders';
import { seedPriceLevels, seedPrices, withoutPrices } from './areas/pricing/seed';
import { seedImages } from './areas/products/seed/images';
import { seedProducts } from './areas/products/seed/products';
import { seedProjects } from './areas/projects/seed/projects';
import { seedCreditPackages, seedTariffs } from './areas/projects/seed/tariffs';
import { seedApiKeys, seedInvitations, seedMembers } from './areas/projects/seed/teams';
import { seedAbTests, seedOfflineJobs, seedOverlimits } from './areas/queues/seed';
import { seedRoles, seedStaff } from './areas/staff/seed';
import { seedTranslations } from './areas/translations/seed';
import type { Collections } from './engine/records';
import type { Dataset } from './engine/scenarios';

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
  const staff = saved.staff ?? seedStaff(now);
  const customers = saved.customers ?? seedCustomers(size.customers, now);
  const invoiceProfiles = saved.invoiceProfiles ?? seedInvoiceProfiles(customers);
  const isEmpty = dataset === 'empty';
  const catalogue = saved.products ?? (isEmpty ? [] : seedProducts());
  const products = catalogue.map(withoutPrices);
  const priceLevels = saved.priceLevels ?? (isEmpty ? [] : seedPriceLevels());
  const prices = saved.prices ?? seedPrices(catalogue, priceLevels);
  const offer = { products, priceLevels, prices };
  const projects = saved.projects ?? seedProjects(size.projects, now, customers);
  const orders =
    saved.orders ??
    seedOrders(size.orders, now, { ...offer, customers, invoiceProfiles, projects, staff });

  const tariffs = saved.tariffs ?? seedTariffs({ products, projects, orders }, now);

  const referrals = saved.referrals ?? seedReferrals(customers);
  const partners = saved.partners ?? seedPartners(customers, now);

  return {
    sessions: [],
    translations: isEmpty ? [] : seedTranslations(),
    spentIds: [],
    // A payout and its conversions name each other, so they are seeded as one.
    ...seedCommissions({ orders: saved.conversions ? [] : orders, partners, referrals }, now),

    ...saved,
    roles: saved.roles ?? seedRoles(),
    staff,
    logs: saved.logs ?? seedLogs(projects, staff, now),
    customers,
    invoiceProfiles,
    ...offer,
    images: saved.images ?? (isEmpty ? [] : seedImages()),
    projects,
    orders,
    tariffs,
    creditPackages: saved.creditPackages ?? seedCreditPackages({ products, tariffs }),
    paymentProfiles: saved.paymentProfiles ?? seedPaymentProfiles(customers, now),
    members: saved.members ?? seedMembers(projects, customers),
    invitations: saved.invitations ?? seedInvitations(projects, now),
    apiKeys: saved.apiKeys ?? seedApiKeys(projects),
    overlimits:
      saved.overlimits ?? seedOverlimits({ ...offer, projects, tariffs, invoiceProfiles }, now),
    offlineJobs: saved.offlineJobs ?? seedOfflineJobs(projects, now),
    abTests: saved.abTests ?? seedAbTests(projects, now),
    registrations: saved.registrations ?? seedRegistrations(customers, now),
    customerNotes: saved.customerNotes ?? seedNotes(customers, now),
    customerActions: saved.customerActions ?? [],
    referrals,
    partners,
    clicks: saved.clicks ?? seedClicks({ customers, partners, referrals }, now),
    emails: saved.emails ?? seedEmails({ customers, orders }, now),
    sms: saved.sms ?? seedSms({ customers, orders }, now),
  };
}
