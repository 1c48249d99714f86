import { type StructuredTool, tool } from 'langchain';
import { z } from 'zod';

export interface Order {
  id: string;
  customer_id: string;
  status: 'open' | 'shipped';
}

const schema = z.object({
  // Declare customer_id, status and limit.
});

export function createOrderSearch(orders: Order[]): StructuredTool {
  throw new Error('Write createOrderSearch: return tool(fn, { name, description, schema })');
}
