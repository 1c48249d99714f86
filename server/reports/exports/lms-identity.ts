// How Canvas and Moodle find the learner of a row.
import { mapGivingWay } from '../../../db/give-way.ts';
import { nameKey } from '../../classes/rosters/identity.ts';
import type { ClassMember, ExportOptions } from '../../contract/index.ts';

/** Moodle's ID number and Canvas's SIS User ID are both the school's own number. */
export function schoolIdOf({ identifiers }: ClassMember): string | undefined {
  return identifiers.idNumber ?? identifiers.sisUserId;
}

/** ID, SIS User ID and SIS Login ID. Canvas tries them in this order, and then the name. */
export function canvasIdsOf({ identifiers: ids }: ClassMember): (string | undefined)[] {
  const sisUserId = ids.sisUserId ?? (ids.canvasId ? undefined : ids.idNumber);
  return [ids.canvasId, sisUserId, ids.sisLoginId ?? ids.username];
}

export function hasCanvasId(member: ClassMember): boolean {
  return canvasIdsOf(member).some(Boolean);
}

/** Those of a whole class whom the LMS could not find, or whose row could overwrite another's. */
export async function unsafeMembers(
  members: ClassMember[],
  { format, match }: ExportOptions,
): Promise<ClassMember[]> {
  if (format === 'canvas')
    return (await withoutOwnKey(members, nameKey)).filter((one) => !hasCanvasId(one));
  if (format !== 'moodle' || !match) return [];
  return withoutOwnKey(members, match === 'email' ? ({ email }) => email : schoolIdOf);
}

/** An account's name and address are unverified, so a roster's row wins a key that they share. */
async function withoutOwnKey(
  members: ClassMember[],
  keyOf: (member: ClassMember) => string | null | undefined,
): Promise<ClassMember[]> {
  const keys = new Map(await mapGivingWay(members, (member) => [member, keyOf(member)] as const));
  const holders = Map.groupBy(members, (member) => keys.get(member));
  return members.filter((member) => {
    const key = keys.get(member);
    const isRival = (other: ClassMember): boolean =>
      other !== member && (other.fromRoster || !member.fromRoster);
    return !key || holders.get(key)?.some(isRival);
  });
}
