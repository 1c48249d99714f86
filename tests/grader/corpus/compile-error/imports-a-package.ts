// {"code": "import-refused", "line": 2}
import lodash from 'lodash';
lodash();
