import { tool } from 'langchain';
import { z } from 'zod';

const schema = z.object({
  customer_id: z.string().describe('Customer'),
  status: z.enum(['open', 'shipped']).optional().describe('Status'),
  limit: z.number().optional().describe('Limit'),
});

export const createOrderSearch = (orders: { customer_id: string; status: string }[]) =>
  tool(
    ({ customer_id, status, limit = 5 }) => {
      const own = orders.filter((order) => order.customer_id === customer_id);
      return JSON.stringify(
        own.filter((order) => !status || order.status === status).slice(0, limit),
      );
    },
    { name: 'search_orders', description: 'Lists orders.', schema },
  );
