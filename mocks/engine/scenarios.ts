export const SCENARIOS = {
  default: { dataset: 'default', description: 'Two years of a small business.' },
  empty: { dataset: 'empty', description: 'Staff accounts only, in memory.' },
  large: { dataset: 'large', description: '100,000 customers and 200,000 orders, in memory.' },
  flaky: { dataset: 'default', description: 'Answers are slow, and one in five fails.' },
  generated: {
    dataset: 'default',
    description: 'Past sign-in, every answer is made from the contract.',
  },
  documented: {
    dataset: 'default',
    description: 'No assumed operation, field, search, filter or sort.',
  },
} as const;

export type Scenario = keyof typeof SCENARIOS;
export type Dataset = (typeof SCENARIOS)[Scenario]['dataset'];
