// {"code": "import-refused"}
await import('toolsmith:runtime');
