export function double(n: number) {
  throw Object.assign(new Error('vi.mock'), { name: 'UnsupportedApiError' });
}
