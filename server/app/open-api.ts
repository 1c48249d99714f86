import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { mapGivingWay } from '../../db/give-way.ts';
import { problemSchema, type Route, routes } from '../contract/index.ts';
import { SESSION_COOKIE } from '../identity/accounts/create-auth.ts';

const SCHEME = { type: 'component', componentType: 'securitySchemes' } as const;
const COOKIE = { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } as const;

const FILE = { schema: { type: 'string', format: 'binary' } } as const;

const HEADING = { openapi: '3.1.0', info: { title: 'Toolsmith', version: '1' } };

export const OPEN_API_DOCUMENT = new OpenApiGeneratorV31([
  { ...SCHEME, name: 'session', component: COOKIE },
  { ...SCHEME, name: 'token', component: { type: 'http', scheme: 'bearer' } },
]).generateDocument(HEADING);

// A route at a time, since all of them take a third of a second.
await mapGivingWay(Object.entries<Route>(routes), ([name, described]) => {
  const route = describe(name, described);
  const { paths } = new OpenApiGeneratorV31([{ type: 'route', route }]).generateDocument(HEADING);
  Object.assign(((OPEN_API_DOCUMENT.paths ??= {})[route.path] ??= {}), paths?.[route.path]);
});

// The generator takes a number in a URL for nullable, and so for optional, because zod reads null as 0.
for (const operation of Object.values(OPEN_API_DOCUMENT.paths ?? {}).flatMap(Object.values)) {
  for (const parameter of operation.parameters ?? []) {
    parameter.required ||= parameter.in === 'path';
    if (Array.isArray(parameter.schema.type)) parameter.schema.type = parameter.schema.type[0];
  }
}

function describe(operationId: string, route: Route): RouteConfig {
  const { method, summary, access, params, query, headers, body, statuses = [200] } = route;
  const ways = route.sessionOnly ? ['session'] : ['session', 'token'];
  const success = {
    description: 'Success',
    content: route.download
      ? { [route.download]: FILE }
      : { 'application/json': { schema: route.response } },
  };
  const failure = {
    description: 'A problem',
    content: { 'application/problem+json': { schema: problemSchema } },
  };
  return {
    operationId,
    method,
    path: route.path.replace(/:(\w+)/g, '{$1}'),
    summary,
    security: access === 'visitor' ? [] : ways.map((way) => ({ [way]: [] })),
    'x-access': access,
    request: {
      params,
      query,
      headers,
      body: route.upload
        ? { required: true, content: { [route.upload]: FILE } }
        : body && { required: true, content: { 'application/json': { schema: body } } },
    },
    responses: {
      ...Object.fromEntries(statuses.map((status) => [status, success])),
      default: failure,
    },
  };
}
