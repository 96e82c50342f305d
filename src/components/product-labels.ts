import { t } from 'i18next';

import type { BillingPeriod, CurrencyCode, ProductType, ProjectType } from '@/api/generated/model';
import { getLanguage } from '@/i18n/language';
import type { TextKey } from '@/i18n/texts';
import { isKeyOf } from '@/lib/objects';

export const PROJECT_TYPE_LABELS = {
  api: 'app.product.project_type.api',
  web: 'app.product.project_type.web',
  db: 'app.product.project_type.db',
  application: 'app.product.project_type.application',
} satisfies Record<ProjectType, TextKey>;

export const PRODUCT_TYPE_LABELS = {
  plan: 'app.product.order_type.plan',
  package: 'app.product.order_type.package',
} satisfies Record<ProductType, TextKey>;

export const PERIOD_LABELS = {
  month: 'app.product.period.month',
  year: 'app.product.period.year',
} satisfies Record<BillingPeriod, TextKey>;

export const SERVICE_LABELS = {
  address: 'app.product.service.address',
  company: 'app.product.service.company',
  email: 'app.product.service.email',
  phone: 'app.product.service.phone',
  name: 'app.product.service.name',
} satisfies Record<string, TextKey>;

/** Falls back to the code for a service that the console has no name for. */
export const serviceName = (code: string) =>
  isKeyOf(SERVICE_LABELS, code) ? t(SERVICE_LABELS[code]) : code;

/** A product's name in the user's language, where the server has it. */
export const inLanguage = <Name extends string | undefined>(
  name: Name,
  nameCs: string | undefined,
) => (getLanguage() === 'cs' && nameCs ? nameCs : name);

export const productName = ({ name, nameCs }: { name: string; nameCs?: string }) =>
  inLanguage(name, nameCs);

export const CURRENCY_LABELS = {
  CZK: 'app.product.currency.czk',
  EUR: 'app.product.currency.eur',
} satisfies Record<CurrencyCode, TextKey>;
