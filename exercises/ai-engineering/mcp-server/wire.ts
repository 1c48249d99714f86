import type * as Mcp from '@modelcontextprotocol/core';
import type { input } from 'zod';

type Id = input<typeof Mcp.RequestIdSchema>;

export const request = (id: Id, body: { method: string; params?: Record<string, unknown> }) =>
  ({ jsonrpc: '2.0', id, ...body }) satisfies input<typeof Mcp.JSONRPCRequestSchema>;

export const notification = (body: { method: string; params?: Record<string, unknown> }) =>
  ({ jsonrpc: '2.0', ...body }) satisfies input<typeof Mcp.JSONRPCNotificationSchema>;

export const success = (id: Id, result: Record<string, unknown>) =>
  ({ jsonrpc: '2.0', id, result }) satisfies input<typeof Mcp.JSONRPCResultResponseSchema>;

export const failure = (id: Id, code: number, message: string) =>
  ({ jsonrpc: '2.0', id, error: { code, message } }) satisfies input<
    typeof Mcp.JSONRPCErrorResponseSchema
  >;

export const initialize = (protocolVersion: string) =>
  ({
    method: 'initialize',
    params: { protocolVersion, capabilities: {}, clientInfo: { name: 'sample', version: '1.0.0' } },
  }) satisfies input<typeof Mcp.InitializeRequestSchema>;

export const initialized = (name: string, version: string) =>
  ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name, version },
  }) satisfies input<typeof Mcp.InitializeResultSchema>;

export const ping = { method: 'ping' } satisfies input<typeof Mcp.PingRequestSchema>;

export const list = { method: 'tools/list' } satisfies input<typeof Mcp.ListToolsRequestSchema>;

export const listed = (...tools: input<typeof Mcp.ToolSchema>[]) =>
  ({ tools }) satisfies input<typeof Mcp.ListToolsResultSchema>;

export const call = (name: string, args?: Record<string, unknown>) =>
  ({ method: 'tools/call', params: { name, arguments: args } }) satisfies input<
    typeof Mcp.CallToolRequestSchema
  >;

export const called = (text: string, isError: boolean) =>
  ({ content: [{ type: 'text', text }], isError }) satisfies input<typeof Mcp.CallToolResultSchema>;
