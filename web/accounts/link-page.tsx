import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Link } from '../../server/contract/index.ts';
import { api, postAuth } from '../api/client.ts';
import { hasStatus } from '../api/errors.ts';
import { useApi } from '../api/hooks.ts';
import { ClaimPage } from '../rosters/claim-page.tsx';
import { Async } from '../ui/async.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Page } from '../ui/page.tsx';
import { EmailField, NameField, PasswordField, type AccountValues } from './account-fields.tsx';
import { DeadLink } from './dead-link.tsx';

/** Where a one-time link leads: setting up the first admin, an invitation or a password reset. */
export default function LinkPage(): ReactNode {
  const { token = '' } = useParams();
  const link = useApi('getLink', { params: { token } });
  if (hasStatus(link.error, 410)) return <DeadLink />;
  return (
    <Async query={link}>
      {({ purpose, ...data }) =>
        purpose === 'claim' ? (
          <ClaimPage token={token} />
        ) : (
          <LinkForm token={token} link={{ purpose, ...data }} />
        )
      }
    </Async>
  );
}

type AccountLink = Link & { purpose: Exclude<Link['purpose'], 'claim'> };

function LinkForm({ token, link }: { token: string; link: AccountLink }): ReactNode {
  const { t } = useTranslation();
  const isReset = link.purpose === 'password-reset';
  const redeem = useMutation({
    async mutationFn({ name, email, password }: AccountValues) {
      const params = { token };
      const user = await (isReset
        ? api('resetPassword', { params, body: { password } })
        : api('acceptInvitation', { params, body: { name, email, password } }));
      await postAuth('sign-in/email', { email: user.email, password });
      location.replace('/');
    },
  });
  const role = t(`accounts.roles.${link.role ?? 'learner'}`).toLowerCase();
  return (
    <Page
      width="form"
      title={t(`accounts.links.${link.purpose}.title`)}
      description={t(`accounts.links.${link.purpose}.text`, { role })}
    >
      <Card>
        <Form error={redeem.error} onSubmit={(values: AccountValues) => redeem.mutate(values)}>
          {!isReset && <NameField />}
          <EmailField fixed={link.email} />
          <PasswordField isNew />
          <Button type="submit" variant="primary" isPending={redeem.isPending || redeem.isSuccess}>
            {t(isReset ? 'accounts.setPassword' : 'accounts.createAccount')}
          </Button>
        </Form>
      </Card>
    </Page>
  );
}
