import type { ReactNode } from 'react';
import { Select } from './fields.tsx';

interface Props {
  label: string;
  value: string;
  onChange: (timeZone: string) => void;
}

export function TimeZoneSelect(props: Props): ReactNode {
  const zones = [...new Set([props.value, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const options = zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }));
  return <Select {...props} options={options} />;
}
