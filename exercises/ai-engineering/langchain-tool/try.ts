import { followPlan } from 'toolsmith-platform/testing';
import { search } from './shop.ts';

export { askShop as run } from './shop.ts';

export const scripts = [
  followPlan(search({ customer_id: 'c1', status: 'open' })),
  followPlan(search({ customer_id: 'c9' })),
  followPlan(search({ customer_id: 'c1', limit: 100 })),
];
