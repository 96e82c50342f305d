import type { Records } from '../records';

type Draft = Omit<Records['products'], 'id'>;

const prices = (crowns: number) => ({ CZK: crowns, EUR: Math.round(crowns / 2.5) / 10 });

function webPlans(tier: string, monthlyPrice: number, addresses: number): Draft[] {
  const plan = {
    productType: 'plan',
    projectType: 'web',
    limits: {
      address: addresses,
      company: addresses / 5,
      email: addresses,
      phone: addresses / 2,
      name: addresses / 2,
    },
  } as const;
  const code = `web_${tier.toLowerCase()}`;
  return [
    { ...plan, name: `Web ${tier}`, code, billingPeriod: 'month', prices: prices(monthlyPrice) },
    {
      ...plan,
      name: `Web ${tier} Yearly`,
      code: `${code}_yearly`,
      billingPeriod: 'year',
      prices: prices(monthlyPrice * 10),
    },
  ];
}

const apiPackage = (thousands: number, price: number): Draft => ({
  name: `API ${thousands}k credits`,
  code: `api_${thousands}k`,
  productType: 'package',
  projectType: 'api',
  credits: thousands * 1000,
  validityDays: 365,
  prices: prices(price),
});

const databaseCleaning = (thousands: number, price: number): Draft => ({
  name: `Database ${thousands}k rows`,
  code: `db_${thousands}k`,
  productType: 'package',
  projectType: 'db',
  validityDays: 90,
  prices: prices(price),
});

const demo = (projectType: 'web' | 'api'): Draft => ({
  name: `demo_${projectType}`,
  code: `demo_${projectType}`,
  productType: 'plan',
  projectType,
  prices: prices(0),
});

export const seedProducts = (): Records['products'][] =>
  [
    ...webPlans('Start', 390, 2000),
    ...webPlans('Standard', 990, 10_000),
    ...webPlans('Pro', 2490, 50_000),
    apiPackage(1, 1000),
    apiPackage(5, 4750),
    apiPackage(20, 17_900),
    databaseCleaning(10, 1290),
    databaseCleaning(100, 8900),
    demo('web'),
    demo('api'),
  ].map((product, index) => ({ id: index + 1, ...product }));
