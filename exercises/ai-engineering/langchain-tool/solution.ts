import { type StructuredTool, tool } from 'langchain';
import { z } from 'zod';

export interface Order {
  id: string;
  customer_id: string;
  status: 'open' | 'shipped';
}

const schema = z.object({
  customer_id: z.string().describe('The id of the customer, such as c1'),
  status: z.enum(['open', 'shipped']).optional().describe('Omit it to get every status'),
  limit: z.number().int().min(1).max(20).optional().describe('The most to return; 5 if omitted'),
});

export function createOrderSearch(orders: Order[]): StructuredTool {
  return tool(
    ({ customer_id, status, limit = 5 }) => {
      const found = orders.filter(
        (order) => order.customer_id === customer_id && (!status || order.status === status),
      );
      return JSON.stringify(found.slice(0, limit));
    },
    { name: 'search_orders', description: 'Lists the orders of one customer.', schema },
  );
}
