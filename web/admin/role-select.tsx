import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { roleSchema, type Role } from '../../server/contract/index.ts';
import { Select } from '../ui/fields.tsx';

interface Props {
  label: string;
  hideLabel?: boolean;
  value: Role;
  onChange: (role: Role) => void;
}

export function RoleSelect(props: Props): ReactNode {
  const { t } = useTranslation();
  const options = roleSchema.options.map((value) => ({
    value,
    label: t(`accounts.roles.${value}`),
  }));
  return <Select {...props} options={options} />;
}
