import { Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Class, ClassMember } from '../../server/contract/index.ts';
import { OneTimeLink } from '../admin/one-time-link.tsx';
import { useApiMutation } from '../api/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

interface Props {
  schoolClass: Class;
  member: ClassMember;
}

/** Gives one row of the roster a new link. */
export function ReissueButton({ schoolClass, member }: Props): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const reissue = useApiMutation('reissueClaimLink', { refresh: ['listClassMembers'] });
  const detach = member.account === 'joined';
  if (!member.fromRoster || schoolClass.archived || (detach && schoolClass.role !== 'owner')) {
    return null;
  }
  const title = t('rosters.links.oneFor', { name: member.name });
  const params = { class: schoolClass.id, member: member.id };
  const open = (): void => {
    reissue.reset();
    setIsOpen(true);
  };
  return (
    <>
      <Button variant="quiet" icon={<Link2 />} aria-label={title} onPress={open} />
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          {reissue.data ? (
            <OneTimeLink {...reissue.data} />
          ) : (
            <>
              <p>{t(detach ? 'rosters.links.detachText' : 'rosters.links.oneText')}</p>
              <ErrorNotice error={reissue.error} />
              <Button
                variant={detach ? 'danger' : 'primary'}
                isPending={reissue.isPending}
                onPress={() => reissue.mutate({ params, body: { detach } })}
              >
                {t(detach ? 'rosters.links.detach' : 'admin.createLink')}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
