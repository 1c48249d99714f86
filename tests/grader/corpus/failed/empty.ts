// {"code": "missing-export"}
