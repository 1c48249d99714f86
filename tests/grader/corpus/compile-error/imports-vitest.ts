// {"code": "import-refused"}
import { expect } from 'vitest';
expect(1);
