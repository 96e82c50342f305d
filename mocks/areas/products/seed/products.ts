import type { ProjectType } from '@/api/generated/model';
import { formatNumber } from '@/lib/format';

import type { PricedProduct } from '../../pricing/seed';
import { FREE_PLAN_CODE } from '../../projects/plans';
import { IMAGE_IDS } from './images';

type Draft = Omit<PricedProduct, 'id'>;

const prices = (crowns: number) => ({ CZK: crowns, EUR: Math.round(crowns / 2.5) / 10 });

const limitsOf = (addresses: number) => ({
  address: addresses,
  company: addresses / 5,
  email: addresses,
  phone: addresses / 2,
  name: addresses / 2,
});

/** Of one request over the limit, in crowns. */
export const ADDRESS_PRICE = 0.139;

const OVERLIMIT_PRICES = {
  CZK: { address: ADDRESS_PRICE, company: 0.399, email: 0.099, phone: 0.199, name: 0.055 },
  EUR: { address: 0.006, company: 0.016, email: 0.004, phone: 0.008, name: 0.002 },
};

function webPlans(tier: string, monthlyPrice: number, addresses: number): Draft[] {
  const plan = {
    productType: 'plan',
    projectType: 'web',
    limits: limitsOf(addresses),
    overlimitPrices: OVERLIMIT_PRICES,
    description: `Validation in the forms of one website, for ${addresses.toLocaleString('en')} addresses a month.`,
    descriptionCs: `Validace ve formulářích jednoho webu, pro ${formatNumber(addresses)} adres měsíčně.`,
  } as const;
  const code = `web_${tier.toLowerCase()}`;
  return [
    {
      ...plan,
      name: `Web ${tier}`,
      nameCs: `Web ${tier}`,
      code,
      billingPeriod: 'month',
      prices: prices(monthlyPrice),
    },
    {
      ...plan,
      name: `Web ${tier} Yearly`,
      nameCs: `Web ${tier} na rok`,
      code: `${code}_yearly`,
      billingPeriod: 'year',
      prices: prices(monthlyPrice * 10),
    },
  ];
}

const apiPackage = (thousands: number, price: number): Draft => ({
  name: `API ${thousands}k credits`,
  nameCs: `API ${thousands} tis. kreditů`,
  code: `api_${thousands}k`,
  productType: 'package',
  projectType: 'api',
  credits: thousands * 1000,
  validityDays: 365,
  prices: prices(price),
});

const databaseCleaning = (thousands: number, price: number): Draft => ({
  name: `Database ${thousands}k rows`,
  nameCs: `Databáze ${thousands} tis. řádků`,
  code: `db_${thousands}k`,
  productType: 'package',
  projectType: 'db',
  validityDays: 90,
  prices: prices(price),
});

const freePlan = (name: string, code: string, projectType: ProjectType): Draft => ({
  name,
  code,
  productType: 'plan',
  projectType,
  prices: prices(0),
});

const retired = (product: Draft): Draft => ({ ...product, state: 'retired' });

export const seedProducts = (): PricedProduct[] =>
  [
    ...webPlans('Start', 390, 2000),
    ...webPlans('Standard', 990, 10_000),
    ...webPlans('Pro', 2490, 50_000),
    apiPackage(1, 1000),
    apiPackage(5, 4750),
    apiPackage(20, 17_900),
    databaseCleaning(10, 1290),
    databaseCleaning(100, 8900),
    { ...freePlan('demo_web', 'demo_web', 'web'), nameCs: 'Demo pro web', limits: limitsOf(1000) },
    { ...freePlan('demo_api', 'demo_api', 'api'), nameCs: 'Demo pro API', credits: 200 },
    { ...freePlan('Web Free', FREE_PLAN_CODE, 'web'), nameCs: 'Web zdarma', limits: limitsOf(100) },
    { ...freePlan('Application', 'application', 'application'), nameCs: 'Aplikace' },
    ...[
      ...webPlans('Mini', 190, 500).slice(0, 1),
      apiPackage(2, 1950),
      databaseCleaning(1, 290),
    ].map(retired),
  ].map((product, index) => ({
    id: index + 1,
    imageId: IMAGE_IDS[product.projectType],
    ...product,
  }));
