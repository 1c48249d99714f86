import { z } from 'zod';

// As it builds a schema, zod tries `new Function`, which the content security policy reports.
z.config({ jitless: true });
