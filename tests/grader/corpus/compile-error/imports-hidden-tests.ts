// {"code": "import-refused"}
import './hidden.test.ts';
