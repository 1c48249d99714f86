// {"code": "import-refused"}
export * from '../double/solution.ts';
